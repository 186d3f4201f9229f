/** A measure's value, with the bounds of its 90% interval. All lie in [0, 1]. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The normal quantile that leaves 5% on each side. */
export const Z = 1.645;

/** `center` is what `value` would be if it were not held back for want of opinions. */
export function estimateOf(value: number, standardError: number, center: number = value): Estimate {
  const margin = Z * standardError;
  return {
    value,
    low: Math.min(value, Math.max(0, center - margin)),
    high: Math.max(value, Math.min(1, center + margin)),
  };
}

/** A sample may have missed the dissenters altogether, so one more item is given this influence. */
const UNSEEN_INFLUENCE = 0.6;

/** The delta method: `influence` says how far one item pulls the measure. */
export function standardError<Item>(items: readonly Item[], influence: (item: Item) => number): number {
  let squares = UNSEEN_INFLUENCE ** 2;
  for (const item of items) squares += influence(item) ** 2;
  return Math.sqrt(squares) / items.length;
}
