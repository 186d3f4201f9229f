import { groupBy } from '../../core/groups.js';
import { numbering } from '../../core/numbering.js';
import type { Level } from '../../dispersion/types.js';
import { isInSegment } from '../../explain/trace.js';
import type { Listed, PairRow, SourcePair } from './pairs.js';

/** How many sentences a side gets in each round, where not all of them fit. */
const SHARES: Record<Level, number> = { 'very-strong': 12, strong: 12, low: 6, 'very-low': 3, none: 1 };
const AGREED_SHARE = 2;
const NEUTRAL_SHARE = 0.25;
/** A side with fewer rows is minor, unless its finding is at least a `low` contradiction. */
const LARGE_SIDE = 20;

/** The best quote, then the best for each reason and segment that has none yet, then the rest. */
function variedFirst(rows: readonly PairRow[]): PairRow[] {
  const segments = rows[0].listed?.contradiction?.segments ?? [];
  const covered = new Set<unknown>([undefined]);
  const leading: PairRow[] = [];
  const others: PairRow[] = [];
  for (const row of rows) {
    const known = covered.size;
    covered.add(row.reason);
    for (const segment of segments) if (isInSegment(row.source, segment)) covered.add(segment);
    (covered.size > known || leading.length === 0 ? leading : others).push(row);
  }
  return [...leading, ...others];
}

/** A pair's rows, one list for each side of each period, in the order in which they are shown and get room. */
export function sidesOf({ rows }: SourcePair): PairRow[][] {
  return Array.from(groupBy(rows, ({ period, side }) => side + (period?.label ?? '')).values(), variedFirst);
}

function shareOf({ side, listed }: PairRow): number {
  if (side === 'neutral') return NEUTRAL_SHARE;
  return Math.max(SHARES[listed?.contradiction?.level ?? 'none'], listed?.agreement ? AGREED_SHARE : 0);
}

/** A row's turn to have its sentence stored. */
export interface Turn {
  readonly row: PairRow;
  /** The number of its sentence, which other rows may share. */
  readonly sentence: number;
  readonly length: number;
  /** How many of its side's rows come before it. */
  readonly position: number;
  /** For a minor side, its sentences: those that it shares with other findings count toward its turns. */
  readonly substitutes: readonly number[];
}

/** The rows that have a sentence, round by round. Every side that is taken gets one before any gets a second. */
export function inTurns(sides: readonly (readonly PairRow[])[]): Turn[] {
  const sentences = numbering<string>();
  const byRound = new Map<number, (Turn & { share: number })[]>();
  for (const rows of sides) {
    const share = shareOf(rows[0]);
    const wait = rows[0].side === 'neutral' ? 1 : 0;
    const own: number[] = [];
    const substitutes = share < SHARES.low && rows.length < LARGE_SIDE ? own : [];
    for (const row of rows) {
      const { text } = row.source;
      if (text === '') continue;
      const position = own.push(sentences.numberOf(text)) - 1;
      const round = (position + wait) / share;
      if (!byRound.has(round)) byRound.set(round, []);
      byRound.get(round)?.push({ row, sentence: own[position], length: text.length, position, substitutes, share });
    }
  }
  // Within a round, the sides with the most substitutes come last, when those are likeliest to be stored.
  return [...byRound]
    .sort(([first], [second]) => first - second)
    .flatMap(([, turns]) => turns.sort((a, b) => a.substitutes.length - b.substitutes.length || b.share - a.share));
}

/** Half of the room goes to the strongest of all; the rest to each resource's strongest, then its second, and so on. */
export function chooseFindings(listed: readonly Listed[], room: number): Set<Listed | undefined> {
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
