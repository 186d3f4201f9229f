import { isBlank } from '../../core/strings.js';
import { EMPTY_MARKERS, listed, PLACEHOLDERS } from '../../languages/export-words.js';
import type { Cell } from './table.js';

const LONGEST_PLACEHOLDER = 16;
const EMPTY_WORDS = new Set(listed(EMPTY_MARKERS));
const PLACEHOLDER_WORDS = new Set(listed(PLACEHOLDERS));

/** Whether a cell is blank, or says that it has no value. Fewer words say so in a column of names. */
export function isMissing(cell: Cell, isName = false): boolean {
  if (typeof cell !== 'string' || cell.length > LONGEST_PLACEHOLDER) return isBlank(cell);
  const word = cell.trim();
  return word === '' || EMPTY_WORDS.has(word) || (!isName && PLACEHOLDER_WORDS.has(word.toLowerCase()));
}

/** A text or title, untouched so that a quote's offsets point into the cell. */
export function textIn(cell: Cell, isName = false): string {
  if (isMissing(cell, isName)) return '';
  return cell instanceof Date ? (cell.toJSON() ?? '') : String(cell);
}

/** A row's cell in the first of some columns, if there are any. */
export function cellAt(cells: readonly Cell[], columns: readonly number[]): Cell {
  return columns.length === 0 ? undefined : cells[columns[0]];
}

/** The texts of several columns, as one. */
export function textsIn(cells: readonly Cell[], columns: readonly number[]): string {
  if (columns.length < 2) return textIn(cellAt(cells, columns));
  return columns.flatMap((column) => textIn(cells[column]) || []).join('\n\n');
}

/** A name that rows are grouped by, with its spaces and accents in one form. */
export function nameIn(cell: Cell): string {
  const name = textIn(cell, true).trim();
  return /[^ -~]| {2}/.test(name) ? name.normalize().replace(/\s+/g, ' ') : name;
}

/** An id, unless a spreadsheet has rounded it into its neighbours. */
export function idIn(cell: Cell): string | number | null {
  if (typeof cell === 'number') return Math.abs(cell) <= Number.MAX_SAFE_INTEGER ? cell : null;
  const id = textIn(cell).trim();
  return id === '' || /^\d[.,]\d+E\+\d+$/i.test(id) ? null : id;
}

/** Whether a cell is a number or a date in figures, as a column's name seldom is. */
export function isFigure(cell: Cell): boolean {
  return typeof cell === 'string' ? /^\s*-?\d[\d\s.,:/+TZ-]*$/.test(cell) : cell != null;
}

const PHRASE = /\p{L}\S*\s+(?:\p{Ll}{4}|\p{Ll}{3}\W*$|\p{Ll}+\s+\p{Ll})|\p{L}{2}[.!?]\s*$|\p{Lo}{8}/u;

/** Whether a cell reads as a sentence or a phrase, and not as a name: a word inside it is in lower case. */
export function isPhrase(cell: Cell): boolean {
  return typeof cell === 'string' && PHRASE.test(cell.slice(0, 200));
}
