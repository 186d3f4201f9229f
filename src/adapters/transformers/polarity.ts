import { ContradictionError, show } from '../../core/error.js';
import { A_BOOLEAN, checkOptions, integerFrom, isRecord, type Rules } from '../../core/options.js';
import { DEFAULT_LANGUAGE } from '../../languages/default.js';
import type { BatchProvider, Mention, Polarity } from '../../sentiment/provider.js';
import { uniqueName, withLabels } from '../classifiers/cache-keys.js';
import { excerptOf } from '../classifiers/excerpt.js';
import { expectedPolarity, labelPolarities, type LabelScore } from '../classifiers/labels.js';
import { CLASSIFIER_RULES, type ClassifierOptions } from '../classifiers/options.js';
import { pairClassifier } from './pairs.js';

/** What is used of a transformers.js `text-classification` pipeline. */
export interface TextClassifier {
  /** Gives, for each text, every label with its probability. */
  (texts: string[], options: { top_k: null }): PromiseLike<unknown>;
  /** Measures texts against the model's limit. Without it, each byte is taken to be a token. */
  readonly tokenizer?: {
    /** The most tokens that the model reads. */
    readonly model_max_length?: number;
    /** A text's token ids. */
    encode(text: string): ArrayLike<unknown>;
  };
  /** The model. */
  readonly model?: {
    /** Its config.json, with its name and labels. */
    readonly config?: object;
  };
}

/** Options of {@link transformersPolarity}. */
export interface TransformersPolarityOptions extends ClassifierOptions {
  /** The most tokens to show the model. Default the tokenizer's limit, or 512 if it states none. */
  readonly maxTokens?: number;
  /**
   * Whether the model reads a pair of a text and an aspect. It is then shown the `'sentence'` by default.
   * Default `true` if the model's name holds "absa" or "aspect".
   */
  readonly aspectAware?: boolean;
}

const RULES: Rules<TransformersPolarityOptions> = {
  ...CLASSIFIER_RULES,
  maxTokens: /* @__PURE__ */ integerFrom(8),
  aspectAware: A_BOOLEAN,
};

const USUAL_LIMIT = 512;
/** Tokenizers with no limit state a huge number. */
const LARGEST_REAL_LIMIT = 1e6;
/** More characters than a token has on average, so that the first cut is never too short. */
const CHARACTERS_A_TOKEN = 8;

function tokenLimit({ tokenizer }: TextClassifier, maxTokens?: number): number {
  const stated = tokenizer?.model_max_length ?? Infinity;
  return stated <= LARGEST_REAL_LIMIT ? Math.min(stated, maxTokens ?? stated) : (maxTokens ?? USUAL_LIMIT);
}

function isLabelScores(value: unknown): value is LabelScore[] {
  const isScore = (item: unknown): boolean =>
    isRecord(item) && typeof item.label === 'string' && typeof item.score === 'number' && item.score >= 0;
  return Array.isArray(value) && value.length > 1 && value.every(isScore);
}

/**
 * A provider for `contradictionIntensityAsync`, over a transformers.js `text-classification` pipeline with two
 * classes, three, or stars. A mention's polarity is the mean of the labels' polarities, weighted by probability.
 * An excerpt that is too long for the model is cut on both sides, so that the mention stays in it.
 * An aspect-aware model is given the aspect as the second text of a pair.
 *
 * @example
 * const classifier = await pipeline('text-classification', 'Xenova/distilbert-base-uncased-finetuned-sst-2-english');
 * await contradictionIntensityAsync(reviews, { polarity: transformersPolarity(classifier) });
 */
export function transformersPolarity(
  classifier: TextClassifier,
  options: TransformersPolarityOptions = {},
): BatchProvider<Promise<Polarity[]>> {
  if (typeof classifier !== 'function') {
    throw new ContradictionError(
      'invalid-input',
      `transformersPolarity got ${show(classifier)}. Pass the result of await pipeline('text-classification', model).`,
    );
  }
  checkOptions('transformersPolarity', options, RULES);
  const config: Record<string, unknown> = { ...classifier.model?.config };
  const model = String(config._name_or_path ?? '');
  const { aspectAware = /absa|aspect/i.test(model), language = DEFAULT_LANGUAGE, labels } = options;
  const { excerpt = aspectAware ? 'sentence' : 'clause' } = options;
  const classifyPairs = aspectAware ? pairClassifier(classifier) : undefined;
  if (isRecord(config.id2label)) labelPolarities(Object.values(config.id2label).map(String), labels);
  const limit = tokenLimit(classifier, options.maxTokens);
  const countTokens = (text: string): number => (classifier.tokenizer ?? new TextEncoder()).encode(text).length;

  // The pipeline itself would cut off the end, where the mention may be.
  const fitted = (mention: Mention): string => {
    for (let reach = limit * CHARACTERS_A_TOKEN; ;) {
      const text = excerptOf(mention, excerpt, language, reach);
      const count = countTokens(text) + (aspectAware ? countTokens(mention.aspect) : 0);
      if (count <= limit || reach === 0) return text;
      reach = Math.floor(Math.min(reach, text.length) * Math.min(0.9, Math.max(0.5, limit / count)));
    }
  };

  const score = async (mentions: readonly Mention[]): Promise<Polarity[]> => {
    if (mentions.length === 0) return [];
    const [texts, aspects] = [mentions.map(fitted), mentions.map(({ aspect }) => aspect)];
    const answers = await (classifyPairs ? classifyPairs(texts, aspects) : classifier(texts, { top_k: null }));
    if (Array.isArray(answers) && answers.every(isLabelScores)) {
      return answers.map((scores) => expectedPolarity(scores, labels));
    }
    throw new ContradictionError(
      'provider-invalid',
      'The pipeline did not give two or more labels with scores for each text. ' +
        "Use a sentiment model's 'text-classification' pipeline from @huggingface/transformers 3 or later.",
    );
  };
  // Two models that were fine-tuned from one base can have the same config, name and all.
  const name = options.name ?? `${model || 'transformer'} ${uniqueName()}`;
  const key = (mention: Mention): string =>
    withLabels(aspectAware ? JSON.stringify([fitted(mention), mention.aspect]) : fitted(mention), labels);
  return { name, score, key };
}
