import { findChange } from '../dispersion/change.js';
import { explain } from '../explain/explain.js';
import { findSurge } from '../explain/surge.js';
import type { TakenSide } from '../explain/types.js';
import type { RatingScale } from '../reviews/review.js';
import { type Finding, toOpinions } from './findings.js';
import type { OutlinedAgreement } from './outline.js';
import type { Agreement } from './report.js';

const FEWEST_AGREEING = 3;
/** Of those who take a side. A smaller minority is at most a `very-low` contradiction. */
const AGREEING_SHARE = 0.9;
/** The same where misreading explains the minority. */
const UNCONTESTED_SHARE = 0.8;

function agreedSide({ assessment: { counts, level }, hasOpposites }: Finding): TakenSide | undefined {
  const side = counts.positive > counts.negative ? 'positive' : 'negative';
  const share = counts[side] / (counts.positive + counts.negative);
  if (counts[side] < FEWEST_AGREEING || (side === 'negative' && hasOpposites)) return undefined;
  return share >= (level === 'none' ? UNCONTESTED_SHARE : AGREEING_SHARE) ? side : undefined;
}

function toAgreement(finding: Finding, side: TakenSide, scale: RatingScale, days: Int32Array): Agreement {
  const { resource, aspect, period, assessment } = finding;
  const rows = finding.rows();
  const opinions = toOpinions(rows, scale);
  const found: Agreement = { resource, aspect, side, counts: { ...assessment.counts }, ...explain(rows, opinions) };
  const change = found.timeline && (findChange(opinions) ?? findSurge(opinions, side, days, period));
  if (change) found.change = change;
  if (period) found.period = { ...period };
  return found;
}

/** Those of one resource's findings on which nearly all who speak take one side. `days` are those of its reviews. */
export function agreementsOf(findings: readonly Finding[], scale: RatingScale, days: Int32Array): OutlinedAgreement[] {
  const agreements: OutlinedAgreement[] = [];
  for (const finding of findings) {
    const side = agreedSide(finding);
    if (side === undefined) continue;
    const { resource, aspect, period, assessment } = finding;
    const explain = (): Agreement => toAgreement(finding, side, scale, days);
    agreements.push({ resource, aspect, period, side, counts: assessment.counts, explain });
  }
  return agreements;
}
