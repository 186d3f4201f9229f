import { groupBy } from '../core/groups.js';
import { assess } from '../dispersion/assess.js';
import type { Assessment, Opinion, Period } from '../dispersion/types.js';
import { findOpposites } from '../explain/opposites.js';
import type { Discussion } from '../explain/side-table.js';
import { rescale } from '../reviews/rating.js';
import type { RatingScale } from '../reviews/review.js';
import type { CheckedRow } from '../rows/row.js';
import type { OpinionTable } from '../rows/table.js';
import { withOpposites } from './opposites.js';
import type { RankSettings } from './options.js';
import { compareSubjects } from './order.js';
import { byPeriod } from './periods.js';

/** One resource's opinions on one aspect, in one period or over all time, and how divided they are. */
export interface Finding extends Discussion {
  readonly resource: string;
  readonly period: Period | undefined;
  readonly assessment: Assessment;
  readonly hasOpposites: boolean;
}

const ABSENT = -Number.MAX_VALUE;

/** A fixed order, so that floating-point sums come out the same however the rows were ordered. */
function byPoint(first: CheckedRow, second: CheckedRow): number {
  return (
    (first.polarity as number) - (second.polarity as number) ||
    (first.rating ?? ABSENT) - (second.rating ?? ABSENT) ||
    (first.time ?? ABSENT) - (second.time ?? ABSENT)
  );
}

/** Rows as points on the paper's plane. */
export function toOpinions(rows: readonly CheckedRow[], scale: RatingScale): Opinion[] {
  return rows.map(({ polarity, rating, time }) => ({
    polarity: polarity ?? 0,
    rating: rating === null ? null : rescale(rating, scale),
    time,
  }));
}

function rowReader(table: OpinionTable, numbers: readonly number[]): Finding['rows'] {
  return () => numbers.map((number) => table.row(number));
}

/** Assesses each aspect of one resource, from those of its rows that have a polarity. Strongest first. */
export function assessResource(
  table: OpinionTable,
  resource: string,
  reviews: readonly number[],
  settings: RankSettings,
): Finding[] {
  const scored = table.rowsOf(reviews).filter((row) => table.polarityOf(row) !== null);
  const findings: Finding[] = [];
  for (const [period, inPeriod] of byPeriod(scored, settings.period, (row) => table.row(row))) {
    for (const [aspect, numbers] of groupBy(inPeriod, (row) => table.rows.aspect.get(row))) {
      const rows = numbers.map((number) => table.row(number)).sort(byPoint);
      const opposites = findOpposites(rows);
      findings.push({
        resource,
        aspect,
        period,
        assessment: withOpposites(assess(toOpinions(rows, settings.ratingScale), settings), opposites, settings),
        hasOpposites: opposites !== undefined,
        size: rows.length,
        rows: rowReader(
          table,
          rows.map(({ number }) => number),
        ),
      });
    }
  }
  return findings.sort(
    (first, second) => second.assessment.intensity - first.assessment.intensity || compareSubjects(first, second),
  );
}
