import { sideOf } from '../../../core/polarity.js';
import { DAY } from '../../../dispersion/calendar.js';
import type { Counts } from '../../../dispersion/types.js';
import { rescale } from '../../../reviews/rating.js';
import { type Compressed, expandJson, expandNumbers } from './compress.js';
import { type PackedDispute, type PackedReport, POLARITY_STEPS, type Split } from './format.js';
import type { Aspect, Dataset, Finding, Item, Pair, Row } from './model.js';
import { type Sentences, unpackSentences } from './sentences.js';
import { sumCounts } from './tally.js';

function toCounts([positive, neutral, negative]: Split): Counts {
  return { positive, neutral, negative };
}

function toDispute(packed: PackedDispute, rank: number): Finding['dispute'] {
  const [level, intensity, low, high, dispersion, polarity, rating] = packed;
  return { rank, level, intensity, interval: [low, high], dispersion, centroid: { polarity, rating } };
}

function expandColumns<Name extends string>(packed: Record<Name, Compressed<Uint32Array>>): Record<Name, Uint32Array> {
  const entries = Object.entries<string>(packed).map(([name, column]) => [name, expandNumbers(column)]);
  return Object.fromEntries(entries) as Record<Name, Uint32Array>;
}

/** Each row's sentence, or -1. */
function sentenceNumbers(column: Uint32Array): Int32Array {
  let met = 0;
  return new Int32Array(column).map((code) => (code === 0 ? -1 : code === 1 ? met++ : met - code + 1));
}

/** Rows stay in their columns until a view asks for them. */
export function unpack(packed: PackedReport): Dataset {
  const tables = expandJson(packed.tables);
  const rows = expandColumns(packed.rows);
  const quotes = expandColumns(packed.quotes.columns);
  const sentenceByRow = sentenceNumbers(quotes.sentence);
  let unpacked: Sentences | undefined;
  const sentences = (): Sentences => (unpacked ??= unpackSentences(packed.quotes.sentences));
  const polarityAt = (index: number): number => (rows.polarity[index] - POLARITY_STEPS) / POLARITY_STEPS;

  const items = packed.items.map(([name, intensity, reviews, meanRating]): Item => ({
    name,
    intensity,
    reviews,
    meanRating,
    pairs: [],
  }));
  const aspects = packed.aspects.map(([name, terms, reviews, split]): Aspect => ({
    name,
    terms,
    reviews,
    counts: toCounts(split),
    pairs: [],
  }));
  let endRow = 0;
  const pairs = tables.pairs.map(([item, aspect, length, isTraced]) => {
    const place = { firstReview: tables.firstReviews[item], firstRow: endRow, endRow: (endRow += length) };
    const pair = { item: items[item], aspect: aspects[aspect], isTraced, ...place, listed: [] as Finding[] } as Pair;
    pair.item.pairs.push(pair);
    pair.aspect.pairs.push(pair);
    return pair;
  });
  const findings = tables.findings.map(([pair, period, split, dispute, agreed, extras], rank) => {
    const finding: Finding = {
      pair: pairs[pair],
      period: tables.periods[period - 1],
      counts: toCounts(split),
      dispute: dispute ? toDispute(dispute, rank) : undefined,
      agreed: agreed ?? undefined,
      ...extras,
    };
    finding.pair.listed.push(finding);
    return finding;
  });

  const countsOf = ({ isTraced, listed, firstRow, endRow }: Pair): Counts => {
    const counts = sumCounts(isTraced ? [] : listed);
    for (let index = firstRow; isTraced && index < endRow; index++) counts[sideOf(polarityAt(index))]++;
    return counts;
  };
  for (const pair of pairs)
    pair.overall = pair.listed.find(({ period }) => !period) ?? { pair, counts: countsOf(pair) };

  const rowAt = (index: number, pair: Pair): Row => {
    const review = pair.firstReview + rows.review[index];
    const [stars, day] = [tables.reviews.rating[review], tables.reviews.day[review]];
    const { attributes, language } = tables.profiles[tables.reviews.profile[review]];
    const polarity = polarityAt(index);
    return {
      index,
      pair,
      id: tables.reviews.id[review],
      polarity,
      side: sideOf(polarity),
      stars,
      rating: stars === null ? null : rescale(stars, packed.ratingScale),
      time: day === null ? null : day * DAY,
      attributes,
      language,
      reason: tables.reasons[rows.reason[index] - 1],
      period: tables.periods[rows.period[index] - 1],
      hasSentence: sentenceByRow[index] >= 0,
    };
  };
  const rowsWhere = (pair: Pair, test: (index: number) => boolean): Row[] => {
    const found: Row[] = [];
    for (let index = pair.firstRow; index < pair.endRow; index++) if (test(index)) found.push(rowAt(index, pair));
    return found;
  };

  const { language, ratingScale, totals, skipped, isCut } = packed;
  return {
    ...{ language, ratingScale, totals, skipped, isCut, items, aspects, pairs, findings },
    rowsOf: ({ pair, period }) => rowsWhere(pair, (at) => !period || tables.periods[rows.period[at] - 1] === period),
    sentenceOf({ index }) {
      const text = sentences().textOf(sentenceByRow[index]);
      const start = quotes.mentionStart[index];
      const end = start + quotes.mentionLength[index];
      return [text.slice(0, start), text.slice(start, end), text.slice(end)];
    },
    rowsSaying(hasWord, accepts) {
      const { withWord, textOf } = sentences();
      const wanted = new Set(withWord(hasWord).filter((sentence) => accepts(textOf(sentence))));
      // A sentence that speaks of several aspects is given once for each review.
      const met = new Set<string>();
      return pairs
        .flatMap((pair) => rowsWhere(pair, (index) => wanted.has(sentenceByRow[index])))
        .filter(({ index, pair }) => {
          const key = `${pair.firstReview + rows.review[index]} ${sentenceByRow[index]}`;
          return !met.has(key) && met.add(key);
        });
    },
  };
}
