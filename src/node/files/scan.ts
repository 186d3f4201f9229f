import { stat } from 'node:fs/promises';
import { isPath, peek, readBytes } from './bytes.js';
import { cellAt, nameIn, textIn } from './cells.js';
import { chooseColumns, type Layout } from './columns.js';
import { DateColumn } from './date-column.js';
import { openTables } from './formats.js';
import { namesField } from './names.js';
import { RatingColumn } from './rating-column.js';
import { keyAdder, type RowKeys } from './repeats.js';
import { carrier, columnsToCarry, type Resources } from './resources.js';
import type { RowSampler } from './sample.js';
import { MAX_ROW_LENGTH, type FileContext, type Row, rowTooLong, type Table, Warnings } from './table.js';
import type { FileInput } from './types.js';

/** Columns are chosen by blocks of rows from all over this many characters, since exports are often sorted. */
const SAMPLE = { characters: 8_000_000, blocks: 20, blockRows: 100 };
/** Roughly what a cell takes in memory besides its text, in characters. */
const CELL_OVERHEAD = 16;

/** What the scans of several files add to. */
export interface Totals {
  readonly resources: Resources;
  /** Is given the rows that do not stay in memory. */
  readonly sampler: RowSampler;
  /** Is shown the longest text of each row that has one. */
  readonly onText?: (text: string) => void;
  /** How many more characters of rows may stay in memory. Files past it are read again on each pass. */
  room: number;
}

/** One file or sheet after a first pass, which settles how its cells are read. */
export interface Scan extends Pick<Table, 'about' | 'header' | 'context'> {
  readonly path: string;
  readonly layout: Layout;
  readonly ratings?: RatingColumn;
  readonly dates?: DateColumn;
  readonly keys: RowKeys;
  readonly count: number;
  readonly hasText: boolean;
  readonly hasResource: boolean;
  /** Its rows, if they stay in memory. */
  readonly kept?: readonly Row[];
  batches(): Table['batches'];
}

/** The size in bytes of a file that can be read twice. */
async function sizeOnDisk(input: FileInput, { about }: Table): Promise<number | undefined> {
  const stats = about.format !== 'xlsx' && isPath(input) ? await stat(input) : undefined;
  return stats?.isFile() ? stats.size : undefined;
}

/** Each batch of rows, with its length in characters. */
async function* measured({ batches }: Table): AsyncGenerator<{ rows: Row[]; length: number }> {
  for await (const rows of batches) {
    let length = 0;
    for (const { cells } of rows) {
      for (const cell of cells) length += CELL_OVERHEAD + (typeof cell === 'string' ? cell.length : 0);
    }
    yield { rows, length };
  }
}

function sampleOf(rows: readonly Row[]): Row[] {
  const stride = Math.ceil(rows.length / SAMPLE.blocks);
  return rows.filter((_, index) => index % stride < SAMPLE.blockRows);
}

/** A later pass, whose warnings have been given already. */
async function* readAgain(input: FileInput, context: FileContext, carried: readonly number[]): AsyncGenerator<Row[]> {
  const [table] = await openTables(readBytes(input, context), { ...context, warnings: new Warnings() });
  const carryDown = carrier(carried);
  for await (const rows of table.batches) yield carryDown(rows);
}

async function scanTable(table: Table, input: FileInput, totals: Totals): Promise<Omit<Scan, 'path'>> {
  const { about, header, unit, context } = table;
  const { head, all } = await peek(measured(table), SAMPLE.characters);
  const first = head.flatMap(({ rows }) => rows);
  const sample = sampleOf(first);
  const layout = chooseColumns(table, sample, context);
  const carried = unit === 'row' ? columnsToCarry(table, first, layout) : [];
  const carryDown = carrier(carried);
  const keys: RowKeys = { rows: [], proofs: [], ids: [], texts: [] };
  let [width, count, size] = [header.length, 0, 0];
  let addKeys = keyAdder(header, layout, keys);
  const unnamed = { count: 0, first: 0 };
  let hasText = false;
  let hasResource = false;
  let ratings: RatingColumn | undefined;
  let dates: DateColumn | undefined;
  const bytes = await sizeOnDisk(input, table);
  const isTooLarge = (): boolean => bytes !== undefined && Math.max(bytes, size) > totals.room;
  const held: Row[] = [];

  for await (const { rows, length } of all) {
    if (header.slice(width).some(namesField)) {
      // A JSON key that the first records lacked may fill a field that is still open.
      const later = chooseColumns(table, [...sample, ...sampleOf(rows)], context);
      for (const role of Object.keys(layout) as (keyof Layout)[]) {
        if (layout[role].length === 0 && role !== 'id') layout[role] = later[role].filter((index) => index >= width);
      }
    }
    if (header.length > width) [width, addKeys] = [header.length, keyAdder(header, layout, keys)];
    const [[rating], [date]] = [layout.rating, layout.date];
    if (rating !== undefined) ratings ??= new RatingColumn(table.labels?.[rating] ?? header[rating], unit, context);
    if (date !== undefined) dates ??= new DateColumn(header[date], unit, context);
    const prose = [layout.text, layout.pros, layout.cons, layout.title].flat();
    for (const { number, cells } of carryDown(rows)) {
      let [text, textLength] = ['', 0];
      for (const column of prose) {
        const part = textIn(cells[column]);
        if (part.length > text.length) text = part;
        textLength += part.length;
      }
      if (textLength > MAX_ROW_LENGTH)
        throw rowTooLong(context, `${unit} ${number}`, `Give each review its own ${unit}.`);
      hasText ||= text !== '';
      if (text) totals.onText?.(text);
      ratings?.see(cellAt(cells, layout.rating), number);
      addKeys(cells, dates?.see(cellAt(cells, layout.date), number) ?? NaN);
      const [id, name] = [nameIn(cellAt(cells, layout.resourceId)), nameIn(cellAt(cells, layout.resource))];
      totals.resources.count(id, name);
      if (id || name) hasResource = true;
      else if (text) unnamed.first = unnamed.count++ === 0 ? number : unnamed.first;
    }
    for (const row of rows) held.push(row);
    count += rows.length;
    size += length;
    if (isTooLarge()) {
      held.forEach(({ cells }, at) => totals.sampler.add(cells, count - held.length + at, layout, context.name));
      held.length = 0;
    }
  }
  const kept = isTooLarge() ? undefined : held;
  if (kept && bytes !== undefined) totals.room -= size;
  if (count === 0) context.warnings.add('It holds no reviews.');
  if (hasResource && unnamed.count > 0) {
    const place = `${unit} ${unnamed.first}`;
    context.warnings.add('the review names no resource; such reviews were pooled.', place, unnamed.count);
  }
  const batches = (): Table['batches'] => (kept ? [kept] : readAgain(input, context, carried));
  return { about, header, context, layout, ratings, dates, keys, count, hasText, hasResource, kept, batches };
}

/** Reads a file once through, to choose its columns and to see every rating, date and id. */
export async function scanFile(input: FileInput, context: FileContext, totals: Totals): Promise<Scan[]> {
  const bytes = readBytes(input, context);
  try {
    const scans: Scan[] = [];
    for (const table of await openTables(bytes, context)) {
      scans.push({ ...(await scanTable(table, input, totals)), path: context.name });
    }
    return scans;
  } finally {
    await bytes.return(undefined);
  }
}
