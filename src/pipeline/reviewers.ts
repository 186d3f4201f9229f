import { withRoom } from '../core/arrays.js';
import { compareStrings } from '../core/strings.js';
import type { CheckedReview } from '../reviews/review.js';

/** A reviewer is a row of these numbers. */
const INDEX = 0;
const RATING = 1;
const TIME = 2;
const FIRST_OPINION = 3;
const ROW_SIZE = 4;

/** Stands for no rating or time, and comes before any. */
const ABSENT = -Number.MAX_VALUE;

/** What is kept of each review, by number. One flat array spares the garbage collector an object for each. */
export class Reviewers {
  private rows = new Float64Array(64 * ROW_SIZE);
  private readonly ids: CheckedReview['id'][] = [];

  get size(): number {
    return this.ids.length;
  }

  /** Enters a review whose opinions begin at a number, and returns its own number. */
  add({ index, id, rating, time }: CheckedReview, firstOpinion: number): number {
    const row = this.size * ROW_SIZE;
    if (row === this.rows.length) this.rows = withRoom(this.rows, row + ROW_SIZE);
    const { rows } = this;
    rows[row + INDEX] = index;
    rows[row + RATING] = rating ?? ABSENT;
    rows[row + TIME] = time ?? ABSENT;
    rows[row + FIRST_OPINION] = firstOpinion;
    return this.ids.push(id) - 1;
  }

  /** Its position in the input. */
  indexOf(reviewer: number): number {
    return this.rows[reviewer * ROW_SIZE + INDEX];
  }

  /** Its id, or else its position. */
  nameOf(reviewer: number): string | number {
    return this.ids[reviewer] ?? this.indexOf(reviewer);
  }

  ratingOf(reviewer: number): number | null {
    const rating = this.rows[reviewer * ROW_SIZE + RATING];
    return rating === ABSENT ? null : rating;
  }

  timeOf(reviewer: number): number | null {
    const time = this.rows[reviewer * ROW_SIZE + TIME];
    return time === ABSENT ? null : time;
  }

  firstOpinionOf(reviewer: number): number {
    return this.rows[reviewer * ROW_SIZE + FIRST_OPINION] | 0;
  }

  compareByRatingAndTime(first: number, second: number): number {
    return this.compareBy(RATING, first, second) || this.compareBy(TIME, first, second);
  }

  /** Position decides only between reviews that are alike in id and rating. */
  compareById(first: number, second: number): number {
    return (
      compareStrings(String(this.ids[first]), String(this.ids[second])) ||
      this.compareBy(RATING, first, second) ||
      this.compareBy(INDEX, first, second)
    );
  }

  private compareBy(column: number, first: number, second: number): number {
    return this.rows[first * ROW_SIZE + column] - this.rows[second * ROW_SIZE + column];
  }
}
