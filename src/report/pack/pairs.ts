import { groupBy } from '../../core/groups.js';
import { type Side, sideOf } from '../../core/polarity.js';
import type { Period } from '../../dispersion/types.js';
import type { Attributed } from '../../explain/attributes.js';
import { compareQuotes } from '../../explain/quotes.js';
import { reasonsOf, toReason } from '../../explain/reasons.js';
import { isInSegment } from '../../explain/trace.js';
import type { Quote, TakenSide } from '../../explain/types.js';
import type { RowGroup } from '../../ranking/findings.js';
import type { Agreement, Contradiction, Report } from '../../ranking/report.js';
import type { CheckedRow } from '../../rows/row.js';
import { TAKEN_SIDES } from '../page/data/counts.js';
import { type RankedRows, traceRows } from './trace.js';

/** A contradiction, an agreement, or both where the report lists the same opinions twice. */
export interface Listed {
  readonly found: Contradiction | Agreement;
  readonly contradiction?: Contradiction;
  agreement?: Agreement;
}

type Kept = 'id' | 'rating' | 'time' | 'polarity' | 'reason' | 'text' | 'start' | 'mention';

/** An opinion row, or a report's quote in its place. */
export interface PairRow {
  readonly source: Pick<CheckedRow, Kept> & Attributed;
  readonly side: Side;
  readonly period: Period | undefined;
  /** Among the rows of its side and period, from 0 for the one that shows them best. */
  readonly place: number;
  /** The wording of its reason, if that is one of the leading ones. */
  readonly reason: string | undefined;
  readonly listed: Listed | undefined;
}

/** One resource and one aspect. */
export interface SourcePair {
  readonly resource: string;
  readonly aspect: string;
  readonly listed: readonly Listed[];
  readonly rows: readonly PairRow[];
  /** Whether `rows` are all of its rows. */
  readonly isTraced: boolean;
}

/** The contradictions, and then the other agreements. */
export function listedIn({ contradictions, agreements }: Report): Listed[] {
  const keyOf = ({ resource, aspect, period }: Listed['found']): string =>
    JSON.stringify([resource, aspect, period?.label]);
  const byKey = new Map<string, Listed>();
  for (const found of contradictions) {
    if (!byKey.has(keyOf(found))) byKey.set(keyOf(found), { found, contradiction: found });
  }
  for (const found of agreements) byKey.set(keyOf(found), { found, ...byKey.get(keyOf(found)), agreement: found });
  return [...byKey.values()];
}

function quotedRows(listed: Listed, side: TakenSide): PairRow[] {
  const { evidence, period } = listed.found;
  const camps = (side === 'negative' && listed.contradiction?.opposites) || [];
  const inCamps = camps.flatMap((camp) => camp.evidence.map((quote) => ({ ...quote, reason: camp.phrase })));
  const others = evidence[side].filter(
    ({ reviewId, text }) => !inCamps.some((quote) => quote.reviewId === reviewId && quote.text === text),
  );
  return [...inCamps, ...others].map((quote: Quote & { reason?: string }, place) => {
    const polarity = side === 'positive' ? 1 : -1;
    const source = { ...quote, id: quote.reviewId, time: null, attributes: {}, polarity, reason: null };
    return { source, side, period, place, reason: quote.reason, listed };
  });
}

/**
 * The wording of each reason that leads on one side, over all time or in a finding. Periods may word a reason
 * differently, and the page needs one wording to add them up.
 */
function leadingReasons(side: TakenSide, all: readonly CheckedRow[], listed: readonly Listed[]): Map<unknown, string> {
  const rows = all.filter(({ polarity }) => sideOf(polarity ?? 0) === side);
  const named = listed.flatMap(({ found, contradiction }) => [
    ...found.reasons[side],
    ...((side === 'negative' && contradiction?.opposites) || []),
  ]);
  const keys = new Set<unknown>([...reasonsOf(rows), ...named].map(({ key }) => key));
  const leading = [...groupBy(rows, ({ reason }) => reason)].filter(([key]) => keys.has(key));
  return new Map(leading.map(([key, own]) => [key, toReason(own).phrase]));
}

/** The rows that the report quotes, then the best for each reason and segment, and then the others, best first. */
function bestFirst(rows: CheckedRow[], side: Side, reasons: Iterable<unknown>, listed?: Listed): CheckedRow[] {
  const quotes = (side !== 'neutral' && listed?.found.evidence[side]) || [];
  const segments = listed?.contradiction?.segments ?? [];
  rows.sort(compareQuotes);
  const leading = [
    ...quotes.map(({ reviewId, text }) => rows.find((row) => row.id === reviewId && row.text === text)),
    ...Array.from(reasons, (reason) => rows.find((row) => row.reason === reason)),
    ...segments.map((segment) => rows.find((row) => isInSegment(row, segment))),
  ];
  return [...new Set([...leading.filter((row) => row !== undefined), ...rows])];
}

function tracedRows(groups: readonly RowGroup[], findings: readonly Listed[]): PairRow[] {
  const periods = groups.map((group) => ({ period: group.period, rows: group.rows() }));
  const all = periods.flatMap(({ rows }) => rows);
  const [positive, negative] = TAKEN_SIDES.map((side) => leadingReasons(side, all, findings));
  const wordings = { positive, negative, neutral: new Map<unknown, string>() };
  return periods.flatMap(({ period, rows }) => {
    const listed = findings.find(({ found }) => found.period?.label === period?.label);
    return [...groupBy(rows, ({ polarity }) => sideOf(polarity ?? 0))].flatMap(([side, own]) =>
      bestFirst(own, side, wordings[side].keys(), listed).map((source, place) => ({
        source,
        side,
        period,
        place,
        reason: wordings[side].get(source.reason),
        listed,
      })),
    );
  });
}

/** Every pair that has a finding or a row, resource by resource. */
export function pairsOf(report: Report, listed: readonly Listed[], opinions: RankedRows): SourcePair[] {
  const listedByResource = groupBy(listed, ({ found }) => found.resource);
  const resources = new Set([...report.resources.map(({ resource }) => resource), ...listedByResource.keys()]);
  const byResource = traceRows(report, opinions);
  return [...resources].flatMap((resource) => {
    const findings = listedByResource.get(resource) ?? [];
    const listedByAspect = groupBy(findings, ({ found }) => found.aspect);
    const rowsByAspect = byResource.get(resource) ?? new Map<string, RowGroup[]>();
    return Array.from(new Set([...listedByAspect.keys(), ...rowsByAspect.keys()]), (aspect) => {
      const own = listedByAspect.get(aspect) ?? [];
      const traced = rowsByAspect.get(aspect);
      const rows = traced
        ? tracedRows(traced, own)
        : own.flatMap((each) => TAKEN_SIDES.flatMap((side) => quotedRows(each, side)));
      return { resource, aspect, listed: own, rows, isTraced: traced !== undefined };
    });
  });
}
