import { findChange } from '../dispersion/change.js';
import { shareOf } from '../dispersion/counts.js';
import { explain } from '../explain/explain.js';
import { findSurge } from '../explain/surge.js';
import type { TakenSide } from '../explain/types.js';
import type { Finding } from './findings.js';
import type { Agreement } from './report.js';

const FEWEST_AGREEING = 3;
/** Of those who take a side. A smaller minority is at most a `very-low` contradiction. */
const AGREEING_SHARE = 0.9;
/** The same where misreading explains the minority. */
const UNCONTESTED_SHARE = 0.8;

/** The side that nearly all who speak take, if there is one. */
export function agreedSide({ assessment: { counts, level }, opposites }: Finding): TakenSide | undefined {
  const side = counts.positive > counts.negative ? 'positive' : 'negative';
  if (counts[side] < FEWEST_AGREEING || (side === 'negative' && opposites)) return undefined;
  return shareOf(counts, side) >= (level === 'none' ? UNCONTESTED_SHARE : AGREEING_SHARE) ? side : undefined;
}

/** `days` are those of the resource's reviews. */
export function toAgreement(
  { group, rows, opinions, assessment }: Finding,
  side: TakenSide,
  days: Int32Array,
): Agreement {
  const { resource, aspect, period } = group;
  const found: Agreement = { resource, aspect, side, counts: { ...assessment.counts }, ...explain(rows, opinions) };
  const change = found.timeline && (findChange(opinions) ?? findSurge(opinions, side, days, period));
  if (change) found.change = change;
  if (period) found.period = { ...period };
  return found;
}
