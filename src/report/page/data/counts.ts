import type { Side } from '../../../core/polarity.js';
import type { Counts } from '../../../dispersion/types.js';

export const TAKEN_SIDES = ['positive', 'negative'] as const;

export function sumCounts(parts: readonly { readonly counts: Counts }[]): Counts {
  const sum = (side: Side): number => parts.reduce((total, { counts }) => total + counts[side], 0);
  return { positive: sum('positive'), neutral: sum('neutral'), negative: sum('negative') };
}

/** A copy, with the highest score first and equals in their order. */
export function highestFirst<Entry>(entries: readonly Entry[], scoreOf: (entry: Entry) => number): Entry[] {
  return entries
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .sort((first, second) => second.score - first.score)
    .map(({ entry }) => entry);
}
