import { withoutAccents } from '../../core/strings.js';
import { WordMap } from '../../core/word-map.js';
import { type Passage, SENTENCE_START } from '../../text/passage.js';

/** Every model's list of words begins with these: a sentence boundary, a mark that is passed over, and any other. */
export const RESERVED_WORDS = ['.', "'", '~'];
export const BOUNDARY = 0;
export const IGNORED = 1;
const UNKNOWN = 2;
/** An entry such as `~ing` stands for the unknown words with that ending. */
export const LONGEST_ENDING = 3;

/** A word as the model spells it: with no accents, no apostrophe of elision, and one form for all large numbers. */
export function modelSpelling(word: string): string {
  if (/^[a-z]+$/.test(word)) return word;
  return withoutAccents(word)
    .replace(/(?<=[a-z])'$/, '')
    .replace(/\d[\d.,:]*\d/g, '00');
}

/** The row of a word: its own, that of a near spelling ("greaaat", a plural), or that of its ending. */
export function rowOf(index: WordMap, word: string): number {
  const spelling = modelSpelling(word);
  let row = index.get(spelling);
  if (row === undefined && /(.)\1/.test(spelling)) {
    if (/(.)\1\1/.test(spelling)) row = index.get(spelling.replace(/(.)\1{2,}/g, '$1$1'));
    row ??= index.get(spelling.replace(/(.)(?=\1)/g, ''));
  }
  if (row === undefined && spelling.endsWith('s')) row = index.get(spelling.slice(0, -1));
  for (let letters = Math.min(LONGEST_ENDING, spelling.length - 2); row === undefined && letters > 0; letters--) {
    row = index.get(`~${spelling.slice(-letters)}`);
  }
  return row ?? UNKNOWN;
}

/** The row of each word and alias. Both come with spaces between them, and none comes twice. */
export function indexWords(words: string, aliases: Readonly<Record<string, string>>): WordMap {
  const index = new WordMap({ words });
  index.markAll(words, 0, 1);
  for (const [word, others] of Object.entries(aliases)) index.markAll(others, index.get(word) ?? UNKNOWN);
  return index;
}

/**
 * Writes the rows of a range of tokens into `words`, with one boundary around each sentence, and the position of
 * each token into `positions`. Returns the position of the last boundary. `words` needs two places a token, and one more.
 */
export function layOut(
  { tokens }: Passage,
  from: number,
  to: number,
  rowsByWord: Int32Array,
  words: Uint16Array,
  positions: Int32Array,
): number {
  const { words: ids, flags } = tokens;
  let last = 0;
  words[0] = BOUNDARY;
  for (let token = from; token < to; token++) {
    const row = rowsByWord[ids[token]];
    if ((row === BOUNDARY || flags[token] & SENTENCE_START) && words[last] !== BOUNDARY) words[++last] = BOUNDARY;
    if (row > IGNORED) words[++last] = row;
    positions[token - from] = last;
  }
  if (words[last] !== BOUNDARY) words[++last] = BOUNDARY;
  return last;
}

export const SHORT_SENTENCE_TOKENS = 4;

/** Whether a sentence is read on into the next: "The pool? Dirty." and "We had the soup. It was cold." */
export function readsOn(tokens: number, nextTokens: number, nextRefersBack: boolean): boolean {
  return nextRefersBack || Math.min(tokens, nextTokens) <= SHORT_SENTENCE_TOKENS;
}
