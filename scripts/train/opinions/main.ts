import { english } from '../../../src/languages/english/index.js';
import { french } from '../../../src/languages/french/index.js';
import { german } from '../../../src/languages/german/index.js';
import { italian } from '../../../src/languages/italian/index.js';
import { portuguese } from '../../../src/languages/portuguese/index.js';
import { spanish } from '../../../src/languages/spanish/index.js';
import { openData } from '../../support/data.js';
import { writeWeights } from '../../support/weights.js';
import type { ModelledLanguage } from './examples.js';
import { storeLayers, storeVocabularies } from './store.js';
import { meaningSteps, prepare } from './subject.js';
import { train } from './train.js';

const PASSES = 12;

const data = openData('training the opinion model', process.argv[2]);
const languages = [english, french, spanish, german, italian, portuguese] as ModelledLanguage[];
const steps = meaningSteps(data, english.code);
const subjects = prepare(data, languages, steps);
const trained = train(subjects, { passes: PASSES, seed: 2 });
writeWeights('networks', 'opinions', storeLayers(trained, steps));
storeVocabularies(trained, subjects, steps).forEach((vocabulary, number) => {
  writeWeights(languages[number].name.toLowerCase(), 'opinions', vocabulary);
});
