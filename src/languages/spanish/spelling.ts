import type { Spelling } from '../language.js';
import { byFirstRule } from '../plural-rules.js';

export const spelling: Spelling = {
  // Around a hyphen, but not in "e-mail".
  wordBreaks: /(?=-)(?<!^\p{L}|^wi)|(?<=-)(?<!^\p{L}-|^wi-)/gu,
  mayBreak: /-/,
  pieces: new Map(),
  abbreviations: ['sr', 'sra', 'srta', 'dr', 'dra', 'av', 'avda', 'ud', 'uds'],
};

export const singular = /* @__PURE__ */ byFirstRule([
  [/^(?:.{0,3}|menos|antes|gracias|lunes|martes|miércoles|jueves|viernes|.*[^aeo]s)$/, '$&'],
  [/^(mes|bus|gas|país|autobus)es$/, '$1'],
  [/iones$/, 'ión'],
  [/([aeiou])ces$(?<!enlaces|índices)/, '$1z'],
  [/(..[aeiou][lrndy])es$(?<!bailes)/, '$1'],
  [/s$/, ''],
]);
