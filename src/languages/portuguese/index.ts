/**
 * Portuguese, for the `language` option.
 *
 * @module portuguese
 */
import type { Language } from '../language.js';
import opinionLayers from '../networks/opinions.weights.json';
import polarityLayers from '../networks/polarity.weights.json';
import opinions from './opinions.weights.json';
import polarity from './polarity.weights.json';
import { reasonWords } from './reason-words.js';
import { spelling } from './spelling.js';

/** Portuguese, for the `language` option. */
export const portuguese: Language = {
  code: 'pt',
  name: 'Portuguese',
  spelling,
  reasonWords,
  polarity: { ...polarity, layers: polarityLayers },
  opinions: { ...opinions, network: opinionLayers },
};
