import { type Passage, SENTENCE_START } from '../text/passage.js';
import { BOUNDARY, IGNORED, ROW_MASK } from './word-index.js';

/**
 * Writes the rows of a range of tokens into `words`, with one boundary around each sentence, and the position of
 * each token into `positions`. Returns the position of the last boundary. `words` needs two places a token, and one more.
 */
export function layOut(
  { tokens }: Passage,
  from: number,
  to: number,
  entriesByWord: Int32Array,
  words: Uint16Array,
  positions: Int32Array,
): number {
  const { words: ids, flags } = tokens;
  let last = 0;
  words[0] = BOUNDARY;
  for (let token = from; token < to; token++) {
    const row = entriesByWord[ids[token]] & ROW_MASK;
    // A full stop inside a sentence belongs to an abbreviation, and is passed over.
    const isStop = row === BOUNDARY && (token + 1 === to || flags[token + 1] & SENTENCE_START);
    if ((isStop || flags[token] & SENTENCE_START) && words[last] !== BOUNDARY) words[++last] = BOUNDARY;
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
