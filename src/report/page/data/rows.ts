import { sideOf } from '../../../core/polarity.js';
import { DAY } from '../../../dispersion/calendar.js';
import type { Counts } from '../../../dispersion/types.js';
import { rescale } from '../../../reviews/rating.js';
import { type Compressed, expandNumbers } from './compress.js';
import { type PackedReport, POLARITY_STEPS, type Tables } from './format.js';
import type { Dataset, Pair, Row } from './model.js';
import { type Sentences, unpackSentences } from './sentences.js';

export interface RowReaders extends Pick<Dataset, 'rowsOf' | 'sentenceOf' | 'rowsSaying'> {
  readonly countsOf: (pair: Pair) => Counts;
}

function expandColumns<Name extends string>(packed: Record<Name, Compressed<Uint32Array>>): Record<Name, Uint32Array> {
  const entries = Object.entries<string>(packed).map(([name, column]) => [name, expandNumbers(column)]);
  return Object.fromEntries(entries) as Record<Name, Uint32Array>;
}

/** Each row's sentence, or -1. */
function sentenceNumbers(column: Uint32Array): Int32Array {
  let met = 0;
  return new Int32Array(column).map((code) => {
    if (code === 0) return -1;
    return code === 1 ? met++ : met - code + 1;
  });
}

/** Rows stay in their columns, and sentences compressed, until a view asks for them. */
export function readRows(packed: PackedReport, tables: Tables, pairs: readonly Pair[]): RowReaders {
  const rows = expandColumns(packed.rows);
  const quotes = expandColumns(packed.quotes.columns);
  const sentenceByRow = sentenceNumbers(quotes.sentence);
  let unpacked: Sentences | undefined;
  const sentences = (): Sentences => (unpacked ??= unpackSentences(packed.quotes.sentences));
  const polarityAt = (index: number): number => (rows.polarity[index] - POLARITY_STEPS) / POLARITY_STEPS;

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

  return {
    countsOf({ firstRow, endRow }) {
      const counts = { positive: 0, neutral: 0, negative: 0 };
      for (let index = firstRow; index < endRow; index++) counts[sideOf(polarityAt(index))]++;
      return counts;
    },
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
