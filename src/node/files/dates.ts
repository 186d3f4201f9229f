import dayjs from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat.js';
import utc from 'dayjs/plugin/utc.js';
import { withoutAccents } from '../../core/strings.js';
import { decodeOnce } from '../../core/weights.js';
import { DAY } from '../../dispersion/calendar.js';
import { MONTH_LOCALES } from '../../languages/export-words.js';
import { timeOf } from '../../reviews/time.js';
import { remembering } from './remembering.js';
import type { Cell } from './table.js';
import type { DateOrder } from './types.js';

/** Milliseconds since 1970 under each order, or NaN. */
type Readings = Readonly<Record<DateOrder, number>>;

/** Spreadsheets count days from 1899-12-30. These are 1970, and the years 1990 to 2064. */
const SERIAL = { epoch: 25_569, first: 32_874, last: 60_000 };
const LONGEST_DATE = 100;
const CLOCK =
  /T?(\d\d?)[:h](\d\d)(?::(\d\d)(?:[.,]\d+)?)?\s*(?:([ap])\.?m\.?)?\s*(?:Z|UTC|GMT)?(?:([+-])(\d\d?):?(\d\d)?(?!\d))?/i;
/** A month's name is written m1 to m12, since Day.js reads names in whatever locale the program last set. */
const PLAIN_FORMATS = [
  'D [m]M YYYY',
  '[m]M D YYYY',
  'YYYY M D',
  'YYYY [m]M D',
  'D [m]M YY',
  '[m]M YYYY',
  'YYYYMMDD',
  'YYYY M',
];
/** A day and a time with nothing between their parts, which would pass for a Unix time. */
const COMPACT = /^((?:19|20)\d{6})(\d\d)(\d\d)(\d\d)?Z?$/;
/** Three parts, or fewer with a whole year. Trying every format on anything else is slow. */
const MAY_BE_DAY = /^\w+ \w+ \w+$|^(?:m\d+ )?(?:19|20)\d\d(?: \d\d?|\d{4})?$/;
const QUARTER_OR_WEEK = /\d{4}\W*[a-z]\d\d?$/i;

function inAnyOrder(time: number): Readings {
  return { 'day-first': time, 'month-first': time, 'year-first': time };
}

/** Day.js with its plug-ins, and each name of a month with its number. */
const calendarOf = /* @__PURE__ */ decodeOnce((locales: readonly string[]) => {
  dayjs.extend(customParseFormat);
  dayjs.extend(utc);
  const months = new Map<string, string>();
  for (const locale of locales.toReversed()) {
    const names = new Intl.DateTimeFormat(locale, { month: 'long', timeZone: 'UTC' });
    for (let month = 0; month < 12; month++) {
      const name = withoutAccents(names.format(Date.UTC(2000, month)).toLowerCase());
      for (const form of [name, name.slice(0, 4), name.slice(0, 3)]) months.set(form, `m${month + 1}`);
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
  // The figures in a user's name are no part of the day.
  const words = withoutAccents(text.normalize('NFKC').toLowerCase()).match(/\p{L}{6,}\d{1,3}\b|\d+|\p{L}+/gu) ?? [];
  // The last name of a month counts: "mar." before it is a French Tuesday.
  const month = words.findLastIndex((word) => months.has(word));
  const day = words
    .flatMap((word, index) => (index === month ? [months.get(word)] : /^\d/.test(word) ? [word] : []))
    .map((part, index) => (index < 2 ? part?.replace(/^0(?=\d$)/, '') : part))
    .join(' ')
    .replace(/^(\d{4} \w+) 0/, '$1 ');
  if (!MAY_BE_DAY.test(day)) return inAnyOrder(NaN);
  const inOneOf = (formats: readonly string[], parts = day): number =>
    formats.reduce((time, format) => (Number.isNaN(time) ? parse(parts, format) : time), NaN);

  const plain = inOneOf(PLAIN_FORMATS);
  if (!Number.isNaN(plain)) return inAnyOrder(plain);
  return {
    'day-first': inOneOf(['D M YYYY', 'D M YY']),
    'month-first': inOneOf(['M D YYYY', 'M D YY']),
    'year-first': inOneOf(['YY M DD', 'YY M D'], day.replace(/^\d /, '0$&')),
  };
}

function sinceMidnight([
  ,
  hour,
  minute,
  second = '0',
  half,
  sign,
  hours = '0',
  minutes = '0',
]: RegExpExecArray): number {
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
  const readDay = remembering(dayIn);
  return (cell) => readingsOf(cell, readDay);
}
