/**
 * Other languages and trained classifiers, through the optional package natural.
 *
 * @module natural
 */
export type { Excerpt } from '../classifiers/excerpt.js';
export type { LabelPolarities } from '../classifiers/labels.js';
export type { ClassifierOptions } from '../classifiers/options.js';
export type { NaturalClassifier } from './classifier.js';
export { naturalLanguage } from './language.js';
export type { NaturalLanguageCode, NaturalLexiconName } from '../../languages/natural-languages.js';
export { type NaturalLexiconOptions, naturalPolarity } from './polarity.js';
