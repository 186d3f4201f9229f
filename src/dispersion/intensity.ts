import { type Estimate, Z } from './estimate.js';
import { shareOfSplit, type Split, splitOfShare } from './split.js';

/** The size of a minority that earns half its split. It is the least that keeps one against one `very-low`. */
const HALF_CREDIT = 2;

/** The part of a split that counts as intensity, when its smaller side has this many opinions. */
export function credibility(minority: number): number {
  return minority / (minority + HALF_CREDIT);
}

/** The default measure: the split, held back where the minority is few, and Agresti and Coull's interval for it. */
export function estimateIntensity({ value: split, minority, effectiveSize }: Split): Estimate {
  if (effectiveSize === 0) return { value: 0, low: 0, high: 1 };
  const value = split * credibility(minority);
  const size = effectiveSize + Z ** 2;
  const share = (effectiveSize * shareOfSplit(split) + Z ** 2 / 2) / size;
  const margin = Z * Math.sqrt((share * (1 - share)) / size);
  return {
    value,
    low: Math.min(value, splitOfShare(Math.max(0, share - margin))),
    high: splitOfShare(Math.min(0.5, share + margin)),
  };
}
