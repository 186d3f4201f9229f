import { Records } from '../core/records.js';
import { findDuplicates } from './deduplicate.js';
import type { ReviewKey, SkippedReview } from './review.js';

/** `previous` is the number of the last key of the same resource, or -1. */
const INTEGER = { index: 0, contentHash: 1, words: 2, previous: 3 } as const;
/** A missing time is NaN. */
const DOUBLE = { textHash: 0, time: 1 } as const;

/** The keys of a stream's reviews, which take a third of the room of as many objects. */
export class ReviewKeys {
  private readonly integers = new Records(Int32Array, Object.keys(INTEGER).length);
  private readonly doubles = new Records(Float64Array, Object.keys(DOUBLE).length);
  private readonly ids: ReviewKey['id'][] = [];
  private readonly lastByResource = new Map<string, number>();

  add({ index, id, resource, time, textHash, contentHash, words }: ReviewKey): void {
    this.integers.push([index, contentHash, words, this.lastByResource.get(resource) ?? -1]);
    this.doubles.push([textHash, time ?? NaN]);
    this.lastByResource.set(resource, this.ids.push(id) - 1);
  }

  duplicates(): SkippedReview[] {
    return [...this.lastByResource].flatMap(([resource, last]) => findDuplicates(this.keysUpTo(last, resource)));
  }

  private keysUpTo(last: number, resource: string): ReviewKey[] {
    const { integers, doubles } = this;
    const keys: ReviewKey[] = [];
    for (let number = last; number >= 0; number = integers.get(number, INTEGER.previous)) {
      const time = doubles.get(number, DOUBLE.time);
      keys.push({
        index: integers.get(number, INTEGER.index),
        id: this.ids[number],
        resource,
        time: Number.isNaN(time) ? null : time,
        textHash: doubles.get(number, DOUBLE.textHash),
        contentHash: integers.get(number, INTEGER.contentHash),
        words: integers.get(number, INTEGER.words),
      });
    }
    return keys;
  }
}
