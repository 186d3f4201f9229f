import type { Counts } from '../../../dispersion/types.js';
import { expandJson, expandTable } from './compress.js';
import { sumCounts } from './counts.js';
import type { PackedDispute, PackedReport, Split } from './format.js';
import type { Aspect, Dataset, Finding, Item, Pair } from './model.js';
import { readRows } from './rows.js';

function toCounts([positive, neutral, negative]: Split): Counts {
  return { positive, neutral, negative };
}

function toDispute(packed: PackedDispute, rank: number): Finding['dispute'] {
  const [level, intensity, low, high, dispersion, polarity, rating] = packed;
  return { rank, level, intensity, interval: [low, high], dispersion, centroid: { polarity, rating } };
}

export function unpack(packed: PackedReport): Dataset {
  const tables = expandJson(packed.tables);

  const items = packed.items.map(([name, intensity, reviews, meanRating]): Item => ({
    name,
    intensity,
    reviews,
    meanRating,
    pairs: [],
  }));
  const aspects = packed.aspects.map(([name, terms, reviews, split]): Aspect => ({
    name,
    terms,
    reviews,
    counts: toCounts(split),
    pairs: [],
  }));
  let endRow = 0;
  const pairs = expandTable(packed.pairs).map(([item, aspect, length, isTraced, numbers]) => {
    const place = { firstReview: tables.firstReviews[item], firstRow: endRow, endRow: (endRow += length) };
    const [reasons, listed]: [Pair['reasons'], Finding[]] = [numbers.map((number) => tables.reasons[number]), []];
    const pair = { item: items[item], aspect: aspects[aspect], isTraced, reasons, ...place, listed } as Pair;
    pair.item.pairs.push(pair);
    pair.aspect.pairs.push(pair);
    return pair;
  });
  const { countsOf, ...readers } = readRows(packed, tables, pairs);
  const findings = expandTable(packed.findings).map(([pair, period, split, dispute, agreed, extras], rank) => {
    const finding: Finding = {
      pair: pairs[pair],
      period: tables.periods[period - 1],
      counts: split ? toCounts(split) : countsOf(pairs[pair], period),
      dispute: dispute ? toDispute(dispute, rank) : undefined,
      agreed: agreed ?? undefined,
      ...extras,
    };
    finding.pair.listed.push(finding);
    return finding;
  });

  for (const pair of pairs) {
    const listed = pair.listed.find(({ period }) => !period);
    pair.overall = listed ?? { pair, counts: pair.isTraced ? countsOf(pair, 0) : sumCounts(pair.listed) };
  }

  const { language, ratingScale, totals, skipped, isCut } = packed;
  return { language, ratingScale, totals, skipped, isCut, items, aspects, pairs, findings, ...readers };
}
