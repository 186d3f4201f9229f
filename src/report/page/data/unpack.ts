import type { Counts } from '../../../dispersion/types.js';
import { expandJson } from './compress.js';
import type { PackedDispute, PackedReport, Split } from './format.js';
import type { Aspect, Dataset, Finding, Item, Pair } from './model.js';
import { readRows } from './rows.js';
import { sumCounts } from './tally.js';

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
  const pairs = tables.pairs.map(([item, aspect, length, isTraced]) => {
    const place = { firstReview: tables.firstReviews[item], firstRow: endRow, endRow: (endRow += length) };
    const pair = { item: items[item], aspect: aspects[aspect], isTraced, ...place, listed: [] as Finding[] } as Pair;
    pair.item.pairs.push(pair);
    pair.aspect.pairs.push(pair);
    return pair;
  });
  const findings = tables.findings.map(([pair, period, split, dispute, agreed, extras], rank) => {
    const finding: Finding = {
      pair: pairs[pair],
      period: tables.periods[period - 1],
      counts: toCounts(split),
      dispute: dispute ? toDispute(dispute, rank) : undefined,
      agreed: agreed ?? undefined,
      ...extras,
    };
    finding.pair.listed.push(finding);
    return finding;
  });

  const { countsOf, ...readers } = readRows(packed, tables, pairs);
  for (const pair of pairs) {
    const counts = pair.isTraced ? countsOf(pair) : sumCounts(pair.listed);
    pair.overall = pair.listed.find(({ period }) => !period) ?? { pair, counts };
  }

  const { language, ratingScale, totals, skipped, isCut } = packed;
  return { language, ratingScale, totals, skipped, isCut, items, aspects, pairs, findings, ...readers };
}
