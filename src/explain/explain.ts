import { findChange } from '../dispersion/change.js';
import { clusterPoints } from '../dispersion/clusters.js';
import { timelineOf } from '../dispersion/timeline.js';
import type { Level, Opinion } from '../dispersion/types.js';
import type { OpinionRow } from '../rows/row.js';
import { evidenceOf } from './quotes.js';
import type { Explanation } from './types.js';

/** Explains one resource's opinions on one aspect. `opinions` are its `rows` as points. */
export function explain(rows: readonly OpinionRow[], opinions: readonly Opinion[], level: Level): Explanation {
  const explanation: Explanation = { evidence: evidenceOf(rows), points: clusterPoints(opinions) };
  const timeline = timelineOf(opinions);
  const change = level === 'none' ? undefined : findChange(opinions);
  if (timeline) explanation.timeline = timeline;
  if (change) explanation.change = change;
  return explanation;
}
