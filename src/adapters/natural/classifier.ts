import { ContradictionError } from '../../core/error.js';
import { digest } from '../../core/hash.js';
import { checkOptions } from '../../core/options.js';
import { DEFAULT_LANGUAGE } from '../../languages/default.js';
import type { BatchProvider, Mention } from '../../sentiment/provider.js';
import { excerptOf } from '../classifiers/excerpt.js';
import { expectedPolarity, labelPolarities, type LabelScore } from '../classifiers/labels.js';
import { uniqueName, withLabels } from '../classifiers/cache-keys.js';
import { CLASSIFIER_RULES, type ClassifierOptions } from '../classifiers/options.js';

/** What is used of natural's `BayesClassifier` or `LogisticRegressionClassifier`. */
export interface NaturalClassifier {
  /** Every label, with a number in proportion to its probability. */
  getClassifications(text: string): readonly {
    /** The class. */
    readonly label: string;
    /** Its weight. */
    readonly value: number;
  }[];
}

/** Past a few hundred words, natural's product of probabilities is 0 for every label. */
const REACH_CHARACTERS = 400;

function scoresOf(classifier: NaturalClassifier, text: string): LabelScore[] {
  return classifier.getClassifications(text).map(({ label, value }) => ({ label: String(label), score: value }));
}

/** The scores of a text with no known word. */
function priorOf(classifier: NaturalClassifier): LabelScore[] {
  let cause: unknown;
  try {
    const prior = scoresOf(classifier, '');
    if (prior.length > 1) return prior;
  } catch (error) {
    cause = error;
  }
  throw new ContradictionError(
    'invalid-model',
    'The classifier given to naturalPolarity is not trained. Add documents with two or more labels, then call train().',
    { cause },
  );
}

export function classifierProvider(classifier: NaturalClassifier, options: ClassifierOptions): BatchProvider {
  checkOptions('naturalPolarity', options, CLASSIFIER_RULES);
  const { excerpt = 'clause', language = DEFAULT_LANGUAGE, labels } = options;
  const prior = priorOf(classifier);
  const labelNames = prior.map(({ label }) => label);
  labelPolarities(labelNames, labels);
  // What natural saves of a classifier tells it from any other.
  const { classifier: weights, features } = classifier as { classifier?: unknown; features?: unknown };
  const name =
    options.name ?? `natural classifier ${weights ? digest(JSON.stringify([weights, features])) : uniqueName()}`;
  const excerptFor = (mention: Mention): string => excerptOf(mention, excerpt, language, REACH_CHARACTERS);
  return {
    name,
    key: (mention) => withLabels(excerptFor(mention), labels),
    score: (mentions) =>
      mentions.map((mention) => {
        const scores = scoresOf(classifier, excerptFor(mention));
        const isUnmoved = scores.every(({ score }, index) => score === prior[index]?.score);
        return isUnmoved ? null : expectedPolarity(scores, labels);
      }),
  };
}
