import { NEUTRAL_BELOW } from '../core/polarity.js';
import type { CheckedRow } from '../rows/row.js';
import type { Grouping } from './attributes.js';
import type { SideTable } from './side-table.js';

type Rows = readonly CheckedRow[];

/** A number for a row, or `null` if it has none. */
type Score = (row: CheckedRow) => number | null;

/** A group that takes one side more often than the others do. */
export interface Lean {
  readonly grouping: Grouping;
  readonly group: number;
  /** 1 for the side in favour, -1 for that against. */
  readonly sign: number;
}

/** How much higher a group scores than the others, in the direction of its lean. */
interface Difference {
  readonly value: number;
  /** Infinite where there is nothing to compare. */
  readonly variance: number;
}

/** The normal quantile that leaves 2.5% above it. */
const Z = 1.96;

function sideScore({ polarity }: CheckedRow): number | null {
  if (polarity === null || Math.abs(polarity) < NEUTRAL_BELOW) return null;
  return polarity > 0 ? 1 : -1;
}

/** In whole thousandths, whose sums are the same in any order. */
function ratingScore({ rating }: CheckedRow): number | null {
  return rating === null ? null : Math.round(1000 * rating);
}

/** The scores of one stratum's reviewers, and of the group's members among them. */
interface Sums {
  count: number;
  sum: number;
  squares: number;
  members: number;
  membersSum: number;
}

/**
 * The group's mean score less the others', within each stratum and then pooled (Mantel 1963), with its variance if
 * membership made no difference.
 */
function pool(strata: readonly Sums[], sign: number): Difference {
  let excess = 0;
  let variance = 0;
  let weights = 0;
  for (const { count, sum, squares, members, membersSum } of strata) {
    if (members === 0 || members === count) continue;
    const weight = (members * (count - members)) / count;
    excess += membersSum - (members * sum) / count;
    variance += (weight * (squares - (sum * sum) / count)) / (count - 1);
    weights += weight;
  }
  if (weights === 0) return { value: 0, variance: Infinity };
  return { value: (sign * excess) / weights, variance: variance / weights ** 2 };
}

/** The group's difference in one score, among rows that are alike in another. */
function differenceWithin(rows: Rows, { grouping, group, sign }: Lean, scoreOf: Score, stratumOf: Score): Difference {
  const strata = new Map<number, Sums>();
  for (const row of rows) {
    const score = scoreOf(row);
    const stratum = stratumOf(row);
    const own = grouping.groupOf(row);
    if (score === null || stratum === null || own < 0) continue;
    let sums = strata.get(stratum);
    if (sums === undefined) strata.set(stratum, (sums = { count: 0, sum: 0, squares: 0, members: 0, membersSum: 0 }));
    sums.count++;
    sums.sum += score;
    sums.squares += score * score;
    if (own !== group) continue;
    sums.members++;
    sums.membersSum += score;
  }
  // In a fixed order, so that the result does not depend on that of the rows.
  return pool(
    [...strata].sort(([first], [second]) => first - second).map(([, sums]) => sums),
    sign,
  );
}

/** The group's difference in side, over some discussions. */
function differenceOver(tables: readonly SideTable[], { group, sign }: Lean): Difference {
  const strata = tables.map(({ all, byGroup }) => {
    const { positive = 0, negative = 0 } = byGroup.get(group) ?? {};
    const count = all.positive + all.negative;
    return {
      count,
      sum: all.positive - all.negative,
      squares: count,
      members: positive + negative,
      membersSum: positive - negative,
    };
  });
  return pool(strata, sign);
}

function isClear({ value, variance }: Difference): boolean {
  return value > 0 && value > Z * Math.sqrt(variance);
}

/** Whether a lean is gone once a stronger one of another attribute is allowed for, while that one outlasts it. */
export function isBystander(lean: Lean, stronger: Lean, rows: Rows): boolean {
  const outlasts = (first: Lean, { grouping, group }: Lean): boolean =>
    isClear(differenceWithin(rows, first, sideScore, (row) => Number(grouping.groupOf(row) === group)));
  return lean.grouping !== stronger.grouping && !outlasts(lean, stronger) && outlasts(stronger, lean);
}

/** Whether a group leans the same way on the resource's other aspects, and not clearly less than on this one. */
export function leansEverywhere(lean: Lean, table: SideTable, otherAspects: readonly SideTable[]): boolean {
  const here = differenceOver([table], lean);
  const elsewhere = differenceOver(otherAspects, lean);
  const beyond = { value: here.value - elsewhere.value, variance: here.variance + elsewhere.variance };
  return isClear(elsewhere) && !isClear(beyond);
}

/** Whether a group rates differently even when it takes the same side as the others, and that accounts for its lean. */
export function followsRatings(lean: Lean, rows: Rows): boolean {
  return (
    isClear(differenceWithin(rows, lean, ratingScore, sideScore)) &&
    !isClear(differenceWithin(rows, lean, sideScore, ratingScore))
  );
}
