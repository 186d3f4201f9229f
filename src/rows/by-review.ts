import { ContradictionError, show } from '../core/error.js';
import { groupBy } from '../core/groups.js';
import { inInputOrder, type SkippedReview } from '../reviews/review.js';
import type { CheckedRow } from './row.js';

/** A row with its position in the input. */
export type NumberedRow = readonly [index: number, row: CheckedRow];

function skipRow([index, { id, resource }]: NumberedRow, reason: SkippedReview['reason']): SkippedReview {
  return { index, reviewId: id, resource, reason };
}

function timeOf([, { time }]: NumberedRow): number {
  return time ?? -Infinity;
}

function requireOneRating([[firstIndex, first], ...others]: readonly NumberedRow[]): void {
  const other = others.find(([, { rating }]) => rating !== first.rating);
  if (other === undefined) return;
  throw new ContradictionError(
    'invalid-review',
    `Opinions ${firstIndex} and ${other[0]} share the id ${show(first.id)} and their date, but differ in rating. ` +
      'Give each review an id of its own, and repeat its rating and date on each of its opinions.',
  );
}

/** The rows of each review. Where an id comes with several dates the review was rewritten, and its latest rows stand. */
export function groupByReview(
  rows: readonly NumberedRow[],
  needsDate: boolean,
): { reviews: CheckedRow[][]; skipped: SkippedReview[] } {
  const seen = new Map<string, number>();
  const keyOf = ([, { resource, id, idIsPosition, rating, time, aspect }]: NumberedRow): string => {
    const name = `${resource.length} ${resource} ${id}`;
    if (!idIsPosition) return name;
    // Reviews from different calls share positions, so a second row on an aspect is from another of them.
    const review = `at ${rating} ${time} ${name}`;
    const earlier = seen.get(`${aspect} ${review}`) ?? 0;
    seen.set(`${aspect} ${review}`, earlier + 1);
    return `${review} ${earlier}`;
  };
  const lacksDate = ([, { time }]: NumberedRow): boolean => needsDate && time === null;
  const skipped = rows.filter(lacksDate).map((row) => skipRow(row, 'no-date'));
  const dated = rows.filter((row) => !lacksDate(row));
  const reviews = Array.from(groupBy(dated, keyOf).values(), (own) => {
    const { time } = own.reduce((latest, row) => (timeOf(row) > timeOf(latest) ? row : latest))[1];
    const current = own.filter(([, row]) => row.time === time);
    for (const entry of own) if (entry[1].time !== time) skipped.push(skipRow(entry, 'duplicate-id'));
    requireOneRating(current);
    return current.map(([, row]) => row);
  });
  return { reviews, skipped: inInputOrder(skipped) };
}
