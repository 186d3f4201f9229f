import type { Spelling } from '../language.js';
import { byFirstRule } from '../plural-rules.js';

export const spelling: Spelling = {
  // Around a hyphen, but not in "e-mail".
  wordBreaks: /(?=-)(?<!^\p{L})|(?<=-)(?<!^\p{L}-)/gu,
  mayBreak: /-/,
  pieces: new Map(),
  abbreviations: ['sr', 'sra', 'dr', 'dra', 'av', 'prof', 'ex'],
};

export const singular = /* @__PURE__ */ byFirstRule([
  [/^(?:.{0,3}|mais|demais|menos|antes|pois|depois|país|simples|pais)$/, '$&'],
  [/(?:õ|(?<=[çcs])o|(?<=[pc])ã)es$/, 'ão'],
  [/([aou])is$/, '$1l'],
  [/[eé]is$/, 'el'],
  [/ns$/, 'm'],
  [/([aeiou][rz])es$/, '$1'],
  [/([aeoãp])s$/, '$1'],
]);
