import { countEach } from '../../core/counts.js';
import { numbering } from '../../core/numbering.js';
import { compressNumbers } from '../page/data/compress.js';
import { type PackedReport, POLARITY_STEPS } from '../page/data/format.js';
import type { PairRow } from './pairs.js';

/** A row with its review's number within the item, and its place among those of its side. */
export interface StoredRow {
  readonly row: PairRow;
  readonly review: number;
  readonly place: number;
}

export interface PackedRows {
  readonly columns: PackedReport['rows'];
  /** Each pair's reasons, as their wordings. */
  readonly reasons: string[][];
}

/** Each pair's rows in the order of their reviews, whose numbers then differ by little. `reviews` follows the sides. */
export function inStoredOrder(
  sidesByPair: readonly (readonly PairRow[][])[],
  reviews: readonly number[],
): StoredRow[][] {
  let next = 0;
  return sidesByPair.map((sides) =>
    sides
      .flatMap((side) => side.map((row, place) => ({ row, place, review: reviews[next++] })))
      .sort((first, second) => first.review - second.review),
  );
}

/** Outside the neutral band, the scatter has a column for every second step. */
function stepOf(polarity: number): number {
  const size = Math.trunc(Math.abs(polarity) * POLARITY_STEPS);
  return POLARITY_STEPS + Math.sign(polarity) * (size < 2 ? size : size + (size % 2));
}

/** The figures of every row. A reason that fewer than `fewest` rows of its pair give is left out. */
export function packRows(
  rowsByPair: readonly (readonly StoredRow[])[],
  periodOf: (row: PairRow) => number,
  fewest: number,
): PackedRows {
  const [review, polarity, reason, period]: number[][] = [[], [], [], []];
  const reasons = rowsByPair.map((rows) => {
    const counts = countEach(rows.map(({ row }) => row.reason));
    const wordings = numbering<string>();
    rows.forEach(({ row, review: number }, index) => {
      review.push(number - (rows[index - 1]?.review ?? 0));
      polarity.push(stepOf(row.source.polarity ?? 0));
      reason.push(
        row.reason !== undefined && (counts.get(row.reason) ?? 0) >= fewest ? wordings.numberOf(row.reason) + 1 : 0,
      );
      period.push(periodOf(row));
    });
    return wordings.values;
  });
  const [reviews, polarities, reasonNumbers, periods] = [review, polarity, reason, period].map(compressNumbers);
  return { columns: { review: reviews, polarity: polarities, reason: reasonNumbers, period: periods }, reasons };
}
