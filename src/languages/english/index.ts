import type { Language } from '../language.js';
import opinionLayers from '../networks/opinions.weights.json';
import polarityLayers from '../networks/polarity.weights.json';
import { grammar } from './grammar.js';
import lexicon from './lexicon.weights.json';
import opinions from './opinions.weights.json';
import polarity from './polarity.weights.json';
import { reasonWords } from './reason-words.js';
import { singular, spelling } from './spelling.js';
import tagger from './tagger.weights.json';

/** English, for the `language` option. */
export const english: Language = {
  code: 'en',
  name: 'English',
  spelling,
  singular,
  tagger,
  grammar,
  lexicon,
  polarity: { ...polarity, layers: polarityLayers },
  opinions: { ...opinions, network: opinionLayers },
  reasonWords,
};
