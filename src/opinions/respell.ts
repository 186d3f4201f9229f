import { FNV_SEED, hashOn } from '../core/hash.js';
import { decodeOnce } from '../core/weights.js';
import type { WordMap } from '../core/word-map.js';

/** Shorter words are one letter away from too many others. */
const SHORTEST = 6;
const LONGEST = 16;
const VOWELS = ['a', 'e', 'i', 'o'];
/** A filter has 2 to this power bits, of which a list of words sets under a fiftieth. */
const FILTER_BITS = 20;

function bitOf(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> (32 - FILTER_BITS);
}

/** A bit for each listed word's hash. It rules out nearly every respelling before a string is made of it. */
const filterOf = /* @__PURE__ */ decodeOnce((index: WordMap) => {
  const filter = new Uint8Array(2 ** FILTER_BITS / 8);
  index.forEachHash((hash) => (filter[bitOf(hash) >>> 3] |= 1 << (bitOf(hash) & 7)));
  return filter;
});

/** Whether a word may be listed that has this hash so far, and goes on as `word` does from `rest` on. */
function mayBeListed(filter: Uint8Array, hash: number, word: string, rest: number): boolean {
  for (let at = rest; at < word.length; at++) hash = hashOn(hash, word.charCodeAt(at));
  return ((filter[bitOf(hash) >>> 3] >> (bitOf(hash) & 7)) & 1) === 1;
}

/** The commonest listed word that differs by a letter too many, a missing double, two swapped letters or a vowel. */
export function respelled(index: WordMap, word: string): number | undefined {
  if (word.length < SHORTEST || word.length > LONGEST) return undefined;
  const filter = filterOf(index);
  const likely: string[] = [];
  for (let at = 1, hash = FNV_SEED; at < word.length; at++) {
    hash = hashOn(hash, word.charCodeAt(at - 1));
    const letter = word.charCodeAt(at);
    if (mayBeListed(filter, hash, word, at + 1)) likely.push(word.slice(0, at) + word.slice(at + 1));
    if (mayBeListed(filter, hashOn(hash, letter), word, at)) likely.push(word.slice(0, at + 1) + word.slice(at));
    if (
      at + 1 < word.length &&
      mayBeListed(filter, hashOn(hashOn(hash, word.charCodeAt(at + 1)), letter), word, at + 2)
    )
      likely.push(word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2));
    const rest = VOWELS.includes(word[at]) ? at + 1 : at;
    for (const vowel of VOWELS) {
      if (mayBeListed(filter, hashOn(hash, vowel.charCodeAt(0)), word, rest))
        likely.push(word.slice(0, at) + vowel + word.slice(rest));
    }
  }
  const row = Math.min(...likely.map((other) => index.get(other) ?? Infinity));
  return row === Infinity ? undefined : row;
}
