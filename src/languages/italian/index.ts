/**
 * Italian, for the `language` option.
 *
 * @module italian
 */
import type { Language } from '../language.js';
import { withModels } from '../with-models.js';
import { grammar } from './grammar.js';
import opinions from './opinions.weights.json';
import polarity from './polarity.weights.json';
import { reasonWords } from './reason-words.js';
import { singular, spelling } from './spelling.js';

/** Italian, for the `language` option. */
export const italian: Language = /* @__PURE__ */ withModels(
  { code: 'it', name: 'Italian', spelling, singular, grammar, reasonWords },
  polarity,
  opinions,
);
