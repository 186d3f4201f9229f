import Papa from 'papaparse';
import { printable } from './printable.js';

type Cell = string | number | boolean | null | undefined;

/** For each heading, how to read its cell from a row. */
export type Columns<Row> = Record<string, (row: Row) => Cell>;

/** Spreadsheets skip leading spaces, and some take the full-width signs too. */
const LIKE_A_FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** A line of CSV in which text stays text: what a spreadsheet would run as a formula gets a leading `'`. */
export function csvLine(cells: readonly Cell[]): string {
  const shown = cells.map((cell) => (typeof cell === 'string' ? printable(cell) : cell));
  return `${Papa.unparse([shown], { newline: '\n', escapeFormulae: LIKE_A_FORMULA })}\n`;
}
