import { groupBy } from '../core/groups.js';
import { DAY, dayOf } from '../dispersion/calendar.js';
import { periodsOf } from '../dispersion/periods.js';
import type { Period, PeriodUnit } from '../dispersion/types.js';
import type { CheckedRow } from '../rows/row.js';

/** One resource's rows in each period, earliest first; or all of them at once, without a `unit`. */
export function byPeriod<Row>(
  rows: readonly Row[],
  unit: PeriodUnit | undefined,
  read: (row: Row) => Pick<CheckedRow, 'id' | 'time'>,
): [Period | undefined, readonly Row[]][] {
  if (unit === undefined) return [[undefined, rows]];
  const days = [...groupBy(rows, (row) => dayOf(read(row).time ?? 0))].sort(([first], [second]) => first - second);
  // A review has a row for each aspect, but is one event.
  const times = days.flatMap(([day, own]) =>
    Array.from(new Set(own.map(read).map(({ time, id }) => `${time} ${id}`)), () => day * DAY),
  );
  let end = 0;
  return periodsOf(times, unit).map(({ period, to }) => {
    const start = end;
    while (end < days.length && days[end][0] * DAY < to) end++;
    return [period, days.slice(start, end).flatMap(([, own]) => own)];
  });
}
