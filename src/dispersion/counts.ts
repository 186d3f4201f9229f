import { NEUTRAL_BELOW } from '../core/polarity.js';
import type { Counts, Opinion } from './types.js';

export function countSides(opinions: readonly Pick<Opinion, 'polarity'>[]): Counts {
  let positive = 0;
  let negative = 0;
  for (const { polarity } of opinions) {
    if (polarity >= NEUTRAL_BELOW) positive++;
    else if (polarity <= -NEUTRAL_BELOW) negative++;
  }
  return { positive, negative, neutral: opinions.length - positive - negative };
}

/** How many take a side. */
export function sided({ positive, negative }: Counts): number {
  return positive + negative;
}

export function total(counts: Counts): number {
  return sided(counts) + counts.neutral;
}

/** Of those who take a side, the share that take this one. */
export function shareOf(counts: Counts, side: 'positive' | 'negative'): number {
  return counts[side] / (sided(counts) || 1);
}
