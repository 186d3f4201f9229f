import { NEUTRAL_BELOW } from '../core/polarity.js';
import { timelineOf } from '../dispersion/timeline.js';
import type { Opinion } from '../dispersion/types.js';
import type { OpinionRow } from '../rows/row.js';
import { bestQuotes } from './quotes.js';
import { reasonsOf } from './reasons.js';
import type { Explanation } from './types.js';

/** Explains one resource's opinions on one aspect. `opinions` are its `rows` as points. */
export function explain(rows: readonly OpinionRow[], opinions: readonly Opinion[]): Explanation {
  const positive = rows.filter(({ polarity }) => (polarity ?? 0) >= NEUTRAL_BELOW);
  const negative = rows.filter(({ polarity }) => (polarity ?? 0) <= -NEUTRAL_BELOW);
  const explanation: Explanation = {
    evidence: { positive: bestQuotes(positive), negative: bestQuotes(negative) },
    reasons: { positive: reasonsOf(positive), negative: reasonsOf(negative) },
  };
  const timeline = timelineOf(opinions);
  if (timeline) explanation.timeline = timeline;
  return explanation;
}
