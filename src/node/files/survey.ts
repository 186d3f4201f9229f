import { stat } from 'node:fs/promises';
import { hashString } from '../../core/hash.js';
import { detach } from '../../core/strings.js';
import { isPath, peek, readBytes } from './bytes.js';
import { idIn, nameIn, textIn } from './cells.js';
import { ColumnChooser, type Layout } from './columns.js';
import { DateColumn } from './date-column.js';
import { openTable } from './formats.js';
import type { Gathered } from './gathered.js';
import { RatingColumn } from './rating-column.js';
import { type Cell, MAX_ROW_LENGTH, type Reading, type Row, rowTooLong, type Table, Warnings } from './table.js';
import type { FileInput, FileSummary } from './types.js';

const SAMPLE_ROWS = 2000;
/** Roughly what a cell takes in memory besides its text, in characters. */
const CELL_OVERHEAD = 16;

/** One file after a first pass, which settles how its cells are read. */
export interface Survey {
  readonly reading: Reading;
  readonly layout: Layout;
  readonly ratings?: RatingColumn;
  readonly dates?: DateColumn;
  /** A hash of the text of each of the first reviews, by resource and id. */
  readonly firstIds: ReadonlyMap<string, number>;
  readonly count: number;
  readonly hasResource: boolean;
  readonly isInMemory: boolean;
  summary(): FileSummary;
  batches(): Table['batches'];
}

export function cellAt(cells: readonly Cell[], column: number | undefined): Cell {
  return column === undefined ? undefined : cells[column];
}

export function textOf(cells: readonly Cell[], { text }: Layout): string {
  if (text.length === 1) return textIn(cells[text[0]]);
  return text
    .map((column) => textIn(cells[column]))
    .filter(Boolean)
    .join('\n\n');
}

/** The size in bytes of a file that can be read twice. */
async function sizeOnDisk(input: FileInput, { about }: Table): Promise<number | undefined> {
  const stats = about.format !== 'xlsx' && isPath(input) ? await stat(input) : undefined;
  return stats?.isFile() ? stats.size : undefined;
}

async function* batchesOf({ batches }: Table): AsyncGenerator<Row[]> {
  yield* batches;
}

function sizeOf(rows: readonly Row[]): number {
  let size = 0;
  for (const { cells } of rows) {
    for (const cell of cells) size += CELL_OVERHEAD + (typeof cell === 'string' ? cell.length : 0);
  }
  return size;
}

function firstIdsOf(sample: readonly Row[], layout: Layout): Map<string, number> {
  const rows = sample.filter(({ cells }) => idIn(cellAt(cells, layout.id)) !== null);
  return new Map(
    rows.map(({ cells }) => {
      const resource = nameIn(cellAt(cells, layout.resourceId ?? layout.resource));
      return [detach(`${resource}\n${idIn(cellAt(cells, layout.id))}`), hashString(textOf(cells, layout))];
    }),
  );
}

function columnsOf({ text, resourceId, ...others }: Layout, header: readonly string[]): FileSummary['columns'] {
  const { title, rating, date, id } = others;
  const fields = {
    text,
    title: [title],
    rating: [rating],
    resource: [others.resource, resourceId],
    date: [date],
    id: [id],
  };
  return Object.fromEntries(
    Object.entries(fields)
      .map(([field, columns]) => [field, columns.flatMap((column) => (column === undefined ? [] : [header[column]]))])
      .filter(([, names]) => names.length > 0),
  ) as FileSummary['columns'];
}

/** A later pass, whose warnings have been given already. */
async function* readAgain(input: FileInput, reading: Reading): AsyncGenerator<Row[]> {
  yield* (await openTable(readBytes(input, reading), { ...reading, warnings: new Warnings() })).batches;
}

async function surveyTable(table: Table, input: FileInput, reading: Reading, gathered: Gathered): Promise<Survey> {
  const { header, unit } = table;
  const { head, all } = await peek(batchesOf(table), SAMPLE_ROWS);
  const sample = head.flat().slice(0, SAMPLE_ROWS);
  let layout: Layout = sample.length === 0 ? { text: [] } : new ColumnChooser(header, sample, reading).choose();
  let [width, count, size] = [header.length, 0, 0];
  let hasResource = false;
  const unnamed = { count: 0, first: 0 };
  let ratings: RatingColumn | undefined;
  let dates: DateColumn | undefined;
  const bytes = await sizeOnDisk(input, table);
  const mayDrop = bytes !== undefined;
  let kept: Row[][] | undefined = mayDrop && bytes > gathered.room ? undefined : [];

  for await (const rows of all) {
    if (header.length > width) {
      // A JSON key that the first records lacked may fill a field that is still open.
      const open = Object.entries(layout).filter(([, column]) => column !== undefined);
      layout = {
        ...new ColumnChooser(header, sample, { ...reading, warnings: new Warnings() }).choose(),
        ...Object.fromEntries(open),
      };
      width = header.length;
    }
    if (layout.rating !== undefined) ratings ??= new RatingColumn(header[layout.rating], unit, reading);
    if (layout.date !== undefined) dates ??= new DateColumn(header[layout.date], unit, reading);
    for (const { number, cells } of rows) {
      const text = textOf(cells, layout);
      const title = textIn(cellAt(cells, layout.title));
      if (Math.max(text.length, title.length) > MAX_ROW_LENGTH) {
        throw rowTooLong(reading, `${unit} ${number}`, `Give each review its own ${unit}.`);
      }
      gathered.offer(text || title);
      ratings?.see(cellAt(cells, layout.rating), number);
      dates?.see(cellAt(cells, layout.date), number);
      const [id, name] = [nameIn(cellAt(cells, layout.resourceId)), nameIn(cellAt(cells, layout.resource))];
      gathered.nameResource(id, name);
      if (id || name) hasResource = true;
      else if (text) unnamed.first = unnamed.count++ === 0 ? number : unnamed.first;
    }
    count += rows.length;
    if (kept && mayDrop && (size += sizeOf(rows)) > gathered.room) kept = undefined;
    kept?.push(rows);
  }
  if (kept) gathered.room -= size;
  if (count === 0) reading.warnings.add('It holds no reviews.');
  if (hasResource && unnamed.count > 0) {
    reading.warnings.add(
      'the review names no resource; such reviews were pooled.',
      `${unit} ${unnamed.first}`,
      unnamed.count,
    );
  }
  ratings?.settle();
  dates?.settle();

  const { about } = table;
  return {
    reading,
    layout,
    ratings,
    dates,
    count,
    hasResource,
    firstIds: firstIdsOf(sample, layout),
    isInMemory: kept !== undefined,
    summary: () => ({
      name: reading.name,
      ...about,
      reviews: count,
      columns: columnsOf(layout, header),
      warnings: reading.warnings.list(),
    }),
    batches: () => kept ?? readAgain(input, reading),
  };
}

/** Reads a file once through, to choose its columns and to see every rating and date. */
export async function surveyFile(input: FileInput, reading: Reading, gathered: Gathered): Promise<Survey> {
  const bytes = readBytes(input, reading);
  try {
    return await surveyTable(await openTable(bytes, reading), input, reading, gathered);
  } finally {
    await bytes.return(undefined);
  }
}
