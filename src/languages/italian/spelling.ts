import type { Spelling } from '../language.js';
import { byFirstRule } from '../plural-rules.js';

export const spelling: Spelling = {
  // After an elided word, as in "dell'app".
  wordBreaks: /(?<=\p{L}')(?=\p{L})/gu,
  mayBreak: /'/,
  pieces: new Map(),
  abbreviations: ['sig', 'dott', 'dr', 'prof', 'es'],
};

/** A plural in -i or -e may have either of two singulars, so some results are only stems that both numbers share. */
export const singular = /* @__PURE__ */ byFirstRule([
  [/^.{0,3}$/, '$&'],
  [/(problem|sistem|programm|tem)i$/, '$1a'],
  [/(ment|appart|cont|punt|lavor|regal)i$/, '$1o'],
  [/(ion|or|al|il|[ae]nt|ier)[ei]$/, '$1e'],
  [/([cg])he$/, '$1a'],
  [/([cg])hi$/, '$1o'],
  [/i[oi]?$/, 'o'],
  [/e$/, 'a'],
]);
