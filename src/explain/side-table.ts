import { sideOf } from '../core/polarity.js';
import type { Counts } from '../dispersion/types.js';
import type { CheckedRow } from '../rows/row.js';
import type { Grouping } from './attributes.js';

/** The contingency table of an attribute's groups by side. */
export interface SideTable {
  /** Of all who have the attribute. */
  readonly all: Counts;
  readonly byGroup: ReadonlyMap<number, Counts>;
}

/** One resource's rows on one aspect. They are read afresh each time, since all of a resource's may not fit in memory. */
export interface Discussion {
  readonly aspect: string;
  readonly size: number;
  rows(): readonly CheckedRow[];
}

export type SideTables = (discussion: Discussion, grouping: Grouping) => SideTable;

function tabulate(rows: readonly CheckedRow[], grouping: Grouping): SideTable {
  const byGroup = new Map<number, Counts>();
  for (const row of rows) {
    const group = grouping.groupOf(row);
    if (group < 0) continue;
    let counts = byGroup.get(group);
    if (counts === undefined) byGroup.set(group, (counts = { positive: 0, negative: 0, neutral: 0 }));
    counts[sideOf(row.polarity ?? 0)]++;
  }
  const all = { positive: 0, negative: 0, neutral: 0 };
  for (const { positive, negative, neutral } of byGroup.values()) {
    all.positive += positive;
    all.negative += negative;
    all.neutral += neutral;
  }
  return { all, byGroup };
}

/** Gives a function that counts each table once, since every segment of a resource looks at all its other aspects. */
export function sideTables(): SideTables {
  const tables = new Map<Grouping, Map<Discussion, SideTable>>();
  return (discussion, grouping) => {
    let own = tables.get(grouping);
    if (own === undefined) tables.set(grouping, (own = new Map()));
    let table = own.get(discussion);
    if (table === undefined) own.set(discussion, (table = tabulate(discussion.rows(), grouping)));
    return table;
  };
}
