import { withoutAccents } from '../core/strings.js';
import { decodeOnce } from '../core/weights.js';
import type { WordMap } from '../core/word-map.js';
import type { PolarityWeights } from '../languages/model-weights.js';
import { wordListOf } from '../text/word-list.js';
import type { Vocabulary } from '../text/vocabulary.js';
import { columnOf, WordRows } from '../text/word-columns.js';
import { respelled } from './respell.js';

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

/** Shorter parts are one letter away from too many others. */
const SHORTEST_PART = 4;
const LONGEST_INFLECTION = 3;
const PLAIN = /^[a-z]+$/;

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
