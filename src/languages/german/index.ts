import type { Language } from '../language.js';
import { withModels } from '../with-models.js';
import { grammar } from './grammar.js';
import opinions from './opinions.weights.json';
import polarity from './polarity.weights.json';
import { singular, spelling } from './spelling.js';

/** German is trained and evaluated with the other languages, and the package does not export it. */
export const german: Language = /* @__PURE__ */ withModels(
  { code: 'de', name: 'German', spelling, singular, grammar },
  polarity,
  opinions,
);
