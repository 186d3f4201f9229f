import { ContradictionError, show } from '../core/error.js';
import { groupBy } from '../core/groups.js';
import type { SkippedReview } from '../reviews/review.js';
import { type OpinionRow, timeOfRow } from './row.js';

/** A row with its position in the input. */
export type NumberedRow = readonly [index: number, row: OpinionRow];

export function skipRow([index, { id, resource }]: NumberedRow, reason: SkippedReview['reason']): SkippedReview {
  return { index, reviewId: id, resource, reason };
}

function timeOf([, row]: NumberedRow): number {
  return timeOfRow(row) ?? -Infinity;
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
export function groupByReview(rows: readonly NumberedRow[]): { reviews: OpinionRow[][]; skipped: SkippedReview[] } {
  const seen = new Map<string, number>();
  const keyOf = ([, { resource, id, idIsPosition, rating, date, aspect }]: NumberedRow): string => {
    const name = `${resource.length} ${resource} ${id}`;
    if (!idIsPosition) return name;
    // Reviews from different calls share positions, so a second row on an aspect is from another of them.
    const review = `at ${rating} ${date} ${name}`;
    const earlier = seen.get(`${aspect} ${review}`) ?? 0;
    seen.set(`${aspect} ${review}`, earlier + 1);
    return `${review} ${earlier}`;
  };
  const skipped: SkippedReview[] = [];
  const reviews = Array.from(groupBy(rows, keyOf).values(), (own) => {
    const { date } = own.reduce((latest, row) => (timeOf(row) > timeOf(latest) ? row : latest))[1];
    const current = own.filter(([, row]) => row.date === date);
    for (const entry of own) if (entry[1].date !== date) skipped.push(skipRow(entry, 'duplicate-id'));
    requireOneRating(current);
    return current.map(([, row]) => row);
  });
  return { reviews, skipped };
}
