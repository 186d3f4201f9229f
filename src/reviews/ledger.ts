import { withRoom } from '../core/arrays.js';
import { HASHES, hashString, hashTwice, mix } from '../core/hash.js';
import { PairIndex } from '../core/pair-index.js';
import { type CheckedReview, skip, type SkippedReview } from './review.js';

/** The review that holds an id is a row of these numbers. */
const INDEX = 0;
const TIME = 1;
const FINGERPRINT = 2;
const ROW_SIZE = 3;

/** A hash of what a review says. */
export function fingerprintOf({ title, text, rating, fingerprint }: CheckedReview): number {
  return fingerprint ?? mix(hashString(text), hashString(`${rating} ${title}`));
}

/**
 * Lets each id count once in its resource. The later date wins, and a tie is settled by content,
 * so that the order of the input does not matter. An id is known by two hashes, and no string is kept.
 */
export class Ledger {
  /** The reviews that lost, by their position in the input. */
  readonly losers = new Map<number, SkippedReview>();
  /** Whether a review lost to one that came after it, and so may have been used already. */
  hasReplaced = false;
  private ids = new PairIndex();
  private rows = new Float64Array(0);
  /** The latest resource and its hashes. */
  private resource: { name?: string; first: number; second: number } = { name: undefined, first: 0, second: 0 };

  /** Where earlier reviews are still at hand, a review is fingerprinted only when its id comes again. */
  constructor(private readonly reviewAt?: (index: number) => CheckedReview) {}

  enter(review: CheckedReview): void {
    if (review.id === null) return;
    const { resource, index } = review;
    const known = this.ids.size;
    if (resource !== this.resource.name) {
      hashTwice(resource);
      this.resource = { name: resource, first: HASHES[0], second: HASHES[1] };
    }
    hashTwice(String(review.id));
    const number = this.ids.numberOf(mix(HASHES[0], this.resource.first), mix(HASHES[1], this.resource.second));
    const row = number * ROW_SIZE;
    if (row + ROW_SIZE > this.rows.length) this.rows = withRoom(this.rows, row + 64 * ROW_SIZE);
    const { rows } = this;
    const time = review.time ?? -Infinity;
    const fingerprint = number === known && this.reviewAt ? NaN : fingerprintOf(review);
    if (number < known) {
      const holder = rows[row + INDEX];
      if (this.reviewAt && Number.isNaN(rows[row + FINGERPRINT]))
        rows[row + FINGERPRINT] = fingerprintOf(this.reviewAt(holder));
      const wins = time === rows[row + TIME] ? fingerprint > rows[row + FINGERPRINT] : time > rows[row + TIME];
      const loser = wins ? holder : index;
      this.losers.set(loser, skip({ index: loser, id: review.id, resource }, 'duplicate-id'));
      if (!wins) return;
      this.hasReplaced = true;
    }
    rows[row + INDEX] = index;
    rows[row + TIME] = time;
    rows[row + FINGERPRINT] = fingerprint;
  }

  /** Frees the ids, once every review has been entered. */
  close(): void {
    this.ids = new PairIndex();
    this.rows = new Float64Array(0);
  }
}
