import { FNV_SEED, hashOn, hashString, mix, secondHashOn } from '../core/hash.js';
import type { CheckedReview, Field, Fingerprint } from './review.js';

const BLANK = 0x20;
const NO_BREAK_SPACE = 0xa0;
/** A double holds this many bits of the second hash beside the 32 of the first. */
const SECOND_HASH_BITS = 21;

/** Hashes of a review's content. Its text is all but the title, or the title if there is nothing else. */
export function fingerprintOf(review: Pick<CheckedReview, Field | 'rating' | 'attributes'>): Fingerprint {
  const { text, pros, cons, title, rating, attributes } = review;
  const body = pros === '' && cons === '' ? text || title : `${text} ${pros} \0 ${cons}`;
  let first = FNV_SEED;
  let second = 0;
  let words = 0;
  for (let index = 0, followsSpace = true; index < body.length; index++) {
    const code = body.charCodeAt(index);
    const isSpace = code !== 0 && (code <= BLANK || code === NO_BREAK_SPACE);
    if (!isSpace) {
      first = hashOn(first, code);
      second = secondHashOn(second, code);
      if (followsSpace && code !== 0) words++;
    }
    followsSpace = isSpace;
  }
  const rest = `${rating} ${title} ${attributes ? JSON.stringify(attributes) : ''}`;
  return {
    textHash: (mix(first, 0) >>> 0) * 2 ** SECOND_HASH_BITS + (second >>> (32 - SECOND_HASH_BITS)),
    contentHash: mix(mix(first, body.length), hashString(rest)),
    words,
  };
}
