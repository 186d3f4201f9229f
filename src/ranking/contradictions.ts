import { findChange } from '../dispersion/change.js';
import { clusterPoints } from '../dispersion/clusters.js';
import { LEVELS } from '../dispersion/types.js';
import { explain } from '../explain/explain.js';
import { toCamp } from '../explain/opposites.js';
import { ratingGapOf } from '../explain/rating-gap.js';
import { findSegments } from '../explain/segments.js';
import type { Finding } from './findings.js';
import type { RankSettings } from './options.js';
import type { Contradiction } from './report.js';

/** Explains those of one resource's findings that are strong enough to list. */
export function contradictionsOf(findings: readonly Finding[], settings: RankSettings): Contradiction[] {
  const weakest = LEVELS.indexOf(settings.minLevel);
  const listed = findings.filter(({ assessment }) => LEVELS.indexOf(assessment.level) >= weakest);
  if (listed.length === 0) return [];
  // All that is contested is tested, so that a segment does not depend on what is listed.
  const contested = findings.filter(({ assessment }) => assessment.level !== 'none');
  const segmentsByFinding = findSegments(contested, findings);

  return listed.map((finding) => {
    const { resource, aspect, period, rows, opinions, assessment, opposites } = finding;
    const found: Contradiction = {
      resource,
      aspect,
      ...assessment,
      ratingGap: ratingGapOf(opinions, settings.ratingScale),
      ...explain(rows, opinions),
      points: clusterPoints(opinions),
    };
    const segments = segmentsByFinding.get(finding);
    const change = assessment.level === 'none' ? undefined : findChange(opinions);
    if (opposites) found.opposites = [toCamp(opposites[0]), toCamp(opposites[1])];
    if (segments) found.segments = segments;
    if (change) found.change = change;
    if (period) found.period = { ...period };
    return found;
  });
}
