import { countEach } from '../core/counts.js';
import { groupBy } from '../core/groups.js';
import { compareStrings, detach } from '../core/strings.js';
import { GENERAL_REASON, type OpinionRow } from '../rows/row.js';
import type { Reason } from './types.js';

const REASONS_PER_SIDE = 5;

/** The commonest wording of rows that give one reason; of equals, the shortest. */
function commonestPhrase(rows: readonly OpinionRow[]): string {
  let best = rows[0].phrase as string;
  if (rows.length === 1) return best;
  let most = 0;
  for (const [phrase, count] of countEach(rows.map((row) => row.phrase as string))) {
    if ((count - most || best.length - phrase.length || compareStrings(best, phrase)) <= 0) continue;
    best = phrase;
    most = count;
  }
  return best;
}

/** The reason that these rows share. */
export function toReason(rows: readonly OpinionRow[]): Reason {
  return { phrase: detach(commonestPhrase(rows)), count: rows.length, key: rows[0].reason as string };
}

/** What the rows of one side say, commonest first. Bare praise or blame is listed only where there is nothing else. */
export function reasonsOf(rows: readonly OpinionRow[]): Reason[] {
  if (rows.length === 0) return [];
  const byReason = groupBy(rows, ({ reason }) => reason);
  byReason.delete(null);
  if (byReason.size > 1) byReason.delete(GENERAL_REASON);
  return [...byReason.values()]
    .sort((a, b) => b.length - a.length || compareStrings(a[0].reason as string, b[0].reason as string))
    .slice(0, REASONS_PER_SIDE)
    .map(toReason);
}
