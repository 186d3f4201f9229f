import { groupBy } from '../core/groups.js';
import { NEUTRAL_BELOW } from '../core/polarity.js';
import type { CheckedRow } from '../rows/row.js';
import { bestQuotes } from './quotes.js';
import { compareReasons, type ReasonRows, toReason } from './reasons.js';
import type { Camp } from './types.js';

/** The rows of two opposite complaints, the commoner first. */
export type OppositeRows = readonly [ReasonRows, ReasonRows];

/** One review may be a misreading. */
const SMALLEST_CAMP = 2;
/** Of the two camps together. It is the minority at which a split stops being `very-low`. */
const SMALLEST_MINORITY = 0.1;
/** Of all the complaints. Below it, those against mostly agree on something else. */
const SMALLEST_SHARE = 1 / 3;
/** Of a camp's own rows. */
const SMALLEST_SURE_SHARE = 1 / 3;

function isComplaint({ polarity }: CheckedRow): boolean {
  return (polarity ?? 0) <= -NEUTRAL_BELOW;
}

/** Only a row that names an opposite is surely at one end of a scale: "too large" is, and a bare "large" may be praise. */
function isCamp(rows: ReasonRows, inBoth: number): boolean {
  const sure = rows.filter(({ opposite }) => opposite !== null).length;
  return sure >= Math.max(SMALLEST_CAMP, SMALLEST_MINORITY * inBoth, SMALLEST_SURE_SHARE * rows.length);
}

/** The opposite complaints that divide those against the most, unless they are only a few strays. */
export function findOpposites(rows: readonly CheckedRow[]): OppositeRows | undefined {
  if (rows.length < 2 * SMALLEST_CAMP || !rows.some((row) => row.opposite !== null && isComplaint(row)))
    return undefined;
  const complaints = rows.filter(isComplaint);
  const byReason = groupBy(complaints, ({ reason }) => reason);
  byReason.delete(null);
  const pairs: OppositeRows[] = [];
  for (const camp of byReason.values()) {
    if (camp.length < SMALLEST_CAMP) continue;
    for (const opposite of new Set(camp.map((row) => row.opposite))) {
      const other = byReason.get(opposite);
      if (other === undefined || other === camp) continue;
      const both = camp.length + other.length;
      if (both < SMALLEST_SHARE * complaints.length || !isCamp(camp, both) || !isCamp(other, both)) continue;
      pairs.push(compareReasons(camp, other) < 0 ? [camp, other] : [other, camp]);
    }
  }
  return pairs
    .sort((first, second) => compareReasons(first[1], second[1]) || compareReasons(first[0], second[0]))
    .at(0);
}

export function toCamp(rows: ReasonRows): Camp {
  const plain = rows.filter(({ opposite }) => opposite !== null);
  return { ...toReason(rows), evidence: bestQuotes(plain) };
}
