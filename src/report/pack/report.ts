import { strToU8 } from 'fflate';
import { groupBy } from '../../core/groups.js';
import type { Period } from '../../dispersion/types.js';
import type { Report } from '../../ranking/report.js';
import type { ScoredOpinion } from '../../rows/check.js';
import { compressJson, compressNumbers } from '../page/data/compress.js';
import { type PackedReport, POLARITY_STEPS, type Tables } from '../page/data/format.js';
import { numbering } from '../page/data/numbering.js';
import { printable } from '../printable.js';
import { totalsOf } from '../totals.js';
import { rounded, skippedInWords } from '../wording.js';
import { packCounts, packDispute, packExtras } from './findings.js';
import { distinctNames, shown } from './names.js';
import { listedIn, type PairRow, pairsOf, type SourcePair } from './pairs.js';
import { fitQuotes, packQuotes } from './quotes.js';
import { packReviews } from './reviews.js';
import { chooseFindings, inTurns, sidesOf } from './sharing.js';

export interface PackOptions {
  readonly opinions?: Iterable<ScoredOpinion>;
  /** How many findings keep their sentences. Without it, as many sentences are kept as fit in `bytes`. */
  readonly details?: number;
  /** The room for all the data. */
  readonly bytes: number;
}

/** Where the figures alone nearly fill the room, sentences still get this share of it. */
const LEAST_FOR_QUOTES = 0.2;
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
  const pairTable: Tables['pairs'] = pairs.map(({ resource, aspect, rows, isTraced }) => [
    items.numberOf(resource),
    aspects.numberOf(aspect),
    rows.length,
    isTraced,
  ]);
  const pairByFinding = new Map(pairs.flatMap((pair, index) => pair.listed.map((entry) => [entry, index])));
  const findings: Tables['findings'] = listed.map((entry) => {
    const pair = pairByFinding.get(entry) as number;
    return [
      pair,
      periodNumber(entry.found.period),
      packCounts(entry.found.counts),
      entry.contradiction ? packDispute(entry.contradiction) : null,
      entry.agreement?.side ?? null,
      packExtras(entry, pairs[pair], chosen.has(entry)),
    ];
  });

  const pairsByItem = groupBy<SourcePair, string>(pairs, ({ resource }) => resource);
  const sidesByItem = items.values.map((resource) => (pairsByItem.get(resource) ?? []).flatMap(sidesOf));
  const rowsByItem = sidesByItem.map((sides) => sides.flat());
  const rows = rowsByItem.flat();
  const { column, ...reviews } = packReviews(rowsByItem);
  const columnOf = (valueOf: (row: PairRow) => number): string => compressNumbers(rows.map(valueOf));
  const columns: PackedReport['rows'] = {
    review: compressNumbers(column),
    polarity: columnOf(({ source }) => POLARITY_STEPS + Math.trunc((source.polarity ?? 0) * POLARITY_STEPS)),
    reason: columnOf(({ reason }) => (reason === undefined ? 0 : reasons.numberOf(reason) + 1)),
    period: columnOf(({ period }) => periodNumber(period)),
  };

  const figures = {
    kind: 'report' as const,
    language: printable(report.language),
    ratingScale: report.ratingScale,
    totals: totalsOf(report),
    skipped: printable(skippedInWords(report.skipped)),
    ...packSubjects(report, items.values, aspects.values),
    tables: compressJson<Tables>({
      pairs: pairTable,
      findings,
      periods: periods.values.map(({ label, start, end }) => ({ label: shown(label), start, end })),
      reasons: reasons.values.map(shown),
      ...reviews,
    }),
    rows: columns,
  };
  if (details !== undefined) {
    const isKept = (row: PairRow): boolean => chosen.has(row.listed);
    return { ...figures, quotes: packQuotes(rows, isKept), isCut: !rows.every(isKept) };
  }
  const room = bytes - strToU8(JSON.stringify(figures)).length;
  return { ...figures, ...fitQuotes(rows, inTurns(sidesByItem.flat()), Math.max(room, bytes * LEAST_FOR_QUOTES)) };
}
