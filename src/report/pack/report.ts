import { strToU8 } from 'fflate';
import { groupBy } from '../../core/groups.js';
import { numbering } from '../../core/numbering.js';
import type { Period } from '../../dispersion/types.js';
import type { Report } from '../../ranking/report.js';
import { compressJson, compressTable } from '../page/data/compress.js';
import type { PackedFinding, PackedPair, PackedReport, Tables } from '../page/data/format.js';
import { printable } from '../printable.js';
import { totalsOf } from '../totals.js';
import { rounded, skippedInWords } from '../wording.js';
import { packCounts, packDispute, packExtras } from './findings.js';
import { distinctNames, shown } from './names.js';
import { listedIn, type PairRow, pairsOf } from './pairs.js';
import { fitQuotes, packQuotes } from './quotes.js';
import { packReviews } from './reviews.js';
import { inStoredOrder, packRows } from './rows.js';
import { chooseFindings, inTurns, sidesOf } from './sharing.js';
import type { RankedRows } from './trace.js';

export interface PackOptions {
  readonly opinions?: RankedRows;
  /** How many findings keep their sentences. Without it, as many sentences are kept as fit in `bytes`. */
  readonly details?: number;
  /** The room for all the data. */
  readonly bytes: number;
}

/** Where the figures alone nearly fill the room, sentences still get this share of it. */
const LEAST_FOR_QUOTES = 0.2;
/** With fewer bytes than this for each row, a reason that only one review gives yields its room to sentences. */
const CROWDED_BELOW = 20;
const NO_COUNTS = { positive: 0, neutral: 0, negative: 0 };

/** The report's resources and aspects, and any that only its findings or rows name. */
function packSubjects(report: Report, resources: string[], aspects: string[]): Pick<PackedReport, 'items' | 'aspects'> {
  const resourceByName = new Map(report.resources.map((summary) => [summary.resource, summary]));
  const aspectByName = new Map(report.aspects.map((summary) => [summary.name, summary]));
  return {
    items: distinctNames(resources).map((name, index) => {
      const { intensity = 0, reviews = 0, meanRating = null } = resourceByName.get(resources[index]) ?? {};
      return [name, rounded(intensity, 2), reviews, meanRating && rounded(meanRating, 1)];
    }),
    aspects: distinctNames(aspects).map((name, index) => {
      const { terms = [], reviews = 0, counts = NO_COUNTS } = aspectByName.get(aspects[index]) ?? {};
      return [name, terms.map(shown), reviews, packCounts(counts)];
    }),
  };
}

/** What the page needs of a report and its rows. Every row keeps its figures; only sentences are ever left out. */
export function packReport(report: Report, { opinions = [], details, bytes }: PackOptions): PackedReport {
  const listed = listedIn(report);
  const chosen = chooseFindings(listed, details ?? Infinity);
  const [items, aspects, reasons] = [numbering<string>(), numbering<string>(), numbering<string>()];
  const periods = numbering<Period>(({ label }) => label);
  const periodNumber = (period?: Period): number => (period ? periods.numberOf(period) + 1 : 0);
  for (const { resource } of report.resources) items.numberOf(resource);
  for (const { name } of report.aspects) aspects.numberOf(name);

  const pairs = pairsOf(report, listed, opinions).sort(
    (a, b) =>
      items.numberOf(a.resource) - items.numberOf(b.resource) ||
      aspects.numberOf(a.aspect) - aspects.numberOf(b.aspect),
  );
  const pairByFinding = new Map(pairs.flatMap((pair, index) => pair.listed.map((entry) => [entry, index])));
  const findings = listed.map((entry): PackedFinding => {
    const pair = pairByFinding.get(entry) as number;
    return [
      pair,
      periodNumber(entry.found.period),
      pairs[pair].isTraced ? null : packCounts(entry.found.counts),
      entry.contradiction ? packDispute(entry.contradiction) : null,
      entry.agreement?.side ?? null,
      packExtras(entry, pairs[pair], chosen.has(entry)),
    ];
  });

  const sidesByPair = pairs.map(sidesOf);
  const pairsByItem = groupBy(sidesByPair.keys(), (index) => pairs[index].resource);
  const { column, ...reviews } = packReviews(
    items.values.map((resource) => (pairsByItem.get(resource) ?? []).flatMap((index) => sidesByPair[index].flat())),
  );
  const rowsByPair = inStoredOrder(sidesByPair, column);
  const rows = rowsByPair.flat();
  const isCrowded = details === undefined && rows.length * CROWDED_BELOW > bytes;
  const packed = packRows(rowsByPair, ({ period }) => periodNumber(period), isCrowded ? 2 : 1);
  const pairTable = pairs.map(({ resource, aspect, isTraced }, index): PackedPair => [
    items.numberOf(resource),
    aspects.numberOf(aspect),
    rowsByPair[index].length,
    isTraced,
    packed.reasons[index].map(reasons.numberOf),
  ]);

  const figures = {
    kind: 'report' as const,
    language: printable([report.language].flat()[0]),
    ratingScale: report.ratingScale,
    totals: totalsOf(report),
    skipped: printable(skippedInWords(report.skipped)),
    ...packSubjects(report, items.values, aspects.values),
    pairs: compressTable(pairTable),
    findings: compressTable(findings),
    tables: compressJson<Tables>({
      periods: periods.values.map(({ label, start, end }) => ({ label: shown(label), start, end })),
      reasons: reasons.values.map(shown),
      ...reviews,
    }),
    rows: packed.columns,
  };
  if (details !== undefined) {
    const isKept = (row: PairRow): boolean => chosen.has(row.listed);
    return { ...figures, quotes: packQuotes(rows, isKept), isCut: !rows.every(({ row }) => isKept(row)) };
  }
  const room = bytes - strToU8(JSON.stringify(figures)).length;
  return { ...figures, ...fitQuotes(rows, inTurns(sidesByPair.flat()), Math.max(room, bytes * LEAST_FOR_QUOTES)) };
}
