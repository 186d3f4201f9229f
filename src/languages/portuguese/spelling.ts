import type { Spelling } from '../language.js';

export const spelling: Spelling = {
  // Around a hyphen, but not in "e-mail".
  wordBreaks: /(?=-)(?<!^\p{L})|(?<=-)(?<!^\p{L}-)/gu,
  mayBreak: /-/,
  pieces: new Map(),
  abbreviations: ['sr', 'sra', 'dr', 'dra', 'av', 'prof', 'ex'],
};
