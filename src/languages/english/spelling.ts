import { EnglishInflector } from '../../adapters/inflectors/english.js';
import { singularizer } from '../../adapters/inflectors/singularizer.js';
import type { Spelling } from '../language.js';

const NEGATED = 'do|does|did|is|are|was|were|has|have|had|could|would|should|ca|wo|ai';
const KEEPS_HYPHEN_AFTER = '[a-z]|wi|re|co|de|un|non|pre|mid|mini|multi|semi|anti|hi';
const KEEPS_HYPHEN_BEFORE = 'ins?|outs?|ups?|off|fi';
const BREAKS = [
  "(?=n't$)",
  "(?='(?:s|re|ve|ll|d|m)$)",
  `(?=nt$)(?<=^(?:${NEGATED}))`,
  '(?=not$)(?<=^can)',
  '(?=m$|ve$)(?<=^i)',
  `(?=-)(?<!^(?:${KEEPS_HYPHEN_AFTER}))(?!-(?:${KEEPS_HYPHEN_BEFORE})$)`,
  `(?<=-)(?<!^(?:${KEEPS_HYPHEN_AFTER})-)(?!(?:${KEEPS_HYPHEN_BEFORE})$)`,
];

export const spelling: Spelling = {
  wordBreaks: new RegExp(BREAKS.join('|'), 'g'),
  mayBreak: /['-]|nt$|^(?:cannot|im|ive)$/,
  pieces: new Map(Object.entries({ nt: "n't", ca: 'can', wo: 'will', ai: 'is', ve: "'ve", m: "'m" })),
  abbreviations: (
    'mr mrs ms dr prof st vs mt jr sr approx etc esp incl appt apt dept univ assoc asst mgr govt inc ltd corp ave blvd ' +
    'ft sq oz lb lbs min mins hr hrs yr yrs wk wks vol pkg qty misc orig avg chem eng biol econ psych sci ' +
    'jan feb aug sept oct nov dec'
  ).split(' '),
};

export const singular = /* @__PURE__ */ singularizer(() => new EnglishInflector(), {
  ending: /[^su']s$/,
  plain:
    /s$(?<=(?:[abcdfghklmnoprtvy]|[bdefgklmnprtu]e)s)(?<!^(?:len|ga|bia|canva|atla|christma|corp|highjink|diabete|herpe)s)/,
  // natural gives "cours" for "courses", "siz" for "sizes" and "sleef" for "sleeves".
  corrections: [
    [/^(bus|gas|lens|bonus|campus|status|virus|canvas|bias|atlas)(?:es)?$/, '$1'],
    [/^(qui)zzes$/, '$1z'],
    [/((?:^|[^eo])ache|niche|quiche|cliche|valve)s$/, '$1'],
    [/((?:smooth|self|vegg|hood|cook|mov|brown|calor|boot|freeb|good|food|newb|zomb|ones|^p|^t|^l)ie)s$/, '$1'],
    [/([^sz][sz]e|[^l]ve)(?<!knive|\bwive|\blive|leave|loave|thieve|analyse|these)s$/, '$1'],
    [/(sis)$/, '$1'],
  ],
});
