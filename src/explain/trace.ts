import { ContradictionError, show } from '../core/error.js';
import { type Side, sideOf } from '../core/polarity.js';
import type { Period } from '../dispersion/types.js';
import type { OpinionRow } from '../rows/row.js';
import { type Attributed, attributeOf } from './attributes.js';
import type { Reason, Segment } from './types.js';

/** Which of a finding's rows to keep. */
export interface RowFilter {
  /** Those on this side. */
  readonly side?: Side;
  /** Those that give this reason, or belong to this camp. Pass its side too. */
  readonly reason?: Pick<Reason, 'key'>;
  /** Those of this segment's reviewers. */
  readonly segment?: Pick<Segment, 'attribute' | 'value' | 'range'>;
}

function isInPeriod({ date }: Pick<OpinionRow, 'date'>, { start, end }: Pick<Period, 'start' | 'end'>): boolean {
  if (date === null) return false;
  const day = Date.parse(date.split('T')[0]);
  return Date.parse(start) <= day && day <= Date.parse(end);
}

export function isInSegment(row: Attributed, { attribute, value, range }: NonNullable<RowFilter['segment']>): boolean {
  const own = attributeOf(row, attribute);
  if (own === undefined) return false;
  return range ? range[0] <= Number(own) && Number(own) <= range[1] : String(own) === String(value);
}

/**
 * The rows behind a contradiction or an agreement, or behind one of its counts.
 *
 * @param rows - The `opinions` of {@link extractOpinions} from which the report was made.
 * @example
 * rowsBehind(opinions, found, { side: 'negative', reason: found.reasons.negative[0] });
 */
export function rowsBehind<Row extends OpinionRow>(
  rows: readonly Row[],
  { resource, aspect, period }: { readonly resource: string; readonly aspect: string; readonly period?: Period },
  { side, reason, segment }: RowFilter = {},
): Row[] {
  if (reason !== undefined && reason?.key === undefined) {
    const remedy = "Pass one of the finding's reasons whole, such as found.reasons.negative[0].";
    throw new ContradictionError('invalid-option', `rowsBehind got ${show(reason)} as its reason. ${remedy}`);
  }
  return rows.filter(
    (row) =>
      row.aspect === aspect &&
      row.resource === resource &&
      row.polarity !== null &&
      (period === undefined || isInPeriod(row, period)) &&
      (side === undefined || sideOf(row.polarity) === side) &&
      (reason === undefined || row.reason === reason.key) &&
      (segment === undefined || isInSegment(row, segment)),
  );
}
