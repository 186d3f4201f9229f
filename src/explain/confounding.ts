import { groupBy } from '../core/groups.js';
import { NEUTRAL_BELOW } from '../core/polarity.js';
import type { OpinionRow } from '../rows/row.js';
import type { Grouping } from './attributes.js';

type Rows = readonly OpinionRow[];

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

function sideScore({ polarity }: OpinionRow): number | null {
  return Math.abs(polarity ?? 0) < NEUTRAL_BELOW ? null : Math.sign(polarity ?? 0);
}

/** In whole thousandths, whose sums are the same in any order. */
function ratingScore({ rating }: OpinionRow): number | null {
  return rating === null ? null : Math.round(1000 * rating);
}

/**
 * The group's mean score less the others', within each stratum and then pooled (Mantel 1963), with its variance if
 * membership made no difference.
 */
function difference({ grouping, group, sign }: Lean, strata: Iterable<Rows>, scoreOf = sideScore): Difference {
  let excess = 0;
  let variance = 0;
  let weights = 0;
  for (const rows of strata) {
    let [count, sum, squares, members, membersSum] = [0, 0, 0, 0, 0];
    for (const row of rows) {
      const score = scoreOf(row);
      const own = score === null ? -1 : grouping.groupOf(row);
      if (score === null || own < 0) continue;
      count++;
      sum += score;
      squares += score * score;
      if (own !== group) continue;
      members++;
      membersSum += score;
    }
    if (members === 0 || members === count) continue;
    const weight = (members * (count - members)) / count;
    excess += membersSum - (members * sum) / count;
    variance += (weight * (squares - (sum * sum) / count)) / (count - 1);
    weights += weight;
  }
  return weights === 0
    ? { value: 0, variance: Infinity }
    : { value: (sign * excess) / weights, variance: variance / weights ** 2 };
}

function isClear({ value, variance }: Difference): boolean {
  return value > 0 && value > Z * Math.sqrt(variance);
}

/** In a fixed order, so that sums over them do not depend on the order of the rows. */
function stratify(rows: Rows, keyOf: (row: OpinionRow) => number | null): Rows[] {
  const strata = groupBy(rows, keyOf);
  strata.delete(null);
  return [...strata].sort(([first], [second]) => (first as number) - (second as number)).map(([, own]) => own);
}

/** Whether a lean is gone once a stronger one of another attribute is allowed for, while that one outlasts it. */
export function isBystander(lean: Lean, stronger: Lean, rows: Rows): boolean {
  const outlasts = (first: Lean, { grouping, group }: Lean): boolean =>
    isClear(
      difference(
        first,
        stratify(rows, (row) => Number(grouping.groupOf(row) === group)),
      ),
    );
  return lean.grouping !== stronger.grouping && !outlasts(lean, stronger) && outlasts(stronger, lean);
}

/** Whether it leans the same way on the resource's other aspects, and not clearly less than on this one. */
function leansEverywhere(lean: Lean, rows: Rows, otherAspects: readonly Rows[]): boolean {
  const here = difference(lean, [rows]);
  const elsewhere = difference(lean, otherAspects);
  const beyond = { value: here.value - elsewhere.value, variance: here.variance + elsewhere.variance };
  return isClear(elsewhere) && !isClear(beyond);
}

/** Whether it rates differently even when it takes the same side as the others, and that accounts for its lean. */
function followsRatings(lean: Lean, rows: Rows): boolean {
  return (
    isClear(difference(lean, stratify(rows, sideScore), ratingScore)) &&
    !isClear(difference(lean, stratify(rows, ratingScore)))
  );
}

/** Whether a group is simply happier or unhappier with everything. */
export function isGeneral(lean: Lean, rows: Rows, otherAspects: readonly Rows[]): boolean {
  return leansEverywhere(lean, rows, otherAspects) || followsRatings(lean, rows);
}
