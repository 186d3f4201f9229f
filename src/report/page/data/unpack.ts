import { expandColumns, expandJson } from './compress.js';
import { sumCounts } from './counts.js';
import type { PackedReport } from './format.js';
import type { Aspect, Dataset, Finding, Item, Pair } from './model.js';
import { readRows } from './rows.js';

export function unpack(packed: PackedReport): Dataset {
  const tables = expandJson(packed.tables);
  const items = tables.items.map((item): Item => ({ ...item, pairs: [] }));
  const aspects = tables.aspects.map((aspect): Aspect => ({ ...aspect, pairs: [] }));

  const stored = expandColumns(packed.pairs);
  let endRow = 0;
  const pairs = Array.from(stored.rows, (length, index) => {
    const [item, aspect] = [items[stored.item[index]], aspects[stored.aspect[index]]];
    const rows = { isTraced: stored.isTraced[index] === 1, firstRow: endRow, endRow: (endRow += length) };
    const pair = { item, aspect, ...rows, listed: [] as Finding[] } as Pair;
    item.pairs.push(pair);
    aspect.pairs.push(pair);
    return pair;
  });

  const { countsOf, ...readers } = readRows(packed, tables, pairs);
  const findings = tables.findings.map((found, rank): Finding => {
    const [pair, period] = [pairs[found.pair], tables.periods[found.period ?? -1]];
    return { ...found, pair, period, rank, counts: found.counts ?? countsOf(pair, period) };
  });
  for (const finding of findings) finding.pair.listed.push(finding);
  for (const pair of pairs) {
    const listed = pair.listed.find(({ period }) => !period);
    pair.overall = listed ?? { pair, counts: pair.isTraced ? countsOf(pair) : sumCounts(pair.listed) };
  }

  const { language, ratingScale, totals, skipped, isCut } = packed;
  return { language, ratingScale, totals, skipped, isCut, items, aspects, pairs, findings, ...readers };
}
