import dayjs from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat.js';
import utc from 'dayjs/plugin/utc.js';
import { withoutAccents } from '../../core/strings.js';
import { decodeOnce } from '../../core/weights.js';
import { DAY } from '../../dispersion/calendar.js';
import { MONTH_LOCALES } from '../../languages/export-words.js';
import { timeOf } from '../../reviews/time.js';
import { memoize } from './memoize.js';
import type { Cell } from './table.js';
import type { DateOrder } from './types.js';

/** Milliseconds since 1970 under each order, or NaN. */
type Readings = Readonly<Record<DateOrder, number>>;

/** Spreadsheets count days from 1899-12-30. These are 1970, and the years 1990 to 2064. */
const SERIAL = { epoch: 25_569, first: 32_874, last: 60_000 };
const LONGEST_DATE = 100;
const CLOCK =
  /T?(\d\d?)[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(?:Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?(?!\d))?/i;
/** The order of a day's parts by their shape: m for a month's name, y for a whole year, n for a smaller number. */
const ORDERS: Readonly<Record<string, string>> = {
  nmy: 'DMY',
  nmn: 'DMY',
  mny: 'MDY',
  ynn: 'YMD',
  ymn: 'YMD',
  my: 'MY',
  yn: 'YM',
};
/** A day and a time with nothing between their parts, which would pass for a Unix time. */
const COMPACT = /^((?:19|20)\d{6})(\d\d)(\d\d)(\d\d)?Z?$/;
const QUARTER_OR_WEEK = /\d{4}\W*[a-z]\d\d?$/i;

function inAnyOrder(time: number): Readings {
  return { 'day-first': time, 'month-first': time, 'year-first': time };
}

/** Day.js with its plug-ins, and the number of each month's name, since Day.js reads names in the last locale set. */
const calendarOf = /* @__PURE__ */ decodeOnce((locales: readonly string[]) => {
  dayjs.extend(customParseFormat);
  dayjs.extend(utc);
  const months = new Map<string, string>();
  for (const locale of locales.toReversed()) {
    const names = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' });
    for (let month = 0; month < 12; month++) {
      const name = withoutAccents(names.format(Date.UTC(2000, month)).toLowerCase());
      for (const form of [name, name.slice(0, 4), name.slice(0, 3)]) months.set(form, `${month + 1}`);
    }
  }
  return { months, parse: (text: string, format: string) => dayjs.utc(text, format, true).valueOf() };
});

export function isMonth(word: string): boolean {
  return calendarOf(MONTH_LOCALES).months.has(withoutAccents(word));
}

/** Reads a day from among other words, as in "Reviewed in France on 3 March 2024". */
function dayIn(text: string): Readings {
  if (QUARTER_OR_WEEK.test(text)) return inAnyOrder(NaN);
  const { months, parse } = calendarOf(MONTH_LOCALES);
  const spaced = text.normalize('NFKC').replace(/\b(\d{4})(\d\d)(\d\d)\b/, '$1 $2 $3');
  // The figures in a user's name are no part of the day.
  const words = withoutAccents(spaced.toLowerCase()).match(/\p{L}{6,}\d{1,3}\b|\d+|\p{L}+/gu) ?? [];
  // The last name of a month counts: "mar." before it is a French Tuesday.
  const month = words.findLastIndex((word) => months.has(word));
  const parts = words.filter((word, index) => index === month || /^\d/.test(word));
  const shape = parts.map((part) => (months.has(part) ? 'm' : /^(?:19|20)\d\d$/.test(part) ? 'y' : 'n')).join('');
  const inOrder = (order: string): number => {
    const [year, name, day = '1'] = [...'YMD'].map((field) => parts[order.indexOf(field)]);
    return parse(
      `${year} ${Number(months.get(name) ?? name)} ${Number(day)}`,
      shape.includes('y') ? 'YYYY M D' : 'YY M D',
    );
  };
  if (shape !== 'nny' && shape !== 'nnn') return inAnyOrder(ORDERS[shape] ? inOrder(ORDERS[shape]) : NaN);
  return {
    'day-first': inOrder('DMY'),
    'month-first': inOrder('MDY'),
    'year-first': shape === 'nnn' ? inOrder('YMD') : NaN,
  };
}

function sinceMidnight(clock: RegExpExecArray): number {
  const [, hour, minute, second = '0', half, sign, hours = '0', minutes = '0'] = clock;
  const hourOfDay = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  const offset = (sign === '-' ? -1 : 1) * (60 * Number(hours) + Number(minutes));
  return 1000 * (60 * (60 * hourOfDay + Number(minute) - offset) + Number(second));
}

/** A Date, an ISO date, a Unix time or a spreadsheet's serial number; NaN for anything else. */
function machineTime(cell: Cell): number {
  const number = typeof cell === 'string' ? Number(cell.replace(',', '.')) : cell;
  if (typeof number !== 'number' || Number.isNaN(number)) return timeOf(cell);
  return number >= SERIAL.first && number < SERIAL.last ? Math.round((number - SERIAL.epoch) * DAY) : timeOf(number);
}

/** Whether a time is what a database, a spreadsheet or .NET writes for no date: 1970-01-01, 1899-12-30, 0001-01-01. */
function isZero(time: number): boolean {
  return time === 0 || time < Date.UTC(1901, 0);
}

function readingsOf(cell: Cell, readDay: typeof dayIn): Readings {
  const text = typeof cell === 'number' || typeof cell === 'string' ? String(cell) : '';
  const compact = COMPACT.exec(text);
  if (compact) return readingsOf(`${compact[1]} ${compact[2]}:${compact[3]}:${compact[4] ?? '00'}`, readDay);
  const time = machineTime(cell);
  if (!Number.isNaN(time)) return inAnyOrder(isZero(time) ? NaN : time);
  if (text.length > LONGEST_DATE || !/\d\d/.test(text)) return inAnyOrder(NaN);
  const clock = CLOCK.exec(text);
  const day = readDay(clock ? text.replace(clock[0], ' ') : text);
  const later = clock ? sinceMidnight(clock) : 0;
  const at = (order: DateOrder): number => (isZero(day[order]) ? NaN : day[order] + later);
  return { 'day-first': at('day-first'), 'month-first': at('month-first'), 'year-first': at('year-first') };
}

export function isDate(text: string): boolean {
  return Object.values(readingsOf(text, dayIn)).some((time) => !Number.isNaN(time));
}

/** Returns a reader of dates, which remembers the days that it has met. */
export function dateReader(): (cell: Cell) => Readings {
  const readDay = memoize(dayIn);
  return (cell) => readingsOf(cell, readDay);
}
