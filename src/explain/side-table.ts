import { NEUTRAL_BELOW } from '../core/polarity.js';
import type { Counts } from '../dispersion/types.js';
import type { OpinionRow } from '../rows/row.js';
import type { Grouping } from './attributes.js';

/** The contingency table of an attribute's groups by side. */
export interface SideTable {
  /** Of all who have the attribute. */
  readonly all: Counts;
  readonly byGroup: ReadonlyMap<number, Counts>;
}

export type SideTables = (rows: readonly OpinionRow[], grouping: Grouping) => SideTable;

function tabulate(rows: readonly OpinionRow[], grouping: Grouping): SideTable {
  const byGroup = new Map<number, Counts>();
  for (const row of rows) {
    const group = grouping.groupOf(row);
    if (group < 0) continue;
    let counts = byGroup.get(group);
    if (counts === undefined) byGroup.set(group, (counts = { positive: 0, negative: 0, neutral: 0 }));
    const polarity = row.polarity ?? 0;
    if (polarity >= NEUTRAL_BELOW) counts.positive++;
    else if (polarity <= -NEUTRAL_BELOW) counts.negative++;
    else counts.neutral++;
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
  const tables = new Map<Grouping, Map<readonly OpinionRow[], SideTable>>();
  return (rows, grouping) => {
    let own = tables.get(grouping);
    if (own === undefined) tables.set(grouping, (own = new Map()));
    let table = own.get(rows);
    if (table === undefined) own.set(rows, (table = tabulate(rows, grouping)));
    return table;
  };
}
