import Papa from 'papaparse';
import { printable } from './printable.js';

type Cell = string | number | boolean | null | undefined;

/** For each heading, how to read its cell from a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

/** Spreadsheets skip leading spaces, and some take the full-width signs too. */
const LIKE_A_FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Records as lines of CSV in which text stays text: what a spreadsheet would run as a formula gets a leading `'`. */
export function csvLines(records: readonly (readonly Cell[])[]): string {
  const cells = records.map((record) => record.map((cell) => (typeof cell === 'string' ? printable(cell) : cell)));
  return `${Papa.unparse(cells, { newline: '\n', escapeFormulae: LIKE_A_FORMULA })}\n`;
}
