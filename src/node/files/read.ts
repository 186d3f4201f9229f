import iconv from 'iconv-lite';
import { ContradictionError, show } from '../../core/error.js';
import { checkOptions, isRecord, isWords, oneOf, type Rule, type Rules } from '../../core/options.js';
import { A_RATING_SCALE } from '../../reviews/rating.js';
import { isPath } from './bytes.js';
import { collect, openSource, ROOM } from './source.js';
import type { FormatOption } from './table.js';
import type { Columns, DateOrder, FileInput, LoadedReviews, OpenedReviews, ReadOptions } from './types.js';

export const DATE_ORDERS: readonly DateOrder[] = ['day-first', 'month-first', 'year-first'];

const A_COLUMN: Rule = {
  expected: "a column's name, or null to leave the field out",
  accepts: (value) => value === null || isWords([value]),
};

const SOME_COLUMNS: Rule = {
  expected: "a column's name, or an array of names",
  accepts: (value) => isWords([value].flat()) && [value].flat().length > 0,
};

const ANY_COLUMNS: Rule = {
  expected: `${SOME_COLUMNS.expected}, or null to leave the field out`,
  accepts: (value) => value === null || isWords([value].flat()),
};

const COLUMN_RULES: Rules<Columns> = {
  text: SOME_COLUMNS,
  pros: ANY_COLUMNS,
  cons: ANY_COLUMNS,
  attributes: ANY_COLUMNS,
  title: A_COLUMN,
  rating: A_COLUMN,
  resource: A_COLUMN,
  date: A_COLUMN,
  id: A_COLUMN,
};

export const READ_RULES: Rules<ReadOptions> = {
  columns: { expected: "an object such as { text: 'Comment' }", accepts: isRecord },
  ratingScale: A_RATING_SCALE,
  dateOrder: /* @__PURE__ */ oneOf(DATE_ORDERS),
  sheet: { ...SOME_COLUMNS, expected: "a sheet's name, or an array of names" },
  delimiter: {
    expected: 'what stands between cells, such as a semicolon',
    accepts: (value) => typeof value === 'string' && /^[^\r\n"]+$/.test(value),
  },
  encoding: {
    expected: 'the name of an encoding, such as utf-8, utf-16 or windows-1252',
    accepts: (value) => typeof value === 'string' && iconv.encodingExists(value),
  },
};

const asOption: FormatOption = (setting, value) => {
  const code = Array.isArray(value)
    ? `[${value.map((item) => JSON.stringify(item)).join(', ')}]`
    : JSON.stringify(value);
  return setting.split('.').reduceRight((inner, name) => `{ ${name}: ${inner} }`, code);
};

function isInput(value: unknown): value is FileInput {
  return isPath(value) || Symbol.asyncIterator in Object(value);
}

function open(caller: string, input: unknown, options: ReadOptions, room: number): Promise<OpenedReviews> {
  checkOptions(caller, options, READ_RULES);
  checkOptions(`${caller}'s columns`, options.columns ?? {}, COLUMN_RULES);
  const inputs: unknown[] = [input].flat();
  if (inputs.length === 0 || !inputs.every(isInput)) {
    const message = `${caller} got ${show(input)} in place of a file. Pass a path, a stream, or an array of them.`;
    throw new ContradictionError('invalid-input', message);
  }
  return openSource(inputs, options, asOption, room);
}

/**
 * Reads exports of reviews into memory, as the command does: CSV, TSV, JSON, JSON Lines or xlsx, gzipped or not.
 *
 * @example
 * const { reviews, ratingScale, files } = await readReviews('reviews.csv');
 * const report = contradictionIntensity(reviews, { ratingScale });
 */
export async function readReviews(
  input: FileInput | readonly FileInput[],
  options: ReadOptions = {},
): Promise<LoadedReviews> {
  const source = await open('readReviews', input, options, Infinity);
  return { reviews: await collect(source), ratingScale: source.ratingScale, files: source.files };
}

/**
 * Opens exports that may be too large for memory. Large files are read again on each pass;
 * a stream or a workbook cannot be, and is held in memory.
 *
 * @example
 * const { reviews, ratingScale } = await openReviews('catalogue.csv.gz');
 * const report = await contradictionIntensityAsync(reviews, { ratingScale });
 */
export async function openReviews(
  input: FileInput | readonly FileInput[],
  options: ReadOptions = {},
): Promise<OpenedReviews> {
  const { reviews, ratingScale, files } = await open('openReviews', input, options, ROOM);
  return { reviews, ratingScale, files };
}
