import type { Spelling } from '../language.js';

export const spelling: Spelling = {
  // Around a hyphen, but not in "e-mail".
  wordBreaks: /(?=-)(?<!^\p{L}|^wi)|(?<=-)(?<!^\p{L}-|^wi-)/gu,
  mayBreak: /-/,
  pieces: new Map(),
  abbreviations: ['sr', 'sra', 'srta', 'dr', 'dra', 'av', 'avda', 'ud', 'uds'],
};
