import { median } from 'simple-statistics';
import { alignMonth, DAY, dayOf, formatDay, monthOf, startOfMonth } from './calendar.js';
import type { Period, PeriodUnit } from './types.js';

export const PERIOD_UNITS: readonly PeriodUnit[] = ['month', 'quarter', 'year', 'gaps'];

/** A period with its bounds in milliseconds, at UTC midnights. `to` is exclusive. */
export interface BoundedPeriod {
  period: Period;
  from: number;
  to: number;
}

const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

/** Reviews that are dated by month alone lie this many days apart with no silence between them. */
const LONGEST_MONTH = 31;
/** How often a steady random stream of reviews may be split. */
const FALSE_SPLITS = 0.01;

/** The periods that hold at least one of `times`, which are sorted. */
export function periodsOf(times: readonly number[], unit: PeriodUnit): BoundedPeriod[] {
  return unit === 'gaps' ? activePeriods(times) : calendarPeriods(times, unit);
}

/** The first month of the calendar's period that holds a time. */
function firstMonthOf(time: number, unit: keyof typeof MONTHS_IN): number {
  return alignMonth(monthOf(time), MONTHS_IN[unit]);
}

function calendarPeriods(times: readonly number[], unit: keyof typeof MONTHS_IN): BoundedPeriod[] {
  const periods: BoundedPeriod[] = [];
  let to = -Infinity;
  for (const time of times) {
    if (time < to) continue;
    const month = firstMonthOf(time, unit);
    const from = startOfMonth(month);
    to = startOfMonth(month + MONTHS_IN[unit]);
    const start = formatDay(from);
    periods.push({ period: { label: calendarLabel(start, unit), start, end: formatDay(to - DAY) }, from, to });
  }
  return periods;
}

function calendarLabel(start: string, unit: keyof typeof MONTHS_IN): string {
  if (unit === 'month') return start.slice(0, -3);
  const year = start.slice(0, -6);
  return unit === 'year' ? year : `${year}-Q${Math.ceil(Number(start.slice(-5, -3)) / 3)}`;
}

function activePeriods(times: readonly number[]): BoundedPeriod[] {
  const days = times.map(dayOf);
  const waits = days.slice(1).map((day, index) => day - days[index]);
  const limit = longestOrdinaryWait(waits);
  const periods: BoundedPeriod[] = [];
  for (let first = 0, last = 0; last < days.length; last++) {
    if (last < waits.length && waits[last] <= limit) continue;
    const [from, to] = [days[first] * DAY, (days[last] + 1) * DAY];
    const [start, end] = [formatDay(from), formatDay(to - DAY)];
    periods.push({ period: { label: `${start}/${end}`, start, end }, from, to });
    first = last + 1;
  }
  return periods;
}

/** In a steady random stream a wait exceeds k medians with chance 2^-k, so the longest of n seldom passes this. */
function longestOrdinaryWait(waits: number[]): number {
  if (waits.length === 0) return LONGEST_MONTH;
  return Math.max(LONGEST_MONTH, median(waits) * Math.log2(waits.length / FALSE_SPLITS));
}
