import { findChange } from '../dispersion/change.js';
import { clusterPoints } from '../dispersion/clusters.js';
import { explain } from '../explain/explain.js';
import { toCamp } from '../explain/opposites.js';
import { ratingGapOf } from '../explain/rating-gap.js';
import type { Finding } from './findings.js';
import type { RankSettings } from './options.js';
import type { Contradiction } from './report.js';

/** All but its segments, which depend on the resource's other findings. */
export function toContradiction(finding: Finding, { ratingScale }: RankSettings): Contradiction {
  const { group, rows, opinions, assessment, opposites } = finding;
  const { resource, aspect, period } = group;
  const found: Contradiction = {
    resource,
    aspect,
    ...assessment,
    ratingGap: ratingGapOf(opinions, ratingScale),
    ...explain(rows, opinions),
    points: clusterPoints(opinions),
  };
  const change = assessment.level === 'none' ? undefined : findChange(opinions);
  if (opposites) found.opposites = [toCamp(opposites[0]), toCamp(opposites[1])];
  if (change) found.change = change;
  if (period) found.period = { ...period };
  return found;
}
