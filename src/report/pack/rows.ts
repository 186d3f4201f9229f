import { countEach } from '../../core/counts.js';
import { groupBy } from '../../core/groups.js';
import { numbering } from '../../core/numbering.js';
import { dayOf } from '../../dispersion/calendar.js';
import type { Period } from '../../dispersion/types.js';
import { type Attributed, isNumeric } from '../../explain/attributes.js';
import { SMALLEST_GROUP } from '../../explain/segments.js';
import { compressColumns } from '../page/data/compress.js';
import { type PackedReport, POLARITY_STEPS, type Tables } from '../page/data/format.js';
import type { PairRow, SourcePair } from './pairs.js';

type Source = PairRow['source'];

export interface PackedRows extends Pick<Tables, 'reasons' | 'reviews'> {
  readonly columns: PackedReport['rows'];
  /** The rows in the order of the columns. */
  readonly rows: readonly PairRow[];
}

/** Leaves out a value that too few reviews share to be a segment, and that may single them out. Numbers form bands. */
function shownProfiles(reviews: readonly Source[]): Attributed[] {
  const counts = countEach(reviews.flatMap(({ attributes }) => Object.entries(attributes).map(String)));
  const isShown = (entry: [string, Attributed['attributes'][string]]): boolean =>
    isNumeric(entry[1]) || (counts.get(String(entry)) ?? 0) >= SMALLEST_GROUP;
  return reviews.map(({ attributes, language }) => ({
    attributes: Object.fromEntries(Object.entries(attributes).filter(isShown)),
    language,
  }));
}

/** Adds the reviews of one item's rows to a list, and gives each row its review's place there. */
function addReviews(pairs: readonly SourcePair[], reviews: Source[]): Map<PairRow, number> {
  const rows = pairs.flatMap((pair) => pair.rows);
  // An id that is only a position may belong to several reviews.
  const byReview = groupBy(rows, ({ source: { id, rating, time, attributes, language } }) =>
    JSON.stringify([id, rating, time, attributes, language]),
  );
  const numbers = new Map<PairRow, number>();
  // In order, ids that count up compress to almost nothing.
  for (const [, own] of [...byReview].sort(([first], [second]) => (first < second ? -1 : 1))) {
    for (const row of own) numbers.set(row, reviews.length);
    reviews.push(own[0].source);
  }
  return numbers;
}

/** Outside the neutral band, the scatter has a column for every second step. */
function stepOf(polarity: number): number {
  const size = Math.trunc(Math.abs(polarity) * POLARITY_STEPS);
  return POLARITY_STEPS + Math.sign(polarity) * (size < 2 ? size : size + (size % 2));
}

/** The figures of every row. A reason that fewer than `fewest` rows of its pair give is left out. */
export function packRows(
  pairs: readonly SourcePair[],
  periodNumber: (period: Period) => number,
  fewest: number,
): PackedRows {
  const reasons = numbering<string>();
  const sources: Source[] = [];
  const rows: PairRow[] = [];
  const [review, polarity, reason, period]: number[][] = [[], [], [], []];
  for (const own of groupBy(pairs, ({ resource }) => resource).values()) {
    const numbers = addReviews(own, sources);
    const reviewOf = (row: PairRow): number => numbers.get(row) ?? 0;
    for (const pair of own) {
      const uses = countEach(pair.rows.flatMap((row) => row.reason ?? []));
      // In the order of their reviews, whose numbers then differ by little.
      const sorted = [...pair.rows].sort((first, second) => reviewOf(first) - reviewOf(second));
      sorted.forEach((row, at) => {
        rows.push(row);
        review.push(reviewOf(row) - reviewOf(sorted[at - 1]));
        polarity.push(stepOf(row.source.polarity ?? 0));
        reason.push(row.reason && (uses.get(row.reason) ?? 0) >= fewest ? reasons.numberOf(row.reason) + 1 : 0);
        period.push(row.period ? periodNumber(row.period) + 1 : 0);
      });
    }
  }
  const reviews = {
    id: sources.map(({ id }) => String(id)),
    rating: sources.map(({ rating }) => rating),
    day: sources.map(({ time }) => (time === null ? null : dayOf(time))),
    profile: shownProfiles(sources),
  };
  return { columns: compressColumns({ review, polarity, reason, period }), rows, reasons: reasons.values, reviews };
}
