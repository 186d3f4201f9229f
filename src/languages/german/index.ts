/**
 * German, for the `language` option.
 *
 * @module german
 */
import type { Language } from '../language.js';
import { withModels } from '../with-models.js';
import { grammar } from './grammar.js';
import opinions from './opinions.weights.json';
import polarity from './polarity.weights.json';
import { reasonWords } from './reason-words.js';
import { singular, spelling } from './spelling.js';

/** German, for the `language` option. */
export const german: Language = /* @__PURE__ */ withModels(
  { code: 'de', name: 'German', spelling, singular, grammar, reasonWords },
  polarity,
  opinions,
);
