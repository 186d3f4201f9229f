import { ContradictionError, show } from '../core/error.js';
import { groupBy } from '../core/groups.js';
import { compareStrings } from '../core/strings.js';
import { inInputOrder, type SkippedReview, type SkipReason } from '../reviews/review.js';
import type { GivenRow } from './check.js';
import type { AspectOpinion, CheckedRow } from './row.js';
import { OpinionTable, type TabledReviews } from './table.js';

/** Whether two quotes, the first of which begins no later, give other words for one place in a review. */
function disagree(first: CheckedRow, second: CheckedRow): boolean {
  const shared = first.text.slice(second.start - first.start, second.end - first.start);
  return first.field === second.field && !second.text.startsWith(shared);
}

/** Refuses rows of one id and date that come from different reviews, or from two versions of one. */
function requireOneReview(rows: readonly GivenRow[], own: readonly number[]): void {
  const refuse = (first: number, second: number, what: string): never => {
    throw new ContradictionError(
      'invalid-review',
      `Opinions ${first} and ${second} share the id ${show(rows[first].id)} and their date, but differ in ${what}. ` +
        'Give each review an id of its own, repeat its rating and date on each of its opinions, ' +
        'and replace the opinions of a review that was edited.',
    );
  };
  const rerated = own.find((index) => rows[index].rating !== rows[own[0]].rating);
  if (rerated !== undefined) refuse(own[0], rerated, 'rating');
  // Different reviews may share a position.
  const placed = own.filter((index) => rows[index].hasOffsets && !rows[index].idIsPosition);
  placed.sort((a, b) => compareStrings(rows[a].field, rows[b].field) || rows[a].start - rows[b].start);
  const edited = placed.findIndex((index, at) => at > 0 && disagree(rows[placed[at - 1]], rows[index]));
  if (edited > 0) refuse(placed[edited - 1], placed[edited], 'the words at one place');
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
  rows: readonly GivenRow[],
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
      requireOneReview(rows, current);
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
