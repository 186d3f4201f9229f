import type { Spelling } from '../language.js';

export const spelling: Spelling = {
  // Around a hyphen, but not in "e-mail".
  wordBreaks: /(?=-)(?<!^\p{L})|(?<=-)(?<!^\p{L}-)/gu,
  mayBreak: /-/,
  capitalizesNouns: true,
  pieces: new Map(),
  abbreviations: ['dr', 'hr', 'fr', 'bzw', 'ca', 'evtl', 'ggf', 'inkl', 'bspw', 'nr', 'sog', 'vgl'],
};

/** Gives a stem: the ending of a plural cannot be told from that of "Kurs" or "Suppe". */
export function singular(noun: string): string {
  return noun
    .replace(/(?<=erin)nen$|(?<=nis)sen?$|(?<=...)(?<!kuch|wag|gart)(?:e[ns]?|(?<=e[lr])n)$/, '')
    .replace(/(?<=..[^siu])s$/, '');
}
