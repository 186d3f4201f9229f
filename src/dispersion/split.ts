import { NEUTRAL_BELOW } from '../core/polarity.js';
import fitted from './intensity.weights.json';
import type { Point } from './types.js';

/** The constants that `npm run train:intensity` fits. */
export interface SplitModel {
  /** Added to the log odds that an opinion is its reviewer's verdict. */
  readonly bias: number;
  /** Added to them by the most extreme rating on the opinion's side, and taken away by the opposite one. */
  readonly ratingSlope: number;
  /** How much of an opinion turns up on the other side, for each unit by which it falls short of certainty. */
  readonly misreading: number;
}

/** How evenly the opinions that take a side are split. */
export interface Split {
  /** 4θ(1 - θ) for a minority's share θ: 0 if one side is empty, 1 if they are equal. */
  readonly value: number;
  /** How many opinions the smaller side has. */
  readonly minority: number;
  /** How many opinions of equal weight would be as informative (Kish's effective sample size). */
  readonly effectiveSize: number;
}

/** The split of a population in which the smaller side has this share. */
export function splitOfShare(share: number): number {
  return 4 * share * (1 - share);
}

/** The inverse of {@link splitOfShare}. */
export function shareOfSplit(split: number): number {
  return (1 - Math.sqrt(1 - split)) / 2;
}

/**
 * The split of the opinions, each weighted by the chance that it is its reviewer's verdict. Ratings move it only
 * within what the words show: no lower than the split of sure opinions, no higher than that of the counts.
 */
export function estimateSplit(opinions: readonly Point[], model: SplitModel = fitted): Split {
  const sided = opinions.filter(({ polarity }) => Math.abs(polarity) >= NEUTRAL_BELOW);
  if (sided.length === 0) return { value: 0, minority: 0, effectiveSize: 0 };

  const verdicts = sumSides(sided, (opinion) => verdictChance(opinion, model), model.misreading);
  const words = sumSides(sided, ({ polarity }) => Math.abs(polarity), model.misreading);
  const counts = sumSides(sided, () => 1, 0);
  const weighted = balance(verdicts, verdicts.positive + verdicts.negative);
  const value = Math.min(1, balance(counts, sided.length), Math.max(weighted, balance(words, sided.length)));
  const { effectiveSize } = verdicts;
  return { value, minority: Math.min(counts.positive, counts.negative), effectiveSize };
}

/** The size of the polarity, with its odds moved by the rating. An exact label stays at 1. */
function verdictChance({ polarity, rating }: Point, { bias, ratingSlope }: SplitModel): number {
  const confidence = Math.abs(polarity);
  const support = confidence * Math.exp(bias + ratingSlope * Math.sign(polarity) * (rating ?? 0));
  return support / (support + (1 - confidence));
}

interface Sides {
  readonly positive: number;
  readonly negative: number;
  readonly effectiveSize: number;
}

/** Each side's total weight, less what misreading the other side would put there. */
function sumSides(sided: readonly Point[], weightOf: (opinion: Point) => number, misreading: number): Sides {
  let positive = 0;
  let negative = 0;
  let weights = 0;
  let squares = 0;
  for (const opinion of sided) {
    const weight = weightOf(opinion);
    const allowance = weight * misreading * (1 - Math.abs(opinion.polarity));
    positive += opinion.polarity > 0 ? weight : -allowance;
    negative += opinion.polarity < 0 ? weight : -allowance;
    weights += weight;
    squares += weight * weight;
  }
  return { positive: Math.max(0, positive), negative: Math.max(0, negative), effectiveSize: weights ** 2 / squares };
}

function balance({ positive, negative }: Sides, total: number): number {
  return (4 * positive * negative) / (total * total);
}
