import { ContradictionError, show } from '../../core/error.js';
import { groupBy } from '../../core/groups.js';
import { countSides } from '../../dispersion/counts.js';
import type { Counts, Period, PeriodUnit } from '../../dispersion/types.js';
import { byPeriod } from '../../ranking/periods.js';
import type { Agreement, Contradiction, Report } from '../../ranking/report.js';
import { listReviews } from '../../reviews/admit.js';
import { groupByReview, type NumberedRow } from '../../rows/by-review.js';
import { checkRow, type ScoredOpinion } from '../../rows/check.js';
import { mergeMentions } from '../../rows/merge.js';
import type { CheckedRow } from '../../rows/row.js';

type Found = Contradiction | Agreement;

/** The rows of one resource and aspect, in one period or over all time. */
export interface PeriodRows {
  readonly period: Period | undefined;
  readonly rows: readonly CheckedRow[];
}

type RowsByAspect = Map<string, PeriodRows[]>;

function unitOf({ label }: Period): PeriodUnit {
  if (label.includes('/')) return 'gaps';
  if (label.includes('Q')) return 'quarter';
  return /\d-\d\d$/.test(label) ? 'month' : 'year';
}

function byAspect(rows: readonly CheckedRow[], unit: PeriodUnit | undefined): RowsByAspect {
  const scored = rows.filter(({ polarity }) => polarity !== null);
  const parts = byPeriod(scored, unit, (row) => row).flatMap(([period, inPeriod]) =>
    Array.from(groupBy(inPeriod, ({ aspect }) => aspect).values(), (own) => ({ period, rows: own })),
  );
  return groupBy(parts, (part) => part.rows[0].aspect);
}

function inWords({ positive, negative, neutral }: Counts): string {
  return `${positive} for, ${negative} against and ${neutral} neutral`;
}

/** Says how the first finding that has rows differs from them. */
function mismatchOf(rowsByAspect: RowsByAspect, findings: readonly Found[]): string | undefined {
  for (const { resource, aspect, period, counts } of findings) {
    const periods = rowsByAspect.get(aspect);
    if (periods === undefined) continue;
    const rows = periods.find((part) => part.period?.label === period?.label)?.rows ?? [];
    const counted = inWords(countSides(rows.map(({ polarity }) => ({ polarity: polarity ?? 0 }))));
    if (counted === inWords(counts)) continue;
    const subject = `${show(aspect)}${resource && ` of ${show(resource)}`}${period ? ` in ${show(period.label)}` : ''}`;
    return `On ${subject} the report counts ${inWords(counts)}, and the rows ${counted}`;
  }
  return undefined;
}

/** Checks a user's rows, and gives those of any resource as the ranking counted them. */
export function traceRows(
  { contradictions, agreements, ratingScale }: Report,
  opinions: Iterable<ScoredOpinion>,
): (resource: string, findings: readonly Found[]) => RowsByAspect {
  const period = (contradictions.at(0) ?? agreements.at(0))?.period;
  const unit = period && unitOf(period);
  const checked = listReviews(opinions, 'opinions').map((row, index): NumberedRow => [
    index,
    checkRow(row, index, ratingScale),
  ]);
  const byResource = groupBy(checked, ([, { resource }]) => resource);

  return (resource, findings) => {
    const { reviews } = groupByReview(byResource.get(resource) ?? [], unit !== undefined);
    const merged = byAspect(
      reviews.flatMap((own) => mergeMentions(own)),
      unit,
    );
    const mismatch = mismatchOf(merged, findings);
    if (mismatch === undefined) return merged;
    // The paper's preset counts every mention, and a report does not say which preset made it.
    const mentions = byAspect(reviews.flat(), unit);
    if (mismatchOf(mentions, findings) === undefined) return mentions;
    throw new ContradictionError(
      'invalid-option',
      `Option opinions of toHtml does not match the report. ${mismatch}. Pass the rows that were ranked, or leave the option out.`,
    );
  };
}
