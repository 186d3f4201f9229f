import Papa from 'papaparse';
import { isFigure } from './cells.js';
import { findHeading, HEADER_ROWS, type Heading, headingOfList, reviewRowTest, widthOf } from './header.js';
import { isSameName, namesProse } from './names.js';
import { type Cell, MAX_ROW_LENGTH, type FileContext, type Row, rowTooLong, type TextTable } from './table.js';

/** Of two that fit equally well, the earlier is taken. */
const DELIMITERS = [',', '\t', ';', '|', ', ', '; '];

interface Dialect {
  readonly delimiter: string;
  readonly newline: '\n' | '\r';
  /** Spark and MySQL write a backslash before a quotation mark, where others double it. */
  readonly escapeChar?: '\\';
}

/** Whether each line of a quoted row is a whole row itself, so that two stray quotation marks have paired up. */
function isSeveralRows(source: string, width: number, { delimiter, newline }: Dialect): boolean {
  const shapes = new Set<string>();
  const lines = source.split(newline);
  for (const line of lines) {
    const cells = line.split(delimiter);
    if (cells.length < Math.max(2, width)) return false;
    shapes.add([cells[0], cells.at(-1)].map(isFigure).join());
  }
  const isTabbed = delimiter === '\t' && lines.every((line) => line.split('\t').length === width);
  return lines.length > 1 && (isTabbed || (shapes.size === 1 && !shapes.has('false,false')));
}

/** The rows of a text that ends at a line's end, less a last one whose quote is still open. */
function parseRows(
  text: string,
  dialect: Dialect,
  isEnd: boolean,
): { rows: string[][]; strays: number[]; rest: string } {
  const rows: string[][] = [];
  const strays: number[] = [];
  let start = 0;
  // Papa Parse drops a leading byte-order mark without counting it, and joined files have one on each header.
  const input = text.replace(/^\uFEFF/, '');
  Papa.parse<string[]>(input, {
    ...dialect,
    step({ data, errors, meta }) {
      const isOpen = errors.length === 1 && errors[0].code === 'MissingQuotes';
      if (meta.cursor === start || (isOpen && !isEnd)) return;
      const isOneLine = input.indexOf(dialect.newline, start) >= meta.cursor - 1;
      const source = errors.length === 0 && isOneLine ? '' : input.slice(start, meta.cursor).replace(/[\r\n]$/, '');
      if (errors.length === 0 && (isOneLine || !isSeveralRows(source, data.length, dialect))) rows.push(data);
      else {
        // A review that begins with a quotation, in a file that quotes nothing, would swallow the rows after it.
        strays.push(rows.length);
        for (const line of source.split(dialect.newline)) {
          const alone = Papa.parse<string[]>(line.replace(/\r$/, ''), dialect);
          const isClosed = alone.errors.every(({ code }) => code !== 'MissingQuotes');
          rows.push(isClosed ? (alone.data[0] ?? []) : line.split(dialect.delimiter));
        }
      }
      start = meta.cursor;
    },
  });
  return { rows, strays, rest: input.slice(start) };
}

/** A file's first rows under one dialect. */
interface Trial {
  readonly dialect: Dialect;
  readonly heading: Heading;
  readonly rows: readonly string[][];
}

/** Whether most rows are split into columns, and not into the clauses of a sentence. */
function isTable({ dialect: { delimiter }, rows }: Trial): boolean {
  const split = rows.filter(
    (cells) => cells.length > 1 && (cells.some(isFigure) || rejoined(cells, delimiter).length > 1),
  );
  return delimiter.length === 1 && 2 * split.length > rows.filter(widthOf).length;
}

/** The reading of a file with one review a line, if this is one. The best trial comes first. */
function asList(trials: readonly Trial[]): Trial | undefined {
  if (trials[0].heading.score >= 1 || trials.some(isTable)) return undefined;
  const lines = trials.find(
    ({ dialect, rows }) => dialect.delimiter === '\t' && rows.every(({ length }) => length < 2),
  );
  return lines && { ...lines, heading: headingOfList(lines.heading) };
}

/** The dialect under which the file has a header of review columns, and rows that fit it. */
function findDialect(head: string, { options }: FileContext): { dialect: Dialect; heading: Heading } {
  const newline = Papa.parse(head, { delimiter: ',', preview: 1 }).meta.linebreak === '\r' ? '\r' : '\n';
  const delimiters = options.delimiter ? [options.delimiter] : DELIMITERS;
  const trials = delimiters.map((delimiter) => {
    const dialect = { delimiter, newline } as const;
    const rows = parseRows(head.split(newline, 4 * HEADER_ROWS).join(newline), dialect, true).rows;
    const heading = findHeading(rows, options.columns);
    const fitting = rows.slice(heading.start).filter((cells) => cells.length === heading.names.length);
    const fit = heading.names.length > 1 ? fitting.length / rows.length : 0;
    return { dialect, heading, rows, score: (1 + heading.score) * (0.5 + fit) };
  });
  trials.sort((first, second) => second.score - first.score);
  const { dialect, heading } = asList(trials) ?? trials[0];
  const escaped = { ...dialect, escapeChar: '\\' } as const;
  const faultsIn = (trial: Dialect): number => parseRows(head, trial, false).strays.length;
  return { dialect: head.includes('\\"') && faultsIn(escaped) < faultsIn(dialect) ? escaped : dialect, heading };
}

async function* readRows(text: AsyncIterable<string>, dialect: Dialect, context: FileContext): AsyncGenerator<Row[]> {
  let pending = '';
  let leftOver = 0;
  let count = 0;
  const take = (end: number, isEnd: boolean): Row[] => {
    const { rows, strays, rest } = parseRows(pending.slice(0, end), dialect, isEnd);
    pending = rest + pending.slice(end);
    for (const index of strays) {
      context.warnings.add(
        'quotation marks do not pair up, so each line was read as a row.',
        `row ${count + index + 1}`,
      );
    }
    return rows.map((cells) => {
      const last = cells.length - 1;
      if (cells[last]?.endsWith('\r')) cells[last] = cells[last].slice(0, -1);
      return { number: ++count, cells };
    });
  };

  for await (const chunk of text) {
    pending += chunk;
    const end = chunk.lastIndexOf(dialect.newline);
    // A row that is still open is parsed again only once it has doubled.
    if (end >= 0 && (pending.length > 2 * leftOver || pending.length > MAX_ROW_LENGTH)) {
      yield take(pending.length - chunk.length + end + 1, false);
      leftOver = pending.length;
    }
    if (pending.length > MAX_ROW_LENGTH) {
      throw rowTooLong(context, `row ${count + 1}`, 'Look there for a quotation mark that is never closed.');
    }
  }
  yield take(pending.length, true);
}

/** Joins each cell that begins with a space to the words before it, since a comma in prose has a space after it. */
function rejoined(cells: readonly Cell[], delimiter: string): Cell[] {
  const joined: Cell[] = [];
  for (const cell of cells) {
    const goesOn = String(cell).startsWith(' ') && joined.length > 0 && !isFigure(joined.at(-1));
    joined.push(goesOn ? `${joined.pop()}${delimiter}${cell}` : cell);
  }
  return joined;
}

/** Returns a check that mends or drops a row with more cells than the header, and reports one that is not split. */
function overflowCheck(
  { names }: Heading,
  { delimiter }: Dialect,
  { options, warnings }: FileContext,
): (row: Row) => Row[] {
  const last = names.length - 1;
  const isNamed = [options.columns?.text ?? []].flat().some((name) => isSameName(name, names[last] ?? ''));
  const endsInText = isNamed || namesProse(names[last] ?? '');
  return (row) => {
    const { number, cells } = row;
    if (cells.length === 1 && last > 0 && String(cells[0]).includes(delimiter)) {
      const remedy = 'Use the export itself, not a copy that a spreadsheet saved as one column';
      warnings.add(`the whole row is in quotation marks, so it was read as one cell. ${remedy}.`, `row ${number}`);
    }
    if (cells.length <= names.length) return [row];
    const mended = rejoined(cells, delimiter);
    if (mended.length === names.length) {
      warnings.add(`the row has more cells than the header; took "${delimiter} " as part of a text.`, `row ${number}`);
      return [{ number, cells: mended }];
    }
    if (widthOf(cells) <= names.length) return [row];
    const outcome = endsInText ? 'took the rest as part of the text' : 'skipped it. Put the text in quotation marks';
    warnings.add(`the row has more cells than the header; ${outcome}.`, `row ${number}`);
    return endsInText ? [{ number, cells: [...cells.slice(0, last), cells.slice(last).join(delimiter)] }] : [];
  };
}

/** Reads CSV, TSV and their like. `head` is the beginning of `text`. */
export function csvTable(head: string, text: AsyncIterable<string>, context: FileContext): TextTable {
  const { dialect, heading } = findDialect(head, context);
  const isReview = reviewRowTest(heading, context);
  const withoutOverflow = overflowCheck(heading, dialect, context);
  async function* batches(): AsyncGenerator<Row[]> {
    for await (const rows of readRows(text, dialect, context)) yield rows.filter(isReview).flatMap(withoutOverflow);
  }
  return { unit: 'row', header: heading.names, labels: heading.labels, batches: batches() };
}
