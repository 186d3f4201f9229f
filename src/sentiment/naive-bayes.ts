import { checkOptions, type Rules } from '../core/options.js';
import { compareStrings } from '../core/strings.js';
import { DEFAULT_LANGUAGE } from '../languages/default.js';
import type { Language } from '../languages/language.js';
import { A_LANGUAGE } from '../text/options.js';
import { bayesFeatures } from './bayes-features.js';
import { type LabelledText, trainBayes } from './bayes-training.js';
import { windowAround } from './mention.js';
import { passageProvider } from './passage-provider.js';
import type { BatchProvider } from './provider.js';
import { invalidModel, type ModelKind, savedWeights } from './saved-model.js';

/** A trained Naive Bayes model, as plain JSON. */
export interface SavedNaiveBayes {
  /** The version of this layout. */
  readonly format: 1;
  /** Tells it from other saved models. */
  readonly model: 'naive-bayes';
  /** The code of the language that it was trained in. */
  readonly language: string;
  /** For each word, bigram and trigram, the log of how much likelier it is in a positive text than in a negative. */
  readonly weights: Readonly<Record<string, number>>;
}

/** A provider that `JSON.stringify` saves. */
export interface NaiveBayes extends BatchProvider {
  /** The model, which {@link naiveBayes} loads again. */
  toJSON(): SavedNaiveBayes;
}

/** Options of {@link naiveBayes}. */
export interface NaiveBayesOptions {
  /** The language of the texts, or of the saved model. Default English. */
  readonly language?: Language;
}

const RULES: Rules<NaiveBayesOptions> = { language: A_LANGUAGE };
const KIND: ModelKind = {
  caller: 'naiveBayes',
  model: 'naive-bayes',
  material: 'an array of { text, label }',
  largestWeight: 100,
};

function load(saved: unknown, language: Language): Map<string, number> {
  const weights = savedWeights(KIND, saved, language);
  if (weights.size === 0) throw invalidModel(KIND, 'a model with no weights');
  return weights;
}

/**
 * The baseline of Badache et al. 2018: Naive Bayes over the five words on each side of a mention, with negation
 * marked and balanced, and adjective bigrams and trigrams. A mention's polarity is P(positive) - P(negative).
 *
 * @param source - Labelled texts to train on, or a saved model to load.
 * @example
 * const saved = JSON.stringify(naiveBayes(labelledTexts));
 * contradictionIntensity(reviews, { polarity: naiveBayes(JSON.parse(saved)) });
 */
export function naiveBayes(
  source: Iterable<LabelledText> | SavedNaiveBayes,
  options: NaiveBayesOptions = {},
): NaiveBayes {
  checkOptions('naiveBayes', options, RULES);
  const { language = DEFAULT_LANGUAGE } = options;
  const isTexts = typeof source === 'object' && source !== null && Symbol.iterator in source;
  const weights = isTexts ? trainBayes(source, options) : load(source, language);

  const provider = passageProvider('naive Bayes', {
    language,
    bind: (reader) => {
      const visitFeatures = bayesFeatures(reader);
      return (passage, from, to) => {
        let logOdds: number | undefined;
        visitFeatures(passage, windowAround(reader, passage, from, to), (feature, isNegated) => {
          const weight = weights.get(feature);
          if (weight !== undefined) logOdds = (logOdds ?? 0) + (isNegated ? -weight : weight);
        });
        return logOdds === undefined ? null : Math.tanh(logOdds / 2);
      };
    },
  });
  const toJSON = (): SavedNaiveBayes => ({
    format: 1,
    model: 'naive-bayes',
    language: language.code,
    weights: Object.fromEntries([...weights].sort(([first], [second]) => compareStrings(first, second))),
  });
  return { ...provider, toJSON };
}
