import { sideOf } from '../../../core/polarity.js';
import { DAY } from '../../../dispersion/calendar.js';
import type { Counts, Period } from '../../../dispersion/types.js';
import { rescale } from '../../../reviews/rating.js';
import { expandColumns, expandNumbers } from './compress.js';
import { type PackedReport, POLARITY_STEPS, type Tables } from './format.js';
import type { Dataset, Pair, Row } from './model.js';
import { type Sentences, unpackSentences } from './sentences.js';

export interface RowReaders extends Pick<Dataset, 'rowsOf' | 'sentenceOf' | 'rowsSaying'> {
  readonly countsOf: (pair: Pair, period?: Period) => Counts;
}

/** Rows stay in their columns, and sentences compressed, until a view asks for them. */
export function readRows(packed: PackedReport, tables: Tables, pairs: readonly Pair[]): RowReaders {
  const rows = expandColumns(packed.rows);
  const quotes = expandColumns(packed.quotes);
  const places = expandNumbers(packed.places);
  for (const { firstRow, endRow } of pairs) {
    for (let index = firstRow + 1; index < endRow; index++) rows.review[index] += rows.review[index - 1];
  }
  let [quoted, met] = [0, 0];
  const quoteByRow = new Int32Array(places).map((place) => (place === 0 ? -1 : quoted++));
  const sentenceByQuote = quotes.sentence.map((back) => (back === 0 ? met++ : met - back));
  const sentenceAt = (index: number): number => (quoteByRow[index] < 0 ? -1 : sentenceByQuote[quoteByRow[index]]);
  let unpacked: Sentences | undefined;
  const sentences = (): Sentences => (unpacked ??= unpackSentences(packed.sentences));
  const polarityAt = (index: number): number => (rows.polarity[index] - POLARITY_STEPS) / POLARITY_STEPS;
  const periodAt = (index: number): Period | undefined => tables.periods[rows.period[index] - 1];

  const rowAt = (index: number, pair: Pair): Row => {
    const review = rows.review[index];
    const [stars, day] = [tables.reviews.rating[review], tables.reviews.day[review]];
    const { attributes, language } = tables.reviews.profile[review];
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
      period: periodAt(index),
      hasSentence: places[index] > 0,
    };
  };
  const rowsWhere = (pair: Pair, test: (index: number) => boolean): Row[] => {
    const found: Row[] = [];
    for (let index = pair.firstRow; index < pair.endRow; index++) if (test(index)) found.push(rowAt(index, pair));
    return found;
  };

  return {
    countsOf({ firstRow, endRow }, period) {
      const counts = { positive: 0, neutral: 0, negative: 0 };
      for (let index = firstRow; index < endRow; index++) {
        if (!period || periodAt(index) === period) counts[sideOf(polarityAt(index))]++;
      }
      return counts;
    },
    rowsOf({ pair, period }) {
      const found = rowsWhere(pair, (index) => !period || periodAt(index) === period);
      const placeOf = ({ index }: Row): number => places[index] || Number.MAX_SAFE_INTEGER;
      return found.sort((first, second) => placeOf(first) - placeOf(second));
    },
    sentenceOf({ index }) {
      const text = sentences().textOf(sentenceAt(index));
      const start = quotes.mentionStart[quoteByRow[index]];
      const end = start + quotes.mentionLength[quoteByRow[index]];
      return [text.slice(0, start), text.slice(start, end), text.slice(end)];
    },
    rowsSaying(hasWord, accepts) {
      const { withWord, textOf } = sentences();
      const wanted = new Set(withWord(hasWord).filter((sentence) => accepts(textOf(sentence))));
      // A sentence that speaks of several aspects is given once for each review.
      const given = new Set<string>();
      return pairs
        .flatMap((pair) => rowsWhere(pair, (index) => wanted.has(sentenceAt(index))))
        .filter(({ index }) => {
          const key = `${rows.review[index]} ${sentenceAt(index)}`;
          return !given.has(key) && given.add(key);
        });
    },
  };
}
