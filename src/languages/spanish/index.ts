/**
 * Spanish, for the `language` option.
 *
 * @module spanish
 */
import type { Language } from '../language.js';
import opinionLayers from '../networks/opinions.weights.json';
import polarityLayers from '../networks/polarity.weights.json';
import opinions from './opinions.weights.json';
import polarity from './polarity.weights.json';
import { reasonWords } from './reason-words.js';
import { spelling } from './spelling.js';

/** Spanish, for the `language` option. */
export const spanish: Language = {
  code: 'es',
  name: 'Spanish',
  spelling,
  reasonWords,
  polarity: { ...polarity, layers: polarityLayers },
  opinions: { ...opinions, network: opinionLayers },
};
