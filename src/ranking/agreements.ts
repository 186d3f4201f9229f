import { findChange } from '../dispersion/change.js';
import { explain } from '../explain/explain.js';
import { findSurge, reviewDays } from '../explain/surge.js';
import type { TakenSide } from '../explain/types.js';
import type { ReviewRows } from '../rows/row.js';
import type { Finding } from './findings.js';
import type { Agreement } from './report.js';

const FEWEST_AGREEING = 3;
/** Of those who take a side. A smaller minority is at most a `very-low` contradiction. */
const AGREEING_SHARE = 0.9;
/** The same where misreading explains the minority. */
const UNCONTESTED_SHARE = 0.8;

function agreedSide({ assessment: { counts, level }, opposites }: Finding): TakenSide | undefined {
  const side = counts.positive > counts.negative ? 'positive' : 'negative';
  const share = counts[side] / (counts.positive + counts.negative);
  if (counts[side] < FEWEST_AGREEING || (side === 'negative' && opposites)) return undefined;
  return share >= (level === 'none' ? UNCONTESTED_SHARE : AGREEING_SHARE) ? side : undefined;
}

/** Explains those of one resource's findings on which nearly all who speak take one side. */
export function agreementsOf(findings: readonly Finding[], reviews: readonly ReviewRows[]): Agreement[] {
  const agreements: Agreement[] = [];
  let days: Int32Array | undefined;
  for (const finding of findings) {
    const side = agreedSide(finding);
    if (side === undefined) continue;
    const { resource, aspect, period, rows, opinions, assessment } = finding;
    const found: Agreement = { resource, aspect, side, counts: { ...assessment.counts }, ...explain(rows, opinions) };
    const change =
      found.timeline && (findChange(opinions) ?? findSurge(opinions, side, (days ??= reviewDays(reviews)), period));
    if (change) found.change = change;
    if (period) found.period = { ...period };
    agreements.push(found);
  }
  return agreements;
}
