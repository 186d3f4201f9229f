import { periodsOf } from '../dispersion/periods.js';
import type { Period, PeriodUnit } from '../dispersion/types.js';
import type { OpinionTable } from '../rows/table.js';

/** Those of one resource's reviews that have a row with a polarity, in each period. Earliest first. */
export function byPeriod(table: OpinionTable, reviews: readonly number[], unit: PeriodUnit): [Period, number[]][] {
  const timeOf = (review: number): number => table.timeOf(review) ?? 0;
  const dated = reviews
    .filter((review) => table.rowsOf([review]).some((row) => table.polarityOf(row) !== null))
    .sort((first, second) => timeOf(first) - timeOf(second));
  // Rows without ids may come as several reviews of one position, which are one event.
  const times = [
    ...new Map(dated.map((review) => [`${timeOf(review)} ${table.idOf(review)}`, timeOf(review)])).values(),
  ];
  let end = 0;
  return periodsOf(times, unit).map(({ period, to }) => {
    const start = end;
    while (end < dated.length && timeOf(dated[end]) < to) end++;
    return [period, dated.slice(start, end)];
  });
}
