import { fisherExact } from '../contingency/exact.js';
import { qValues } from '../contingency/false-discovery.js';
import { adjustedResiduals } from '../contingency/residuals.js';
import { twoSidedTail } from '../contingency/tail.js';
import { sided } from '../dispersion/counts.js';
import type { Counts } from '../dispersion/types.js';
import { type Grouping, groupingsOf } from './attributes.js';
import { followsRatings, isBystander, type Lean, leansEverywhere } from './confounding.js';
import { type Discussion, type SideTable, sideTables, type SideTables } from './side-table.js';
import type { Segment } from './types.js';

/** One group against the rest, in one discussion. */
interface Test {
  readonly pValue: number;
  /** One; or two where the attribute has two values, which then lean opposite ways by the same test. */
  readonly leans: readonly (Lean & Pick<Segment, 'counts' | 'others'>)[];
}

/** The false discovery rate among all of a resource's tests. */
const RESOURCE_RATE = 0.05;
/** That among one discussion's, so that with attributes that mean nothing, one in a hundred at most has a segment. */
const DISCUSSION_RATE = 0.01;
/** Four against four, all on their own sides, is not yet significant. */
export const SMALLEST_GROUP = 5;
/** With a smaller expected count, chi-square is too rough this far into its tail. */
const SMALL_EXPECTED_COUNT = 10;
const MOST_SEGMENTS = 8;

function minus(all: Counts, part: Counts): Counts {
  return {
    positive: all.positive - part.positive,
    negative: all.negative - part.negative,
    neutral: all.neutral - part.neutral,
  };
}

/** In a 2 × 2 table, the square of any adjusted residual is Pearson's chi-square. */
function pValueOf(counts: Counts, others: Counts, all: Counts): number {
  const table = [counts, others].map(({ positive, negative }) => [positive, negative]);
  const leastExpected = (Math.min(sided(counts), sided(others)) * Math.min(all.positive, all.negative)) / sided(all);
  return leastExpected < SMALL_EXPECTED_COUNT ? fisherExact(table) : twoSidedTail(adjustedResiduals(table)[0][0]);
}

function qValuesOf(tests: readonly Test[]): number[] {
  return qValues(tests.map(({ pValue }) => pValue));
}

function testGroups({ all, byGroup }: SideTable, grouping: Grouping): Test[] {
  if (all.positive === 0 || all.negative === 0) return [];
  const leans = [...byGroup]
    .filter(([, counts]) => Math.min(sided(counts), sided(all) - sided(counts)) >= SMALLEST_GROUP)
    .sort(([first], [second]) => first - second)
    .map(([group, counts]) => {
      const others = minus(all, counts);
      return {
        grouping,
        group,
        counts,
        others,
        sign: counts.positive * others.negative > counts.negative * others.positive ? 1 : -1,
      };
    });
  const isBinary = leans.length === 2 && sided(leans[0].counts) === sided(leans[1].others);
  return (isBinary ? [leans] : leans.map((lean) => [lean])).map((own) => ({
    pValue: pValueOf(own[0].counts, own[0].others, all),
    leans: own,
  }));
}

/** One discussion's significant tests as segments, strongest first, without those that a stronger one accounts for. */
function toSegments(
  tests: (Test & { qValue: number })[],
  found: Discussion,
  all: readonly Discussion[],
  tableOf: SideTables,
): Segment[] {
  const elsewhere = all.filter(({ aspect }) => aspect !== found.aspect);
  const rows = found.rows();
  const kept: Lean[] = [];
  const segments: Segment[] = [];
  for (const { leans, qValue } of tests.sort((first, second) => first.pValue - second.pValue).slice(0, MOST_SEGMENTS)) {
    if (kept.some((stronger) => isBystander(leans[0], stronger, rows))) continue;
    kept.push(leans[0]);
    const table = (discussion: Discussion): SideTable => tableOf(discussion, leans[0].grouping);
    const general = leansEverywhere(leans[0], table(found), elsewhere.map(table)) || followsRatings(leans[0], rows);
    for (const { grouping, group, sign, counts, others } of [...leans].sort((a, b) => a.sign - b.sign)) {
      const { attribute, value, range } = grouping.groups[group];
      const side = sign > 0 ? 'positive' : 'negative';
      segments.push({ attribute, value, ...(range && { range: [...range] }), side, counts, others, qValue, general });
    }
  }
  return segments;
}

/**
 * Tests every value of every attribute against the other values, in each of one resource's `contested` discussions,
 * and holds the false discovery rate over all those tests.
 *
 * @param all - Every discussion of the resource, contested or not, in a fixed order.
 */
export function findSegments<Found extends Discussion>(
  contested: readonly Found[],
  all: readonly Discussion[],
): Map<Found, Segment[]> {
  const large = contested.filter(({ size }) => size >= 2 * SMALLEST_GROUP);
  const segments = new Map<Found, Segment[]>();
  if (large.length === 0) return segments;
  const groupings = groupingsOf(all, 2 * SMALLEST_GROUP);
  if (groupings.length === 0) return segments;
  const tableOf = sideTables();
  const tests = large.map((found) => groupings.flatMap((grouping) => testGroups(tableOf(found, grouping), grouping)));
  const inResource = qValuesOf(tests.flat());
  let first = 0;
  tests.forEach((own, index) => {
    const significant = qValuesOf(own).flatMap((inDiscussion, test) => {
      const qValue = inResource[first + test];
      return inDiscussion <= DISCUSSION_RATE && qValue <= RESOURCE_RATE ? { ...own[test], qValue } : [];
    });
    first += own.length;
    if (significant.length > 0) segments.set(large[index], toSegments(significant, large[index], all, tableOf));
  });
  return segments;
}
