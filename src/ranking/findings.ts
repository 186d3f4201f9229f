import { groupBy } from '../core/groups.js';
import { assess } from '../dispersion/assess.js';
import { periodsOf } from '../dispersion/periods.js';
import type { Assessment, Opinion, Period, PeriodUnit } from '../dispersion/types.js';
import { findOpposites, type OppositeRows } from '../explain/opposites.js';
import { rescale } from '../reviews/rating.js';
import type { RatingScale } from '../reviews/review.js';
import { type OpinionRow, timeOfRow } from '../rows/row.js';
import { withOpposites } from './opposites.js';
import type { RankSettings } from './options.js';
import { compareSubjects } from './order.js';

/** One resource's opinions on one aspect, in one period or over all time, and how divided they are. */
export interface Finding {
  readonly resource: string;
  readonly aspect: string;
  readonly period: Period | undefined;
  /** The rows that have a polarity. */
  readonly rows: readonly OpinionRow[];
  /** The same as points on the paper's plane. */
  readonly opinions: readonly Opinion[];
  readonly assessment: Assessment;
  readonly opposites: OppositeRows | undefined;
}

const ABSENT = -Number.MAX_VALUE;

/** In a fixed order, so that floating-point sums come out the same however the rows were ordered. */
function toOpinions(rows: readonly OpinionRow[], scale: RatingScale): Opinion[] {
  const opinions = rows.map((row) => ({
    polarity: row.polarity ?? 0,
    rating: row.rating === null ? null : rescale(row.rating, scale),
    time: timeOfRow(row),
  }));
  return opinions.sort(
    (first, second) =>
      first.polarity - second.polarity ||
      (first.rating ?? ABSENT) - (second.rating ?? ABSENT) ||
      (first.time ?? ABSENT) - (second.time ?? ABSENT),
  );
}

export function byPeriod(
  rows: readonly OpinionRow[],
  unit?: PeriodUnit,
): [Period | undefined, readonly OpinionRow[]][] {
  if (unit === undefined) return [[undefined, rows]];
  const dated = rows
    .map((row) => ({ row, time: timeOfRow(row) ?? 0 }))
    .sort((first, second) => first.time - second.time);
  // A review has a row for each aspect, but is one event.
  const times = [...new Map(dated.map(({ row, time }) => [`${time} ${row.id}`, time])).values()];
  let end = 0;
  return periodsOf(times, unit).map(({ period, to }) => {
    const start = end;
    while (end < dated.length && dated[end].time < to) end++;
    return [period, dated.slice(start, end).map(({ row }) => row)];
  });
}

/** Assesses each aspect of one resource, from that resource's rows alone. Strongest first. */
export function assessResource(resource: string, allRows: readonly OpinionRow[], settings: RankSettings): Finding[] {
  const scored = allRows.filter(({ polarity }) => polarity !== null);
  const findings = byPeriod(scored, settings.period).flatMap(([period, inPeriod]) =>
    Array.from(
      groupBy(inPeriod, ({ aspect }) => aspect),
      ([aspect, rows]) => {
        const opinions = toOpinions(rows, settings.ratingScale);
        const opposites = findOpposites(rows);
        const assessment = withOpposites(assess(opinions, settings), opposites, settings);
        return { resource, aspect, period, rows, opinions, assessment, opposites };
      },
    ),
  );
  return findings.sort(
    (first, second) => second.assessment.intensity - first.assessment.intensity || compareSubjects(first, second),
  );
}
