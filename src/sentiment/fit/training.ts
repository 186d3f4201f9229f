import { ContradictionError } from '../../core/error.js';
import { mix } from '../../core/hash.js';
import { numbering } from '../../core/numbering.js';
import { compareStrings } from '../../core/strings.js';
import { logistic } from '../../opinions/linear.js';
import { PAIR_REACH } from './scorer.js';

const MIN_REVIEWS_A_FEATURE = 3;
/** Only a word in this share of the reviews, as a negator is, pairs with words beyond the next one. */
const COMMON_SHARE = 0.02;
const MOST_FEATURES = 10_000_000;
const PASSES = 4;
const RATE = 0.5;
/** Keeps the steps of a feature that few reviews have small. */
const INERTIA = 0.05;
const SMOOTHING = 0.6;
/** The part of its likelihood ratio that a feature keeps even where others explain the same ratings. */
const PRIOR_ALONE = 2;
const PRIOR_BESIDE_MODEL = 0.5;
const SMALLEST_WEIGHT = 0.02;

/** Marks a pause among a review's words, which no pair crosses. */
export const PAUSE = -1;

/** A rated review, ready to learn from. */
export interface RatedWords {
  /** Orders the reviews by their content alone. */
  readonly contentHash: number;
  /** Indexes into the list of spellings, or `PAUSE`. */
  readonly words: Int32Array;
  /** From -1 to 1. */
  readonly rating: number;
  /** What the built-in model makes of the whole text, or 0. */
  readonly reading: number;
}

/** Each review's features, once each, with the features' keys: a word, or `(first + 1) × words + second` for a pair. */
function findFeatures(reviews: readonly RatedWords[], wordCount: number): { rows: Int32Array[]; keys: number[] } {
  const uses = new Int32Array(wordCount);
  for (const { words } of reviews) for (const word of new Set(words)) if (word !== PAUSE) uses[word]++;
  const features = numbering<number>();
  const rows = reviews.map(({ words }) => {
    const keys = new Set<number>();
    words.forEach((word, position) => {
      if (word === PAUSE || uses[word] < MIN_REVIEWS_A_FEATURE) return;
      keys.add(word);
      for (let gap = 1; gap <= Math.min(position, PAIR_REACH) && words[position - gap] !== PAUSE; gap++) {
        const first = words[position - gap];
        const needed = gap === 1 ? MIN_REVIEWS_A_FEATURE : COMMON_SHARE * reviews.length;
        if (uses[first] >= needed) keys.add((first + 1) * wordCount + word);
      }
    });
    if (features.values.length + keys.size > MOST_FEATURES) {
      throw new ContradictionError(
        'limit-exceeded',
        `The reviews given to fitPolarity hold over ${MOST_FEATURES} distinct words and pairs. Fit it on a sample.`,
      );
    }
    return Int32Array.from([...keys], features.numberOf);
  });
  const counts = new Int32Array(features.values.length);
  for (const row of rows) for (const id of row) counts[id]++;
  return { rows: rows.map((row) => row.filter((id) => counts[id] >= MIN_REVIEWS_A_FEATURE)), keys: features.values };
}

/** The log of how much likelier each feature is in a good review than in a bad one, smoothed towards 0. */
function likelihoodRatios(reviews: readonly RatedWords[], rows: readonly Int32Array[], count: number): Float64Array {
  const [good, bad] = [new Float64Array(count), new Float64Array(count)];
  let goodTotal = 0;
  let badTotal = 0;
  reviews.forEach(({ rating }, review) => {
    const side = rating > 0 ? good : bad;
    for (const feature of rows[review]) side[feature] += Math.abs(rating);
    if (rating > 0) goodTotal += rating * rows[review].length;
    else badTotal -= rating * rows[review].length;
  });
  const goodOdds = (goodTotal + 1) / (badTotal + 1);
  const [goodShare, badShare] = [Math.min(1, 1 / goodOdds), Math.min(1, goodOdds)];
  return good.map((uses, feature) => Math.log((goodShare * uses + SMOOTHING) / (badShare * bad[feature] + SMOOTHING)));
}

/**
 * Logistic regression of the ratings on words and pairs of words, by Adagrad, with both sides weighing the same.
 * Each feature is scaled by its likelihood ratio (Wang and Manning 2012), which silences words that take no side.
 * The built-in model's reading is an input too, so the weights take up only what that model misses.
 */
export function learnWeights(
  reviews: readonly RatedWords[],
  spellings: readonly string[],
  adapts: boolean,
): Map<string, number> {
  const { rows, keys } = findFeatures(reviews, spellings.length);
  const ratios = likelihoodRatios(reviews, rows, keys.length);
  const goodShare = reviews.reduce((sum, { rating }) => sum + (1 + rating) / 2, 0) / reviews.length;
  const [bias, trust] = [keys.length, keys.length + 1];
  const weights = new Float64Array(keys.length + 2);
  const squares = new Float64Array(keys.length + 2).fill(INERTIA);
  const step = (feature: number, gradient: number): void => {
    weights[feature] -= (RATE * gradient) / Math.sqrt((squares[feature] += gradient * gradient));
  };
  weights[trust] = 1;
  for (let pass = 0; pass < PASSES; pass++) {
    const places = reviews.map(({ contentHash }) => mix(contentHash, pass));
    const order = [...reviews.keys()].sort((first, second) => places[first] - places[second]);
    for (const review of order) {
      const { rating, reading } = reviews[review];
      const row = rows[review];
      const size = 1 / Math.sqrt(row.length + 1);
      let logit = weights[bias] + weights[trust] * reading;
      for (const feature of row) logit += size * ratios[feature] * weights[feature];
      const chance = logistic(logit);
      const error = ((chance - 1) * (1 + rating)) / (4 * goodShare) + (chance * (1 - rating)) / (4 * (1 - goodShare));
      step(bias, error);
      step(trust, error * reading);
      for (const feature of row) step(feature, error * size * ratios[feature]);
    }
  }
  const name = (key: number): string => {
    const first = Math.floor(key / spellings.length) - 1;
    return (first < 0 ? '' : `${spellings[first]} `) + spellings[key % spellings.length];
  };
  const entries = keys.flatMap((key, id) => {
    // A feature that was too rare to keep was never stepped.
    const weight =
      squares[id] === INERTIA
        ? 0
        : ratios[id] * ((adapts ? PRIOR_BESIDE_MODEL : PRIOR_ALONE) + Math.max(0, weights[id]));
    return Math.abs(weight) < SMALLEST_WEIGHT ? [] : [[name(key), Math.round(100 * weight) / 100] as const];
  });
  return new Map(entries.sort(([first], [second]) => compareStrings(first, second)));
}
