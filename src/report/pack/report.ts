import { sumSimple } from 'simple-statistics';
import { numbering } from '../../core/numbering.js';
import type { Period } from '../../dispersion/types.js';
import type { Report } from '../../ranking/report.js';
import { compressColumns, compressJson } from '../page/data/compress.js';
import type { PackedReport, Tables } from '../page/data/format.js';
import { printable } from '../printable.js';
import { totalsOf } from '../totals.js';
import { skippedInWords, UNNAMED } from '../wording.js';
import { packFinding } from './findings.js';
import { type Listed, listedIn, pairsOf } from './pairs.js';
import { fitQuotes, packQuotes } from './quotes.js';
import { packRows } from './rows.js';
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

/** An address cannot hold half of a character, which JSON writes as an escape, so nor may what it names. */
function toJson(tables: Tables): string {
  return JSON.stringify(tables).replace(/\\\\|\\ud[89a-f]../g, (escape) => (escape[1] === 'u' ? '\ufffd' : escape));
}

/** Names as they are shown. Those that would look alike are numbered. */
function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const words = printable(name).replace(/\p{Surrogate}/gu, '\ufffd');
    const plain = words.replace(/\s+/g, ' ').trim() || UNNAMED;
    let distinct = plain;
    for (let copy = 2; taken.has(distinct); copy++) distinct = `${plain} (${copy})`;
    taken.add(distinct);
    return distinct;
  });
}

/** The report's resources and aspects, and any that only its findings or rows name. */
function packSubjects(report: Report, resources: string[], aspects: string[]): Pick<Tables, 'items' | 'aspects'> {
  const resourceByName = new Map(report.resources.map((summary) => [summary.resource, summary]));
  const aspectByName = new Map(report.aspects.map((summary) => [summary.name, summary]));
  return {
    items: distinctNames(resources).map((name, index) => {
      const { intensity = 0, reviews = 0, meanRating = null } = resourceByName.get(resources[index]) ?? {};
      return { name, intensity, reviews, meanRating };
    }),
    aspects: distinctNames(aspects).map((name, index) => {
      const { terms = [], reviews = 0, counts = NO_COUNTS } = aspectByName.get(aspects[index]) ?? {};
      return { name, terms, reviews, counts };
    }),
  };
}

/** Half of the room goes to the strongest of all; the rest to each resource's strongest, then its second, and so on. */
function chooseFindings(listed: readonly Listed[], room: number): Set<Listed | undefined> {
  const seenByResource = new Map<string, number>();
  const turns = listed.map((entry, index) => {
    const seen = (seenByResource.get(entry.found.resource) ?? 0) + 1;
    seenByResource.set(entry.found.resource, seen);
    return { entry, turn: index < room / 2 ? 0 : seen };
  });
  const chosen = turns.sort((first, second) => first.turn - second.turn).map(({ entry }) => entry);
  // Last come the rows that belong to no finding.
  return new Set([...chosen, undefined].slice(0, room));
}

/** What the page needs of a report and its rows. Every row keeps its figures; only sentences are ever left out. */
export function packReport(report: Report, { opinions = [], details, bytes }: PackOptions): PackedReport {
  const listed = listedIn(report);
  const chosen = chooseFindings(listed, details ?? Infinity);
  const [items, aspects] = [numbering<string>(), numbering<string>()];
  const periods = numbering<Period>(({ label }) => label);
  for (const { resource } of report.resources) items.numberOf(resource);
  for (const { name } of report.aspects) aspects.numberOf(name);

  const pairs = pairsOf(report, listed, opinions).sort(
    (a, b) =>
      items.numberOf(a.resource) - items.numberOf(b.resource) ||
      aspects.numberOf(a.aspect) - aspects.numberOf(b.aspect),
  );
  const pairByFinding = new Map(pairs.flatMap((pair, index) => pair.listed.map((entry) => [entry, index])));
  const findings = listed.map((entry) => {
    const pair = pairByFinding.get(entry) as number;
    const period = entry.found.period && periods.numberOf(entry.found.period);
    return { pair, period, ...packFinding(entry, pairs[pair], chosen.has(entry)) };
  });
  const sizes = pairs.map((pair) => pair.rows.length);
  const isCrowded = details === undefined && sumSimple(sizes) * CROWDED_BELOW > bytes;
  const { rows, columns, reasons, reviews } = packRows(pairs, periods.numberOf, isCrowded ? 2 : 1);

  const subjects = packSubjects(report, items.values, aspects.values);
  const figures = {
    language: [report.language].flat()[0],
    ratingScale: report.ratingScale,
    totals: totalsOf(report),
    skipped: skippedInWords(report.skipped),
    pairs: compressColumns({
      item: pairs.map(({ resource }) => items.numberOf(resource)),
      aspect: pairs.map(({ aspect }) => aspects.numberOf(aspect)),
      rows: sizes,
      isTraced: pairs.map(({ isTraced }) => Number(isTraced)),
    }),
    tables: compressJson<Tables>(toJson({ ...subjects, findings, periods: periods.values, reasons, reviews })),
    rows: columns,
  };
  if (details !== undefined) return { ...figures, ...packQuotes(rows, (row) => chosen.has(row.listed)) };
  const room = Math.max(bytes - JSON.stringify(figures).length, bytes * LEAST_FOR_QUOTES);
  return { ...figures, ...fitQuotes(rows, room) };
}
