import { commonestFirst, countEach } from '../../../core/counts.js';
import { groupBy } from '../../../core/groups.js';
import { compareStrings } from '../../../core/strings.js';
import { clusterPoints } from '../../../dispersion/clusters.js';
import { countSides } from '../../../dispersion/counts.js';
import { timelineOf } from '../../../dispersion/timeline.js';
import { ratingGapOf } from '../../../explain/rating-gap.js';
import type { TakenSide } from '../../../explain/types.js';
import { highestFirst } from './counts.js';
import type { CountedPhrase, Details } from './format.js';
import type { Dataset, Finding, Pair, Row } from './model.js';

const NO_DETAILS: Details = { reasons: { positive: [], negative: [] }, ratingGap: null, timeline: [], points: [] };

export function isContested({ dispute }: Finding): boolean {
  return dispute !== undefined && dispute.level !== 'none';
}

/** The finding that stands for a pair in a list of disputes. With periods, it is that of the most divided. */
export function sharpestOf({ listed }: Pair): Finding | undefined {
  return listed.find(isContested);
}

export function intensityOf(pair: Pair): number {
  return sharpestOf(pair)?.dispute?.intensity ?? 0;
}

/** Higher for a pair that the report ranks higher. Rounded intensities would tie. */
export function sharpnessOf(pair: Pair): number {
  return 1 / (1 + (sharpestOf(pair)?.rank ?? Infinity));
}

/** The pairs that are contested, sharpest first. */
export function contestedAmong(pairs: readonly Pair[]): Pair[] {
  return highestFirst(pairs.filter(sharpestOf), sharpnessOf);
}

/** The first finding of each pair, so that one pair's periods do not fill a list. */
export function onePerPair(findings: readonly Finding[]): Finding[] {
  return Array.from(groupBy(findings, ({ pair }) => pair).values(), ([first]) => first);
}

/** What reviewers agree on, with the most reviews on that side first. Each pair comes once. */
export function agreementsOn(side: TakenSide, { findings }: Dataset): Finding[] {
  const agreements = findings.filter(({ agreed }) => agreed === side);
  return onePerPair(highestFirst(agreements, ({ counts }) => counts[side]));
}

export function earliestFirst(findings: readonly Finding[]): Finding[] {
  return findings
    .filter(({ period }) => period)
    .sort((first, second) => compareStrings(first.period?.start ?? '', second.period?.start ?? ''));
}

/** Every period in which a pair has opinions, listed in the report or not, earliest first. */
export function periodsOf(pair: Pair, data: Dataset): Finding[] {
  const byPeriod = new Map(pair.listed.map((finding) => [finding.period, finding]));
  for (const [period, rows] of groupBy(data.rowsOf(pair.overall), (row) => row.period)) {
    if (!byPeriod.has(period)) byPeriod.set(period, { pair, period, counts: countSides(rows) });
  }
  return earliestFirst([...byPeriod.values()]);
}

export function reasonsIn(rows: readonly Row[]): CountedPhrase[] {
  const counts = countEach(rows.flatMap(({ reason }) => reason ?? []));
  return commonestFirst(counts).map(([phrase, count]) => ({ phrase, count }));
}

export function detailsOf(finding: Finding, data: Dataset): Details {
  if (!finding.pair.isTraced) return finding.details ?? NO_DETAILS;
  const rows = data.rowsOf(finding);
  const reasonsOn = (side: TakenSide): CountedPhrase[] => reasonsIn(rows.filter((row) => row.side === side));
  return {
    reasons: { positive: reasonsOn('positive'), negative: reasonsOn('negative') },
    ratingGap: ratingGapOf(rows, data.ratingScale),
    timeline: timelineOf(rows) ?? [],
    points: clusterPoints(rows),
  };
}
