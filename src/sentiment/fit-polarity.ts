import { ContradictionError, show } from '../core/error.js';
import { numbering } from '../core/numbering.js';
import { checkOptions } from '../core/options.js';
import { DEFAULT_LANGUAGE } from '../languages/default.js';
import type { Language } from '../languages/language.js';
import { modelSpelling } from '../opinions/word-index.js';
import { admitReviews } from '../reviews/admit.js';
import { FIVE_STARS, rescale } from '../reviews/rating.js';
import type { Review } from '../reviews/review.js';
import { createAnalyzer, readerFor } from '../text/corpus.js';
import { checkLanguage } from '../text/language-shares.js';
import { CORPUS_RULES, type CorpusOptions } from '../text/options.js';
import { type Passage, SENTENCE_START, sentenceEnd } from '../text/passage.js';
import { Tag } from '../text/tags.js';
import { CallColumn } from '../text/word-columns.js';
import { builtInScorer } from './built-in.js';
import { fittedScorer, isPause } from './fit/scorer.js';
import { learnWeights, PAUSE, type RatedWords } from './fit/training.js';
import { passageProvider, type SpanScorer } from './passage-provider.js';
import type { BatchProvider } from './provider.js';
import { invalidModel, type ModelKind, savedWeights } from './saved-model.js';

/** What {@link fitPolarity} learned, as plain JSON. */
export interface SavedFittedPolarity {
  /** The version of this layout. */
  readonly format: 1;
  /** Tells it from other saved models. */
  readonly model: 'fitted-polarity';
  /** The code of the language that it was fitted in. */
  readonly language: string;
  /** Whether the weights correct the language's built-in model, or stand alone. */
  readonly adapts: boolean;
  /** How many reviews it learned from: all but the unrated ones and those that the main call skips. */
  readonly reviewCount: number;
  /** For each word and pair of words, without accents, how much it tells of a good rating. */
  readonly weights: Readonly<Record<string, number>>;
}

/** A provider that `JSON.stringify` saves. */
export interface FittedPolarity extends BatchProvider {
  /** The model, which {@link fitPolarity} loads again. */
  toJSON(): SavedFittedPolarity;
}

const MIN_REVIEWS_A_SIDE = 10;
const KIND: ModelKind = {
  caller: 'fitPolarity',
  model: 'fitted-polarity',
  material: 'an array of rated reviews',
  largestWeight: 10_000,
};

/** The sum of each sentence's mean polarity at its nouns, damped for a long review. */
function readingOf(passages: readonly Passage[], score: SpanScorer): number {
  let sum = 0;
  let sentences = 0;
  for (const passage of passages) {
    for (let from = passage.from, to; from < passage.to; from = to, sentences++) {
      to = sentenceEnd(passage, from);
      const nouns = [];
      for (let token = from; token < to; token++) if (passage.tokens.tags[token] === Tag.NOUN) nouns.push(token);
      if (nouns.length === 0) nouns.push(from);
      for (const noun of nouns) sum += (score(passage, noun, noun + 1) ?? 0) / nouns.length;
    }
  }
  return sum / Math.sqrt(sentences);
}

function requireBothSides(reviews: readonly RatedWords[], [worst, best]: readonly [number, number]): void {
  const [low, high] = [-1, 1].map((side) => reviews.filter(({ rating }) => side * rating > 0).length);
  if (Math.min(low, high) >= MIN_REVIEWS_A_SIDE) return;
  throw new ContradictionError(
    'not-enough-data',
    `fitPolarity got ${low} reviews rated under ${(worst + best) / 2} and ${high} rated over it. Pass at least ` +
      `${MIN_REVIEWS_A_SIDE} of each, and check ratingScale; a few hundred of each make a useful model.`,
  );
}

function fit(input: Iterable<Review>, options: CorpusOptions): SavedFittedPolarity {
  const { ratingScale = FIVE_STARS } = options;
  const reader = readerFor(options);
  const { language, vocabulary } = reader;
  const score = language.polarity && builtInScorer(reader);
  const spellings = numbering<string>();
  const idsByWord = new CallColumn(vocabulary, (word) => {
    const spelling = modelSpelling(vocabulary.spelling(word));
    return isPause(spelling) || /^$| /.test(spelling) ? PAUSE : spellings.numberOf(spelling);
  });
  const reviews: RatedWords[] = [];
  const analyze = createAnalyzer([reader], true);
  const verdicts = admitReviews(input, ratingScale).reviews.map((review) => {
    const { passages, verdict, skipReason } = analyze(review);
    if (review.rating === null || skipReason) return { verdict };
    const words: number[] = [];
    for (const { tokens, from, to } of passages) {
      for (let token = from; token < to; token++) {
        if (tokens.flags[token] & SENTENCE_START) words.push(PAUSE);
        words.push(idsByWord.at(tokens.words[token]));
      }
    }
    reviews.push({
      contentHash: review.contentHash,
      words: Int32Array.from(words),
      rating: rescale(review.rating, ratingScale),
      reading: score ? readingOf(passages, score) : 0,
    });
    return { verdict };
  });
  checkLanguage(verdicts, options);
  requireBothSides(reviews, ratingScale);
  reviews.sort((first, second) => first.contentHash - second.contentHash || first.reading - second.reading);
  return {
    format: 1,
    model: 'fitted-polarity',
    language: language.code,
    adapts: score !== undefined,
    reviewCount: reviews.length,
    weights: Object.fromEntries(learnWeights(reviews, spellings.values, score !== undefined)),
  };
}

function load(saved: SavedFittedPolarity, language: Language): SavedFittedPolarity {
  const weights = Object.fromEntries(savedWeights(KIND, saved, language));
  const { format, model, adapts, reviewCount } = saved;
  if (typeof adapts !== 'boolean' || typeof reviewCount !== 'number') {
    throw invalidModel(KIND, `a model whose adapts is ${show(adapts)} and whose reviewCount is ${show(reviewCount)}`);
  }
  if (adapts && !language.polarity) {
    const fault = `a model that adapts a built-in one, which this ${language.name} lacks`;
    throw invalidModel(KIND, fault, 'Pass the language that it was fitted with');
  }
  return { format, model, language: language.code, adapts, reviewCount, weights };
}

/**
 * Learns a sentiment model from star ratings alone. In a language with a built-in model it learns what that model
 * misses in your domain; in any other, such as `{ code: 'nl', name: 'Dutch' }`, it learns from nothing.
 *
 * @param source - Rated reviews to learn from, or a saved model to load.
 * @example
 * const saved = JSON.stringify(fitPolarity(lastYearsReviews));
 * contradictionIntensity(reviews, { polarity: fitPolarity(JSON.parse(saved)) });
 */
export function fitPolarity(
  source: Iterable<Review> | SavedFittedPolarity,
  options: CorpusOptions = {},
): FittedPolarity {
  checkOptions('fitPolarity', options, CORPUS_RULES);
  const { language = DEFAULT_LANGUAGE } = options;
  const isReviews = typeof source === 'object' && source !== null && Symbol.iterator in source;
  const saved = isReviews ? fit(source, options) : load(source, language);
  const bind = fittedScorer(new Map(Object.entries(saved.weights)), saved.adapts);
  return { ...passageProvider(`fitted ${language.name}`, { language, bind }), toJSON: () => saved };
}
