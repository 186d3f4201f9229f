import { groupBy } from '../../../core/groups.js';
import { alignMonth, formatMonthStart, monthOf } from '../../../dispersion/calendar.js';
import { timelineOf } from '../../../dispersion/timeline.js';
import { type Group, groupingsOf } from '../../../explain/attributes.js';
import { isInSegment } from '../../../explain/trace.js';
import { rounded } from '../../wording.js';
import type { Address, FILTERS } from '../address.js';
import { SIDE_WORDS, stepInWords } from '../words.js';
import { reasonsIn } from './findings.js';
import type { Dataset, Finding, Row } from './model.js';

export type FilterName = (typeof FILTERS)[number];

/** For each filter, the rows that each of its values keeps. The values are named as in the address. */
export type Filters = Record<FilterName, ReadonlyMap<string, readonly Row[]>>;

export function groupLabel({ attribute, value }: Group): string {
  return `${attribute}: ${value}`;
}

function byLabel(rows: readonly Row[], labelOf: (row: Row) => string | undefined): Map<string, Row[]> {
  const groups = groupBy(rows, labelOf);
  groups.delete(undefined);
  return groups as Map<string, Row[]>;
}

/** For each attribute that divides an item's reviewers, a finding's rows by their group. */
export function groupsOf(finding: Finding, rows: readonly Row[], data: Dataset): Map<Group, Row[]>[] {
  const discussions = finding.pair.item.pairs.map(({ overall }) => data.rowsOf(overall));
  return groupingsOf(
    discussions.filter((own) => own.length > 0).map((own) => ({ rows: () => own })),
    2,
  ).map(({ groups, groupOf }) => {
    const byIndex = [...groupBy(rows, groupOf)].filter(([index]) => index >= 0).sort(([a], [b]) => a - b);
    return new Map(byIndex.map(([index, own]) => [groups[index], own]));
  });
}

function byStep(rows: readonly Row[]): Map<string, Row[]> {
  const steps = timelineOf(rows) ?? [];
  const byStart = byLabel(rows, ({ time }) =>
    time === null ? undefined : formatMonthStart(alignMonth(monthOf(time), steps[0].months)),
  );
  return new Map(steps.map((step) => [stepInWords(step), byStart.get(step.start) ?? []]));
}

/** The ways to narrow some rows. Reasons and groups belong to one finding, so there are none without it. */
export function filtersOf(rows: readonly Row[], finding?: Finding, groups: readonly Map<Group, Row[]>[] = []): Filters {
  const byReason = byLabel(rows, ({ reason }) => reason);
  const bySegment = (finding?.segments ?? []).map(
    (each) => [each, rows.filter((row) => isInSegment(row, each))] as const,
  );
  const byRating = byLabel(rows, ({ stars }) => (stars === null ? undefined : String(rounded(stars, 1))));
  return {
    side: byLabel(rows, ({ side }) => SIDE_WORDS[side]),
    reason: new Map(reasonsIn(finding ? rows : []).map(({ phrase }) => [phrase, byReason.get(phrase) ?? []])),
    group: new Map(
      [...groups.flatMap((each) => [...each]), ...bySegment].map(([group, own]) => [groupLabel(group), own]),
    ),
    rating: new Map([...byRating].sort(([first], [second]) => Number(second) - Number(first))),
    when: byStep(rows),
  };
}

/** The rows that pass every filter that the address sets. */
export function narrowed(rows: readonly Row[], filters: Filters, address: Address): readonly Row[] {
  return (Object.keys(filters) as FilterName[]).reduce((rest, name) => {
    const value = address[name];
    if (value === undefined) return rest;
    const kept = new Set(filters[name].get(value));
    return rest.filter((row) => kept.has(row));
  }, rows);
}
