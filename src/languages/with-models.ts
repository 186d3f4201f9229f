import type { Language } from './language.js';
import type { OpinionVocabulary, PolarityVocabulary } from './model-weights.js';
import network from './networks/opinions.weights.json';
import layers from './networks/polarity.weights.json';

/** Joins a language's vocabularies to the networks that all share. Mark the call pure, so that bundlers can drop it. */
export function withModels(language: Language, polarity: PolarityVocabulary, opinions: OpinionVocabulary): Language {
  return { ...language, polarity: { ...polarity, layers }, opinions: { ...opinions, network } };
}
