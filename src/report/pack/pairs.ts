import { groupBy } from '../../core/groups.js';
import { type Side, sideOf } from '../../core/polarity.js';
import type { Period } from '../../dispersion/types.js';
import type { Attributed } from '../../explain/attributes.js';
import { compareQuotes } from '../../explain/quotes.js';
import { reasonsOf, toReason } from '../../explain/reasons.js';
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
  /** The wording of its reason, if that is one of the leading ones. */
  readonly reason: string | undefined;
  readonly listed: Listed | undefined;
}

/** One resource and one aspect. */
export interface SourcePair {
  readonly resource: string;
  readonly aspect: string;
  readonly listed: readonly Listed[];
  /** On each side of each period, the best quotes come first. */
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

function quotedRows(listed: Listed): PairRow[] {
  const { evidence, period } = listed.found;
  const camps = listed.contradiction?.opposites ?? [];
  const toRows = (quotes: readonly Quote[], side: TakenSide, reason?: string): PairRow[] =>
    quotes.map(({ reviewId: id, rating, text, start, mention }) => {
      const polarity = side === 'positive' ? 1 : -1;
      const source = { id, rating, time: null, attributes: {}, polarity, reason: null, text, start, mention };
      return { source, side, period, reason, listed };
    });
  const inCamps = camps.flatMap(({ evidence: quotes, phrase }) => toRows(quotes, 'negative', phrase));
  const others = TAKEN_SIDES.flatMap((side) => toRows(evidence[side], side)).filter(
    ({ source }) => !inCamps.some((row) => row.source.id === source.id && row.source.text === source.text),
  );
  return [...inCamps, ...others];
}

/** The wording of each reason that leads on this side, over all time or in a finding. */
function leadingReasons(side: TakenSide, all: readonly CheckedRow[], listed: readonly Listed[]): Map<unknown, string> {
  const rows = all.filter(({ polarity }) => sideOf(polarity ?? 0) === side);
  const named = listed.flatMap(({ found, contradiction }) => [
    ...found.reasons[side],
    ...((side === 'negative' && contradiction?.opposites) || []),
  ]);
  if (listed.some(({ found }) => found.period === undefined))
    return new Map(named.map(({ key, phrase }) => [key, phrase]));
  // Periods may word one reason differently, and the page needs one wording to add them up.
  const keys = new Set<unknown>([...named, ...reasonsOf(rows)].map(({ key }) => key));
  const leading = rows.filter(({ reason }) => keys.has(reason));
  return new Map(
    Array.from(
      groupBy(leading, ({ reason }) => reason),
      ([key, own]) => [key, toReason(own).phrase],
    ),
  );
}

/** The rows that the report quotes, in its order, and then the others, best first. */
function bestFirst(rows: readonly CheckedRow[], listed: Listed | undefined): CheckedRow[] {
  const quotes = TAKEN_SIDES.flatMap((side) => listed?.found.evidence[side] ?? []);
  const quoted = quotes.flatMap(
    ({ reviewId, text }) => rows.find((row) => row.id === reviewId && row.text === text) ?? [],
  );
  return [...new Set([...quoted, ...[...rows].sort(compareQuotes)])];
}

function tracedRows(groups: readonly RowGroup[], listed: readonly Listed[]): PairRow[] {
  const periods = groups.map((group) => ({ period: group.period, rows: group.rows() }));
  const all = periods.flatMap(({ rows }) => rows);
  const [positive, negative] = TAKEN_SIDES.map((side) => leadingReasons(side, all, listed));
  const wordings = { positive, negative, neutral: undefined };
  return periods.flatMap(({ period, rows }) => {
    const own = listed.find(({ found }) => found.period?.label === period?.label);
    return bestFirst(rows, own).map((source) => {
      const side = sideOf(source.polarity ?? 0);
      return { source, side, period, reason: wordings[side]?.get(source.reason), listed: own };
    });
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
      const rows = traced ? tracedRows(traced, own) : own.flatMap(quotedRows);
      return { resource, aspect, listed: own, rows, isTraced: traced !== undefined };
    });
  });
}
