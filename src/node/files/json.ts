import { ContradictionError, show } from '../../core/error.js';
import { isRecord } from '../../core/options.js';
import { counted } from '../../core/wording.js';
import { peek } from './bytes.js';
import { ChunkParser, faultIn, type JsonFault, parseJson } from './json-parser.js';
import { JsonRecords } from './records.js';
import {
  type Cell,
  MAX_ROW_LENGTH,
  type FileContext,
  type Row,
  rowTooLong,
  type TextTable,
  unreadable,
} from './table.js';

/** Longer arrays are parsed item by item, which is slower. */
const PARSED_WHOLE = 50_000_000;
const MAX_DOCUMENT_LENGTH = 250_000_000;

function invalid(context: FileContext, { line, excerpt, advice }: JsonFault, cause?: unknown): ContradictionError {
  return unreadable(context, `is not valid JSON at line ${line}${excerpt && ` (${excerpt})`}: ${advice}.`, cause);
}

async function* arrayItems(text: AsyncIterable<string>, context: FileContext): AsyncGenerator<unknown[]> {
  const parser = new ChunkParser();
  const { items } = parser;
  let [count, unfinished] = [0, 0];
  for await (const chunk of text) {
    const fault = parser.write(chunk);
    if (fault) throw invalid(context, fault);
    count += items.length;
    unfinished = items.length > 0 ? 0 : unfinished + chunk.length;
    if (unfinished > MAX_ROW_LENGTH)
      throw rowTooLong(context, `record ${count + 1}`, 'Give each review its own record.');
    yield items.splice(0);
  }
  const fault = parser.end();
  if (fault) throw invalid(context, fault);
}

async function* documentValues(
  text: AsyncIterable<string>,
  isArray: boolean,
  context: FileContext,
): AsyncGenerator<unknown> {
  const limit = isArray ? PARSED_WHOLE : MAX_DOCUMENT_LENGTH;
  const { head, all } = await peek(text, limit);
  if (head.reduce((sum, chunk) => sum + chunk.length, 0) >= limit) {
    if (isArray) {
      yield* arrayItems(all, context);
      return;
    }
    throw new ContradictionError(
      'limit-exceeded',
      `${context.name} is one JSON object of more than ${counted(limit, 'character')}. ` +
        'Save the reviews as an array or as JSON Lines, which may be any size.',
    );
  }
  const whole = head.splice(0).join('');
  let value: unknown;
  try {
    value = parseJson(whole);
  } catch (error) {
    throw invalid(context, faultIn(whole), error);
  }
  yield value;
}

/** Reads one JSON document: an array of reviews, or anything that holds them. */
export function jsonTable(head: string, text: AsyncIterable<string>, context: FileContext): TextTable {
  const records = new JsonRecords(context);
  async function* batches(): AsyncGenerator<Row[]> {
    let count = 0;
    for await (const value of documentValues(text, /^\s*\[/.test(head), context)) {
      const rows: Cell[][] = [];
      records.collect(records.byRow(value), rows);
      yield rows.map((cells) => ({ number: ++count, cells }));
    }
  }
  return { unit: 'record', header: records.header, batches: batches() };
}

/** Reads JSON Lines. A line that is not JSON is skipped and reported. */
export function jsonLinesTable(_: string, text: AsyncIterable<string>, context: FileContext): TextTable {
  const records = new JsonRecords(context);
  let number = 0;

  function rowsOf(lines: readonly string[]): Row[] {
    const rows: Row[] = [];
    for (const line of lines) {
      number++;
      if (line.trim() === '') continue;
      let value: unknown;
      try {
        value = parseJson(line);
      } catch {
        value = undefined;
      }
      const found: Cell[][] = [];
      if (isRecord(value) || Array.isArray(value)) records.collect(value, found, [], 1);
      else {
        const kind = value === undefined ? `valid JSON: ${faultIn(line).advice}` : 'a JSON object';
        context.warnings.add(`skipped a line that is not ${kind}.`, `line ${number} (${show(line)})`);
      }
      for (const cells of found) rows.push({ number, cells });
    }
    return rows;
  }

  async function* batches(): AsyncGenerator<Row[]> {
    let pending = '';
    for await (const chunk of text) {
      // Held back so that a CR at the end of one chunk and an LF at the start of the next make one line end.
      const end = Math.max(chunk.lastIndexOf('\n'), chunk.lastIndexOf('\r', chunk.length - 2)) + 1;
      if (end > 0) {
        const whole = pending + chunk.slice(0, end);
        yield rowsOf(whole.split(whole.includes('\r') ? /\r\n?|\n/ : '\n').slice(0, -1));
        pending = '';
      }
      pending += chunk.slice(end);
      if (pending.length > MAX_ROW_LENGTH)
        throw rowTooLong(context, `line ${number + 1}`, 'Put each review on its own line.');
    }
    yield rowsOf([pending]);
  }
  return { unit: 'line', header: records.header, batches: batches() };
}
