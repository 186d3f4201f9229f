import type { Aspect } from '../aspects/extract.js';
import { explainAll, explained, type Outline } from '../ranking/outline.js';
import type { TableOptions } from '../report/text.js';
import type { OpinionRow } from '../rows/row.js';
import type { TabledReviews } from '../rows/table.js';
import type { MinedShifters } from '../shifters/types.js';
import type { Format } from './flags.js';

type Ranked = Outline | MinedShifters | Aspect[];
export type Result = Ranked | { opinions(): Iterable<OpinionRow> };

/** `JSON.stringify` leaves these as they are, and a terminal would obey them. */
const UNESCAPED_CONTROLS = /[\u007f-\u009f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;

function json(value: unknown): string {
  return JSON.stringify(value).replace(
    UNESCAPED_CONTROLS,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function* jsonList(items: readonly object[], indent: string): Generator<string> {
  for (const [index, item] of items.entries()) yield `${index === 0 ? '[' : ','}\n${indent}  ${json(explained(item))}`;
  yield items.length === 0 ? '[]' : `\n${indent}]`;
}

/** One row to a line, so that a report may be longer than the longest string. */
function* jsonDocument(result: Ranked): Generator<string> {
  if (Array.isArray(result)) yield* jsonList(result, '');
  else {
    for (const [index, [key, value]] of Object.entries(result).entries()) {
      yield `${index === 0 ? '{' : ','}\n  "${key}": `;
      yield* Array.isArray(value) && typeof value[0] === 'object' ? jsonList(value, '  ') : [json(value)];
    }
    yield '\n}';
  }
  yield '\n';
}

function rowsOf(result: Ranked): readonly object[] {
  return Array.isArray(result) ? result : 'shifters' in result ? result.shifters : result.contradictions;
}

function* jsonLines(rows: Iterable<object>): Generator<string> {
  for (const row of rows) yield `${json(explained(row))}\n`;
}

function shortened(result: Ranked, limit: number): Ranked {
  if (Array.isArray(result)) return result.slice(0, limit);
  if ('shifters' in result) return { ...result, shifters: result.shifters.slice(0, limit) };
  return {
    ...result,
    contradictions: result.contradictions.slice(0, limit),
    agreements: result.agreements.slice(0, limit),
  };
}

function* firstOf<Item>(items: Iterable<Item>, limit = Infinity): Generator<Item> {
  let count = 0;
  for (const item of items) {
    if (count++ >= limit) return;
    yield item;
  }
}

/** A result as pieces of text. Each format's code is loaded only when it is asked for. A page also shows `opinions`. */
export async function render(
  result: Result,
  format: Format,
  options: TableOptions,
  opinions?: TabledReviews,
): Promise<Iterable<string>> {
  if ('opinions' in result) {
    const rows = (): Iterable<OpinionRow> => firstOf(result.opinions(), options.limit);
    return format === 'csv' ? (await import('../report/rows-csv.js')).rowsAsCsv(rows) : jsonLines(rows());
  }
  if (format === 'text') return [(await import('../report/text.js')).resultAsText(result, options, '--limit')];
  if (format === 'html') {
    const shown = 'shifters' in result ? result : explainAll(result as Outline);
    return [(await import('../report/html.js')).resultAsHtml(shown, { opinions, details: options.limit })];
  }
  const shown = shortened(result, options.limit ?? Infinity);
  if (format === 'csv') return (await import('../report/csv.js')).resultAsCsv(shown);
  return format === 'json' ? jsonDocument(shown) : jsonLines(rowsOf(shown));
}
