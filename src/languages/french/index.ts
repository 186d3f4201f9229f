/**
 * French, for the `language` option.
 *
 * @module french
 */
import type { Language } from '../language.js';
import { withModels } from '../with-models.js';
import { grammar } from './grammar.js';
import lexicon from './lexicon.weights.json';
import opinions from './opinions.weights.json';
import polarity from './polarity.weights.json';
import { reasonWords } from './reason-words.js';
import { singular, spelling } from './spelling.js';
import tagger from './tagger.weights.json';

/** French, for the `language` option. */
export const french: Language = /* @__PURE__ */ withModels(
  { code: 'fr', name: 'French', spelling, singular, tagger, grammar, lexicon, reasonWords },
  polarity,
  opinions,
);
