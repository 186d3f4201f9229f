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
  // Masks take the place of a branch on white space, which the processor cannot predict.
  for (let index = 0, followsSpace = 1; index < body.length; index++) {
    const code = body.charCodeAt(index);
    const isInWord = Number(code > BLANK) & Number(code !== NO_BREAK_SPACE);
    const keep = -(isInWord | Number(code === 0));
    first = (hashOn(first, code) & keep) | (first & ~keep);
    second = (secondHashOn(second, code) & keep) | (second & ~keep);
    words += isInWord & followsSpace;
    followsSpace = keep + 1;
  }
  const rest = `${rating} ${title} ${attributes ? JSON.stringify(attributes) : ''}`;
  return {
    textHash: (mix(first, 0) >>> 0) * 2 ** SECOND_HASH_BITS + (second >>> (32 - SECOND_HASH_BITS)),
    contentHash: mix(mix(first, body.length), hashString(rest)),
    words,
  };
}
