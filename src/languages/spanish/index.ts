/**
 * Spanish, for the `language` option.
 *
 * @module spanish
 */
import type { Language } from '../language.js';
import { withModels } from '../with-models.js';
import { grammar } from './grammar.js';
import opinions from './opinions.weights.json';
import polarity from './polarity.weights.json';
import { reasonWords } from './reason-words.js';
import { singular, spelling } from './spelling.js';

/** Spanish, for the `language` option. */
export const spanish: Language = /* @__PURE__ */ withModels(
  { code: 'es', name: 'Spanish', spelling, singular, grammar, reasonWords },
  polarity,
  opinions,
);
