import { groupBy } from '../core/groups.js';
import { compareStrings } from '../core/strings.js';
import { GENERAL_REASON, type CheckedRow } from '../rows/row.js';
import type { Reason } from './types.js';

/** Rows of one side that share a `reason`. There is at least one. */
export type ReasonRows = readonly CheckedRow[];

const REASONS_PER_SIDE = 5;

function keyOf(rows: ReasonRows): string {
  return rows[0].reason as string;
}

/** Commonest first, and equals by their key. */
export function compareReasons(first: ReasonRows, second: ReasonRows): number {
  return second.length - first.length || compareStrings(keyOf(first), keyOf(second));
}

/** Of two wordings that are as common, the one that names the reason reads better, and then the shorter. */
function comparePhrases(first: string, second: string, key: string): number {
  return (
    Number(second.includes(key)) - Number(first.includes(key)) ||
    first.length - second.length ||
    compareStrings(first, second)
  );
}

function commonestPhrase(rows: ReasonRows): string {
  let best = rows[0].phrase as string;
  if (rows.length === 1) return best;
  const counts = new Map<string, number>();
  let most = 0;
  for (const row of rows) {
    const phrase = row.phrase as string;
    // The aspect's bare name says less than any other wording, and "lost 52 pounds" more than the others said.
    const count = phrase === row.aspect || /\d/.test(phrase) ? 0 : (counts.get(phrase) ?? 0) + 1;
    counts.set(phrase, count);
    if (count < most || (count === most && comparePhrases(phrase, best, keyOf(rows)) >= 0)) continue;
    best = phrase;
    most = count;
  }
  return best;
}

export function toReason(rows: ReasonRows): Reason {
  return { phrase: commonestPhrase(rows), count: rows.length, key: keyOf(rows) };
}

/** The commonest reasons of one side's rows. Bare praise or blame is listed only where there is nothing else. */
export function groupReasons(rows: readonly CheckedRow[]): ReasonRows[] {
  const byReason = groupBy(rows, ({ reason }) => reason);
  byReason.delete(null);
  if (byReason.size > 1) byReason.delete(GENERAL_REASON);
  // Most reasons are given once, so the few that lead are kept in order, and the rest are never sorted.
  const leading: ReasonRows[] = [];
  for (const own of byReason.values()) {
    let place = leading.length;
    for (; place > 0 && compareReasons(own, leading[place - 1]) < 0; place--) {
      if (place < REASONS_PER_SIDE) leading[place] = leading[place - 1];
    }
    if (place < REASONS_PER_SIDE) leading[place] = own;
  }
  return leading;
}

/** What the rows of one side say, commonest first. */
export function reasonsOf(rows: readonly CheckedRow[]): Reason[] {
  return groupReasons(rows).map(toReason);
}
