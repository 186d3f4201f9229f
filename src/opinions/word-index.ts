import { FNV_SEED, hashOn, secondHashOn } from '../core/hash.js';
import { withoutAccents } from '../core/strings.js';
import { decodeOnce } from '../core/weights.js';
import type { WordMap } from '../core/word-map.js';
import type { PolarityWeights } from '../languages/model-weights.js';
import { wordListOf } from '../text/word-list.js';
import type { Vocabulary } from '../text/vocabulary.js';
import { columnOf, WordRows } from '../text/word-columns.js';

/** Every language's list of words begins with these: a sentence boundary, a mark that is passed over, and any other. */
export const RESERVED_WORDS = ['.', "'", '~'];
export const BOUNDARY = 0;
export const IGNORED = 1;
export const UNKNOWN = 2;
/** An entry such as `~ing` stands for the unknown words with that ending. */
export const LONGEST_ENDING = 3;

/** A word's entry holds its row, and above it the row of its first part if it is an unlisted compound. */
export const ROW_BITS = 16;
export const ROW_MASK = 2 ** ROW_BITS - 1;

/** Shorter words and parts are one letter away from too many others. */
const SHORTEST_PART = 4;
const SHORTEST_MISSPELLING = 6;
const LONGEST_MISSPELLING = 16;
const LONGEST_INFLECTION = 3;
const PLAIN = /^[a-z]+$/;
const VOWELS = /* @__PURE__ */ Array.from('aeio', (vowel) => vowel.charCodeAt(0));
/** Comes after every row. */
const NONE = ROW_MASK;

/** A word with no apostrophe of elision, and with one form for all large numbers. */
export function listSpelling(word: string): string {
  return PLAIN.test(word) ? word : word.replace(/(?<=\p{L})'$/u, '').replace(/\d[\d.,:]*\d/g, '00');
}

/** The same with no accents. A word is listed with its accents only if they tell it from another. */
export function modelSpelling(word: string): string {
  return PLAIN.test(word) ? word : withoutAccents(listSpelling(word));
}

/** "greaaat", "awfull" and "hotels". */
function plainForm(index: WordMap, word: string): number | undefined {
  let row: number | undefined;
  if (/(.)\1\1/.test(word)) row = index.get(word.replace(/(.)\1{2,}/g, '$1$1'));
  if (/(.)\1/.test(word)) row ??= index.get(word.replace(/(.)(?=\1)/g, ''));
  return word.endsWith('s') ? (row ?? index.get(word.slice(0, -1))) : row;
}

/** The commonest word that differs by a letter too many, a missing double, two swapped letters or a vowel. */
function respelled(index: WordMap, word: string): number | undefined {
  if (word.length < SHORTEST_MISSPELLING || word.length > LONGEST_MISSPELLING) return undefined;
  let best = NONE;
  let first = FNV_SEED;
  let second = 0;
  /** Looks up the letters so far, then these two unless they are 0, then the word from `rest` on. No string is made. */
  const consider = (one: number, two: number, rest: number): void => {
    let a = one === 0 ? first : hashOn(first, one);
    let b = one === 0 ? second : secondHashOn(second, one);
    if (two !== 0) [a, b] = [hashOn(a, two), secondHashOn(b, two)];
    for (let at = rest; at < word.length; at++) {
      a = hashOn(a, word.charCodeAt(at));
      b = secondHashOn(b, word.charCodeAt(at));
    }
    best = Math.min(best, index.getByHashes(a, b) ?? NONE);
  };
  for (let at = 1; at < word.length; at++) {
    first = hashOn(first, word.charCodeAt(at - 1));
    second = secondHashOn(second, word.charCodeAt(at - 1));
    const letter = word.charCodeAt(at);
    consider(0, 0, at + 1);
    consider(letter, 0, at);
    if (at + 1 < word.length) consider(word.charCodeAt(at + 1), letter, at + 2);
    for (const vowel of VOWELS) consider(vowel, 0, VOWELS.includes(letter) ? at + 1 : at);
  }
  return best === NONE ? undefined : best;
}

/** The longest listed beginning that leaves out no more than an inflection. */
function uninflected(index: WordMap, word: string, shortest: number): number | undefined {
  for (let end = word.length; end >= Math.max(shortest, word.length - LONGEST_INFLECTION); end--) {
    const row = index.get(word.slice(0, end));
    if (row !== undefined) return row;
  }
  return undefined;
}

/** The entry of a word made of two: its longest listed end, which says what it is, and the part before that. */
export function compound(index: WordMap, word: string): number | undefined {
  for (let split = SHORTEST_PART; split <= word.length - SHORTEST_PART; split++) {
    const head = index.get(word.slice(split));
    const first = head === undefined ? undefined : uninflected(index, word.slice(0, split), SHORTEST_PART);
    if (head !== undefined && first !== undefined) return head | (first << ROW_BITS);
  }
  return undefined;
}

function byEnding(index: WordMap, word: string): number {
  for (let letters = Math.min(LONGEST_ENDING, word.length - 2); letters > 0; letters--) {
    const row = index.get(`~${word.slice(-letters)}`);
    if (row !== undefined) return row;
  }
  return UNKNOWN;
}

/** The entry of any word: its own, that of a near spelling, of its stem or of its parts, or that of its ending. */
export function entryOf(index: WordMap, word: string): number {
  const listed = index.get(listSpelling(word));
  if (listed !== undefined) return listed;
  const plain = modelSpelling(word);
  return (
    index.get(plain) ??
    plainForm(index, plain) ??
    respelled(index, plain) ??
    uninflected(index, plain, SHORTEST_PART + 1) ??
    compound(index, plain) ??
    byEnding(index, plain)
  );
}

export function rowOf(index: WordMap, word: string): number {
  return entryOf(index, word) & ROW_MASK;
}

/** A language's list of words, which both networks read by. */
export interface WordIndex {
  readonly index: WordMap;
  /** The entry of each word of a vocabulary. */
  readonly entriesOf: (vocabulary: Vocabulary) => WordRows;
}

export const wordIndexOf = /* @__PURE__ */ decodeOnce((weights: PolarityWeights): WordIndex => {
  const index = wordListOf(weights);
  const maker = columnOf((word) => entryOf(index, word));
  return { index, entriesOf: decodeOnce((vocabulary: Vocabulary) => new WordRows(vocabulary, maker)) };
});
