/**
 * Italian, for the `language` option.
 *
 * @module italian
 */
import type { Language } from '../language.js';
import opinionLayers from '../networks/opinions.weights.json';
import polarityLayers from '../networks/polarity.weights.json';
import opinions from './opinions.weights.json';
import polarity from './polarity.weights.json';
import { reasonWords } from './reason-words.js';
import { spelling } from './spelling.js';

/** Italian, for the `language` option. */
export const italian: Language = {
  code: 'it',
  name: 'Italian',
  spelling,
  reasonWords,
  polarity: { ...polarity, layers: polarityLayers },
  opinions: { ...opinions, network: opinionLayers },
};
