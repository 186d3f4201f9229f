import { ContradictionError, show } from '../../core/error.js';
import { groupBy } from '../../core/groups.js';
import { countSides } from '../../dispersion/counts.js';
import type { Counts, Period, PeriodUnit } from '../../dispersion/types.js';
import { groupRows, type RowGroup } from '../../ranking/findings.js';
import type { Agreement, Contradiction, Report } from '../../ranking/report.js';
import { groupByReview, toTable } from '../../rows/by-review.js';
import { checkRows, type ScoredOpinion } from '../../rows/check.js';
import { mergeMentions } from '../../rows/merge.js';
import type { TabledReviews } from '../../rows/table.js';

/** A user's rows, or the very table that was ranked. */
export type RankedRows = Iterable<ScoredOpinion> | TabledReviews;

/** By resource and then by aspect, the rows of each period or of all time. */
type Traced = Map<string, Map<string, RowGroup[]>>;

function unitOf({ label }: Period): PeriodUnit {
  if (label.includes('/')) return 'gaps';
  if (label.includes('Q')) return 'quarter';
  return /\d-\d\d$/.test(label) ? 'month' : 'year';
}

function trace({ table, reviews }: TabledReviews, unit: PeriodUnit | undefined): Traced {
  const traced: Traced = new Map();
  for (const [resource, own] of groupBy(reviews, (review) => table.resourceOf(review))) {
    traced.set(
      resource,
      groupBy(groupRows(table, own, unit), ({ aspect }) => aspect),
    );
  }
  return traced;
}

function inWords({ positive, negative, neutral }: Counts): string {
  return `${positive} for, ${negative} against and ${neutral} neutral`;
}

/** Says how the first finding that has rows differs from them. */
function mismatchOf(traced: Traced, findings: readonly (Contradiction | Agreement)[]): string | undefined {
  for (const { resource, aspect, period, counts } of findings) {
    const periods = traced.get(resource)?.get(aspect);
    if (periods === undefined) continue;
    const rows = periods.find((part) => part.period?.label === period?.label)?.rows() ?? [];
    const counted = inWords(countSides(rows.map(({ polarity }) => ({ polarity: polarity ?? 0 }))));
    if (counted === inWords(counts)) continue;
    const subject = `${show(aspect)}${resource && ` of ${show(resource)}`}${period ? ` in ${show(period.label)}` : ''}`;
    return `On ${subject} the report counts ${inWords(counts)}, and the rows ${counted}`;
  }
  return undefined;
}

/** The rows as the ranking counted them. A user's are checked, and must match the report. */
export function traceRows({ contradictions, agreements, ratingScale }: Report, opinions: RankedRows): Traced {
  const findings = [...contradictions, ...agreements];
  const period = findings.at(0)?.period;
  const unit = period && unitOf(period);
  if (!(Symbol.iterator in opinions)) return trace(opinions, unit);
  const { reviews } = groupByReview(checkRows(opinions, ratingScale), unit !== undefined);
  const merged = trace(toTable(reviews, mergeMentions), unit);
  const mismatch = mismatchOf(merged, findings);
  if (mismatch === undefined) return merged;
  // The paper's preset counts every mention, and a report does not say which preset made it.
  const mentions = trace(
    toTable(reviews, (own) => own),
    unit,
  );
  if (mismatchOf(mentions, findings) === undefined) return mentions;
  throw new ContradictionError(
    'invalid-option',
    `Option opinions of toHtml does not match the report. ${mismatch}. Pass the rows that were ranked, or leave the option out.`,
  );
}
