import { Records } from '../core/records.js';
import { findDuplicates } from './deduplicate.js';
import type { ReviewKey, SkippedReview } from './review.js';

/** The numbers of a key. A missing time is NaN. */
const KEY = { index: 0, time: 1, textHash: 2, contentHash: 3, words: 4 } as const;

/** The keys of a stream's reviews, which take a third of the room of as many objects. */
export class ReviewKeys {
  private readonly records = new Records(Float64Array, Object.keys(KEY).length);
  private readonly ids: ReviewKey['id'][] = [];
  private readonly byResource = new Map<string, number[]>();

  add({ index, id, resource, time, textHash, contentHash, words }: ReviewKey): void {
    const number = this.records.add();
    this.records.pageOf(number).set([index, time ?? NaN, textHash, contentHash, words], this.records.offsetOf(number));
    this.ids.push(id);
    const own = this.byResource.get(resource);
    if (own) own.push(number);
    else this.byResource.set(resource, [number]);
  }

  duplicates(): SkippedReview[] {
    return [...this.byResource].flatMap(([resource, own]) =>
      findDuplicates(own.map((number) => this.key(number, resource))),
    );
  }

  private key(number: number, resource: string): ReviewKey {
    const read = (field: number): number => this.records.get(number, field);
    return {
      index: read(KEY.index),
      id: this.ids[number],
      resource,
      time: Number.isNaN(read(KEY.time)) ? null : read(KEY.time),
      textHash: read(KEY.textHash),
      contentHash: read(KEY.contentHash),
      words: read(KEY.words),
    };
  }
}
