import type { Level } from './types.js';

type CutOffs = Readonly<Record<'low' | 'strong' | 'very-strong', number>>;

/** The lowest `intensity` that passes the gate: the split of a minority of one in forty. */
export const LISTED_FROM = 0.0975;

/** The lowest `intensity` of each level above `very-low`: the splits of minorities of one, two and three in ten. */
export const LEVEL_CUT_OFFS: Readonly<Record<'low' | 'strong' | 'very-strong', number>> = {
  low: 0.36,
  strong: 0.64,
  'very-strong': 0.84,
};

/** For the other measures, whose values stand for no share of reviewers. */
export const OTHER_CUT_OFFS: CutOffs = { low: 0.4, strong: 0.6, 'very-strong': 0.75 };

/** The level of a contradiction that has passed the gate. */
export function levelOf(intensity: number, cutOffs: CutOffs): Level {
  if (intensity >= cutOffs['very-strong']) return 'very-strong';
  if (intensity >= cutOffs.strong) return 'strong';
  return intensity >= cutOffs.low ? 'low' : 'very-low';
}
