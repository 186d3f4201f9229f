import { NEUTRAL_BELOW } from '../core/polarity.js';
import { timelineOf } from '../dispersion/timeline.js';
import type { Opinion } from '../dispersion/types.js';
import type { CheckedRow } from '../rows/row.js';
import { bestQuotes } from './quotes.js';
import { groupReasons, toReason } from './reasons.js';
import type { Explanation, Quote, Reason } from './types.js';

function explainSide(all: readonly CheckedRow[], sign: number): { quotes: Quote[]; reasons: Reason[] } {
  const rows = all.filter(({ polarity }) => sign * (polarity ?? 0) >= NEUTRAL_BELOW);
  if (rows.length === 0) return { quotes: [], reasons: [] };
  const reasons = groupReasons(rows);
  const shared = reasons.filter(({ length }) => length > 1);
  return { quotes: bestQuotes(rows, shared), reasons: reasons.map(toReason) };
}

/** Explains one resource's opinions on one aspect. `opinions` are its `rows` as points. */
export function explain(rows: readonly CheckedRow[], opinions: readonly Opinion[]): Explanation {
  const positive = explainSide(rows, 1);
  const negative = explainSide(rows, -1);
  const explanation: Explanation = {
    evidence: { positive: positive.quotes, negative: negative.quotes },
    reasons: { positive: positive.reasons, negative: negative.reasons },
  };
  const timeline = timelineOf(opinions);
  if (timeline) explanation.timeline = timeline;
  return explanation;
}
