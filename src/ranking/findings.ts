import { groupBy } from '../core/groups.js';
import { assess } from '../dispersion/assess.js';
import type { Assessment, Opinion, Period, PeriodUnit } from '../dispersion/types.js';
import { findOpposites, type OppositeRows } from '../explain/opposites.js';
import type { Discussion } from '../explain/side-table.js';
import { rescale } from '../reviews/rating.js';
import type { CheckedRow } from '../rows/row.js';
import type { OpinionTable } from '../rows/table.js';
import type { RankSettings } from './options.js';
import { byPeriod } from './periods.js';

/** One resource's rows on one aspect, in one period or over all time. They all have a polarity. */
export class RowGroup implements Discussion {
  constructor(
    readonly resource: string,
    readonly aspect: string,
    readonly period: Period | undefined,
    private readonly table: OpinionTable,
    /** The numbers of the resource's rows, of which those from `from` on are this group's. */
    private readonly numbers: Int32Array,
    private readonly from: number,
    readonly size: number,
  ) {}

  rows(): CheckedRow[] {
    const rows: CheckedRow[] = [];
    for (let at = this.from; at < this.from + this.size; at++) rows.push(this.table.row(this.numbers[at]));
    return rows;
  }
}

/** The numbers of these reviews' rows that have a polarity, by the number of their aspect. */
function byAspect(table: OpinionTable, reviews: readonly number[]): Map<number, number[]> {
  const rows = table.rowsOf(reviews).filter((row) => table.polarityOf(row) !== null);
  return groupBy(rows, (row) => table.aspectOf(row));
}

/** The groups of one resource's reviews, earliest period first. */
export function groupRows(table: OpinionTable, reviews: readonly number[], unit?: PeriodUnit): RowGroup[] {
  const resource = table.resourceOf(reviews[0]);
  const groups: RowGroup[] = [];
  const numbers = new Int32Array(
    reviews.reduce((sum, review) => sum + table.firstRowOf(review + 1) - table.firstRowOf(review), 0),
  );
  let from = 0;
  for (const [period, inPeriod] of unit ? byPeriod(table, reviews, unit) : [[undefined, reviews] as const]) {
    for (const [aspect, rows] of byAspect(table, inPeriod)) {
      numbers.set(rows, from);
      groups.push(new RowGroup(resource, table.aspects.values[aspect], period, table, numbers, from, rows.length));
      from += rows.length;
    }
  }
  return groups;
}

/** A group's rows, and how divided they are. */
export interface Finding {
  readonly group: RowGroup;
  readonly rows: readonly CheckedRow[];
  /** The same as points on the paper's plane. */
  readonly opinions: readonly Opinion[];
  readonly assessment: Assessment;
  readonly opposites: OppositeRows | undefined;
}

const ABSENT = -Number.MAX_VALUE;

/** A fixed order, so that floating-point sums come out the same however the rows were ordered. */
function compareOpinions(first: Opinion, second: Opinion): number {
  return (
    first.polarity - second.polarity ||
    (first.rating ?? ABSENT) - (second.rating ?? ABSENT) ||
    (first.time ?? ABSENT) - (second.time ?? ABSENT)
  );
}

export function assessGroup(group: RowGroup, settings: RankSettings): Finding {
  const rows = group.rows();
  const opinions = rows.map(({ polarity, rating, time }) => ({
    polarity: polarity ?? 0,
    rating: rating === null ? null : rescale(rating, settings.ratingScale),
    time,
  }));
  opinions.sort(compareOpinions);
  const opposites = findOpposites(rows);
  const assessment = settings.withOpposites(assess(opinions, settings), opposites, settings);
  return { group, rows, opinions, assessment, opposites };
}
