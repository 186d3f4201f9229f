import { findChange } from '../dispersion/change.js';
import { clusterPoints } from '../dispersion/clusters.js';
import { LEVELS } from '../dispersion/types.js';
import { explain } from '../explain/explain.js';
import { findOpposites, toCamp } from '../explain/opposites.js';
import { ratingGapOf } from '../explain/rating-gap.js';
import { findSegments } from '../explain/segments.js';
import type { RatingScale } from '../reviews/review.js';
import { type Finding, toOpinions } from './findings.js';
import type { RankSettings } from './options.js';
import type { OutlinedContradiction } from './outline.js';
import type { Contradiction, Segment } from './report.js';

function toContradiction(finding: Finding, segments: Segment[] | undefined, scale: RatingScale): Contradiction {
  const { resource, aspect, period, assessment } = finding;
  const rows = finding.rows();
  const opinions = toOpinions(rows, scale);
  const found: Contradiction = {
    resource,
    aspect,
    ...assessment,
    ratingGap: ratingGapOf(opinions, scale),
    ...explain(rows, opinions),
    points: clusterPoints(opinions),
  };
  const opposites = finding.hasOpposites && findOpposites(rows);
  const change = assessment.level === 'none' ? undefined : findChange(opinions);
  if (opposites) found.opposites = [toCamp(opposites[0]), toCamp(opposites[1])];
  if (segments) found.segments = segments;
  if (change) found.change = change;
  if (period) found.period = { ...period };
  return found;
}

/** Those of one resource's findings that are strong enough to list. */
export function contradictionsOf(
  findings: readonly Finding[],
  { minLevel, ratingScale }: RankSettings,
  hasAttributes: boolean,
): OutlinedContradiction[] {
  const weakest = LEVELS.indexOf(minLevel);
  const listed = findings.filter(({ assessment }) => LEVELS.indexOf(assessment.level) >= weakest);
  if (listed.length === 0) return [];
  // All that is contested is tested, so that a segment does not depend on what is listed.
  const contested = findings.filter(({ assessment }) => assessment.level !== 'none');
  const segments = hasAttributes ? findSegments(contested, findings) : undefined;
  return listed.map((finding) => {
    const { resource, aspect, period, assessment } = finding;
    const { intensity, level } = assessment;
    const explain = (): Contradiction => toContradiction(finding, segments?.get(finding), ratingScale);
    return { resource, aspect, period, intensity, level, explain };
  });
}
