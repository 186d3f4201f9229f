import { ContradictionError, show } from '../core/error.js';
import { groupBy } from '../core/groups.js';
import { inInputOrder, type SkippedReview, type SkipReason } from '../reviews/review.js';
import type { AspectOpinion, CheckedRow } from './row.js';
import { OpinionTable, type TabledReviews } from './table.js';

function requireOneRating(rows: readonly CheckedRow[], own: readonly number[]): void {
  const { id, rating } = rows[own[0]];
  const other = own.find((index) => rows[index].rating !== rating);
  if (other === undefined) return;
  throw new ContradictionError(
    'invalid-review',
    `Opinions ${own[0]} and ${other} share the id ${show(id)} and their date, but differ in rating. ` +
      'Give each review an id of its own, and repeat its rating and date on each of its opinions.',
  );
}

/** Returns a function that names the review of each of one resource's rows in turn. */
function reviewNamer(): (row: CheckedRow) => string {
  const seen = new Map<string, number>();
  return ({ id, idIsPosition, rating, time, aspect }) => {
    if (!idIsPosition) return `id ${id}`;
    // Reviews from different calls share positions, so a second row on an aspect is from another of them.
    const review = `at ${rating} ${time} ${id}`;
    const earlier = seen.get(`${aspect} ${review}`) ?? 0;
    seen.set(`${aspect} ${review}`, earlier + 1);
    return `${review} ${earlier}`;
  };
}

/** The rows of each review. Where an id comes with several dates the review was rewritten, and its latest rows stand. */
export function groupByReview(
  rows: readonly CheckedRow[],
  needsDate: boolean,
): { reviews: CheckedRow[][]; skipped: SkippedReview[] } {
  const reviews: CheckedRow[][] = [];
  const skipped: SkippedReview[] = [];
  const keep = (indexes: number[], isKept: (index: number) => boolean, reason: SkipReason): number[] =>
    indexes.filter((index) => {
      if (isKept(index)) return true;
      skipped.push({ index, reviewId: rows[index].id, resource: rows[index].resource, reason });
      return false;
    });
  const timeOf = (index: number): number => rows[index].time ?? -Infinity;
  const usable = keep([...rows.keys()], (index) => !needsDate || rows[index].time !== null, 'no-date');
  for (const inResource of groupBy(usable, (index) => rows[index].resource).values()) {
    const reviewOf = reviewNamer();
    for (const own of groupBy(inResource, (index) => reviewOf(rows[index])).values()) {
      const latest = own.reduce((time, index) => Math.max(time, timeOf(index)), -Infinity);
      const current = keep(own, (index) => timeOf(index) === latest, 'duplicate-id');
      requireOneRating(rows, current);
      reviews.push(current.map((index) => rows[index]));
    }
  }
  return { reviews, skipped: inInputOrder(skipped) };
}

export function toTable(
  reviews: readonly (readonly CheckedRow[])[],
  merge: (mentions: readonly AspectOpinion[]) => readonly AspectOpinion[],
): TabledReviews {
  const table = new OpinionTable();
  reviews.forEach((own, index) => {
    const [{ id, resource, rating, time }] = own;
    table.add({ index, id, resource, rating, time, attributes: null, language: null, opinions: merge(own) });
  });
  return { table, reviews: [...reviews.keys()] };
}
