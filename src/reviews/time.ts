const ISO_DATE = /^\d{4}-\d\d(?:-\d\d(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:Z|UTC|([+-]\d\d)(?::?(\d\d))?)?)?)?$/i;
/** ISO 8601's basic form, which has no separators. */
const BASIC_DATE = /^((?:19|20)\d\d)(\d\d)(\d\d)(?:T(\d\d)(\d\d)?(\d\d(?:\.\d+)?)?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;
/** A date and time as 14 digits. As Unix milliseconds it would lie past the year 2500. */
const TIMESTAMP = /^((?:19|20)\d{6})(\d{6})$/;
const DATE_LENGTH = 'YYYY-MM-DD'.length;
const SHORTEST_MONTH = 28;

/** As milliseconds, smaller numbers would fall before 1973, so they are seconds. */
const FIRST_MILLISECOND = 1e11;
const FIRST_SECOND = 1e8;
const FIRST_TIMESTAMP = 19e12;
const LAST_MILLISECOND = Date.UTC(9999, 11, 31);

function fromNumber(value: number): number {
  if (value < FIRST_SECOND) return NaN;
  if (value >= FIRST_TIMESTAMP && TIMESTAMP.test(String(value)))
    return fromString(String(value).replace(TIMESTAMP, '$1T$2'));
  return value < FIRST_MILLISECOND ? value * 1000 : value;
}

function twoDigits(text: string, at: number): number {
  return 10 * (text.charCodeAt(at) - 0x30) + text.charCodeAt(at + 1) - 0x30;
}

/** Date.UTC would read the years 0 to 99 as 1900 to 1999. */
function midnightOf(year: number, month: number, day: number): number {
  return year < 100 ? new Date(0).setUTCFullYear(year, month - 1, day) : Date.UTC(year, month - 1, day);
}

function fromString(value: string): number {
  if (!ISO_DATE.test(value)) {
    const [basic, year, month, day, hour = '00', minute = '00', second = '00', zone = ''] =
      BASIC_DATE.exec(value) ?? [];
    if (basic) return fromString(`${year}-${month}-${day}T${hour}:${minute}:${second}${zone}`);
    return /^\d+$/.test(value) ? fromNumber(Number(value)) : NaN;
  }
  const year = 100 * twoDigits(value, 0) + twoDigits(value, 2);
  const month = twoDigits(value, 5);
  const day = value.length < DATE_LENGTH ? 1 : twoDigits(value, 8);
  // Date.parse rolls 30 February over into March, and reads a time with no offset in the machine's zone.
  const midnight = midnightOf(year, month, day);
  if (day === 0 || month === 0 || month > 12 || (day > SHORTEST_MONTH && midnight >= midnightOf(year, month + 1, 1)))
    return NaN;
  if (value.length <= DATE_LENGTH) return midnight;
  const [, clock, offsetHours, offsetMinutes = '00'] = ISO_DATE.exec(value) as RegExpExecArray;
  return Date.parse(`${value.slice(0, DATE_LENGTH)}T${clock}${offsetHours ? `${offsetHours}:${offsetMinutes}` : 'Z'}`);
}

/** Milliseconds since 1970 for a Date, an ISO 8601 string or a Unix time; NaN for anything else. */
export function timeOf(date: unknown): number {
  let time = NaN;
  if (typeof date === 'string') time = fromString(date.trim());
  else if (typeof date === 'number' || typeof date === 'bigint') time = fromNumber(Number(date));
  else if (date instanceof Date) time = date.getTime();
  return Math.abs(time) <= LAST_MILLISECOND ? time : NaN;
}

/** A time in ISO 8601 and UTC: its day alone if it is midnight. */
export function formatTime(time: number): string {
  return new Date(time).toISOString().replace('T00:00:00.000Z', '');
}
