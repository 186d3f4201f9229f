import { isBlank } from '../../core/strings.js';
import { listed, PLACEHOLDERS } from '../../languages/export-words.js';
import { remembering } from './remembering.js';
import type { Cell } from './table.js';

const LONGEST_PLACEHOLDER = 16;

/** The words of a list, for look-up. */
export const setOf = /* @__PURE__ */ remembering((names: string): ReadonlySet<string> => new Set(listed(names)));

/** Whether a cell is blank, or says that it has no value. */
export function isMissing(cell: Cell): boolean {
  if (typeof cell !== 'string' || cell.length > LONGEST_PLACEHOLDER) return isBlank(cell);
  // No placeholder begins with a digit, as most short cells do.
  if (cell >= '0' && cell < ':') return false;
  const word = cell.trim().toLowerCase();
  return word === '' || setOf(PLACEHOLDERS).has(word);
}

/** A text or title, untouched so that a quote's offsets point into the cell. */
export function textIn(cell: Cell): string {
  if (isMissing(cell)) return '';
  return cell instanceof Date ? (cell.toJSON() ?? '') : String(cell);
}

/** A name that rows are grouped by, in one spelling. */
export function nameIn(cell: Cell): string {
  const name = textIn(cell).trim();
  return /[^ -~]/.test(name) ? name.normalize() : name;
}

/** An id, unless a spreadsheet or a JSON parser has rounded it into its neighbours. */
export function idIn(cell: Cell): string | number | null {
  if (typeof cell === 'number') return Math.abs(cell) <= Number.MAX_SAFE_INTEGER ? cell : null;
  const id = textIn(cell).trim();
  return id === '' || /^\d[.,]\d+E\+\d+$/i.test(id) ? null : id;
}
