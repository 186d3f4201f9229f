/**
 * Portuguese, for the `language` option.
 *
 * @module portuguese
 */
import type { Language } from '../language.js';
import { withModels } from '../with-models.js';
import { grammar } from './grammar.js';
import opinions from './opinions.weights.json';
import polarity from './polarity.weights.json';
import { reasonWords } from './reason-words.js';
import { singular, spelling } from './spelling.js';

/** Portuguese, for the `language` option. */
export const portuguese: Language = /* @__PURE__ */ withModels(
  { code: 'pt', name: 'Portuguese', spelling, singular, grammar, reasonWords },
  polarity,
  opinions,
);
