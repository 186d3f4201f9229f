import type { Spelling } from '../language.js';

export const spelling: Spelling = {
  // After an elided word, as in "dell'app".
  wordBreaks: /(?<=\p{L}')(?=\p{L})/gu,
  mayBreak: /'/,
  pieces: new Map(),
  abbreviations: ['sig', 'dott', 'dr', 'prof', 'es'],
};
