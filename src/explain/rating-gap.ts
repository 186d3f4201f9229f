import { NEUTRAL_BELOW, roundPolarity } from '../core/polarity.js';
import type { Opinion } from '../dispersion/types.js';
import type { RatingScale } from '../reviews/review.js';

function meanRating(opinions: readonly Opinion[], sign: number): number {
  let sum = 0;
  let count = 0;
  for (const { polarity, rating } of opinions) {
    if (rating === null || sign * polarity < NEUTRAL_BELOW) continue;
    sum += rating;
    count++;
  }
  return sum / count;
}

/** The mean rating of those in favour less that of those against, to six decimals; `null` if a side has no rating. */
export function ratingGapOf(opinions: readonly Opinion[], [worst, best]: RatingScale): number | null {
  const gap = ((meanRating(opinions, 1) - meanRating(opinions, -1)) * (best - worst)) / 2;
  return Number.isNaN(gap) ? null : roundPolarity(gap);
}
