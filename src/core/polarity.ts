/** A polarity smaller than this in size counts as neutral. */
export const NEUTRAL_BELOW = 0.2;

/** Where an opinion stands. */
export type Side = 'positive' | 'negative' | 'neutral';

export function sideOf(polarity: number): Side {
  if (polarity >= NEUTRAL_BELOW) return 'positive';
  return polarity <= -NEUTRAL_BELOW ? 'negative' : 'neutral';
}

/** Polarities are kept as whole millionths, whose sums are exact and so the same in any order. */
export const POLARITY_STEPS = 1e6;

/** To the nearest millionth. Adding 0 turns -0, which JSON cannot hold, into 0. */
export function roundPolarity(polarity: number): number {
  return Math.round(polarity * POLARITY_STEPS) / POLARITY_STEPS + 0;
}

/** Whether a value is a number from -1 to 1, or `null` for no evidence. */
export function isPolarity(value: unknown): value is number | null {
  return value === null || (typeof value === 'number' && Math.abs(value) <= 1);
}
