import type { Spelling } from '../language.js';

export const spelling: Spelling = {
  // Around a hyphen, but not in "e-mail".
  wordBreaks: /(?=-)(?<!^\p{L})|(?<=-)(?<!^\p{L}-)/gu,
  mayBreak: /-/,
  pieces: new Map(),
  abbreviations: ['dr', 'hr', 'fr', 'bzw', 'ca', 'evtl', 'ggf', 'inkl', 'bspw', 'nr', 'sog', 'vgl'],
};
