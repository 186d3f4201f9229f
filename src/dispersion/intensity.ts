import { type Estimate, Z } from './estimate.js';
import { shareOfSplit, type Split, splitOfShare } from './split.js';

/** The number of opinions that get half their split. It is the least that keeps one against one `very-low`. */
const HALF_CREDIT = 4;

/** The part of their split that this many opinions are given as intensity. */
export function credibility(opinions: number): number {
  return opinions / (opinions + HALF_CREDIT);
}

/** The default measure: the split, held back where opinions are few, and Wilson's interval for the minority's share. */
export function estimateIntensity({ value: split, opinions, effectiveSize: size }: Split): Estimate {
  if (opinions === 0) return { value: 0, low: 0, high: 1 };
  const value = split * credibility(opinions);
  const share = shareOfSplit(split);
  const center = (size * share + Z ** 2 / 2) / (size + Z ** 2);
  const margin = (Z * Math.sqrt(size * share * (1 - share) + Z ** 2 / 4)) / (size + Z ** 2);
  return {
    value,
    low: Math.min(value, splitOfShare(Math.max(0, center - margin))),
    high: splitOfShare(Math.min(0.5, center + margin)),
  };
}
