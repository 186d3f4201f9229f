/**
 * German, for the `language` option.
 *
 * @module german
 */
import type { Language } from '../language.js';
import opinionLayers from '../networks/opinions.weights.json';
import polarityLayers from '../networks/polarity.weights.json';
import opinions from './opinions.weights.json';
import polarity from './polarity.weights.json';
import { reasonWords } from './reason-words.js';
import { spelling } from './spelling.js';

/** German, for the `language` option. */
export const german: Language = {
  code: 'de',
  name: 'German',
  spelling,
  reasonWords,
  polarity: { ...polarity, layers: polarityLayers },
  opinions: { ...opinions, network: opinionLayers },
};
