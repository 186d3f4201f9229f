/**
 * Sentiment providers to use in place of the built-in model, and a check for your own.
 *
 * @module sentiment
 */
export {
  checkProvider,
  type CheckProviderOptions,
  type ProviderCheck,
  type ProviderProblem,
} from './check-provider.js';
export type { Probes } from '../languages/probes.js';
export type { LabelledText } from './bayes-training.js';
export { fitPolarity, type FittedPolarity, type SavedFittedPolarity } from './fit-polarity.js';
export { lexiconPolarity, type LexiconPolarityOptions } from './lexicon-polarity.js';
export { type NaiveBayes, naiveBayes, type NaiveBayesOptions, type SavedNaiveBayes } from './naive-bayes.js';
export type {
  AsyncPolarityProvider,
  BatchProvider,
  Mention,
  Polarity,
  PolarityProvider,
  ScoreOptions,
} from './provider.js';
export { parseSentiWordNet } from './sentiwordnet.js';
export type { ShifterRule, ShifterTable } from './shifter-table.js';
