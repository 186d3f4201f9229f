import { isBlank } from '../../core/strings.js';
import { TOTAL_WORDS } from '../../languages/export-words.js';
import { setOf, textIn } from './cells.js';
import { isSameName, LOOSE, ranksAs, type Role } from './names.js';
import { type Cell, MOST_COLUMNS, type Reading, type Row } from './table.js';
import type { Columns } from './types.js';

/** How far down a header is looked for. */
export const HEADER_ROWS = 50;
/** More than loose fits add up to, since a review such as "Waste of time" fits a role loosely too. */
const CLEARLY_BETTER = 0.75;
const ROLES: readonly Role[] = [
  'text',
  'pros',
  'cons',
  'title',
  'rating',
  'date',
  'id',
  'resource',
  'resourceId',
  'productCode',
];

/** A row that may be the header. */
export interface Heading {
  /** Its place among the rows looked at. */
  readonly index: number;
  readonly names: string[];
  /** How much it looks like the header of a table of reviews. */
  readonly score: number;
}

function scoreOf(names: readonly string[], columns: Columns = {}): number {
  const given = Object.values(columns).flat() as (string | null | undefined)[];
  const named = given.filter((typed) => typed && names.some((name) => isSameName(typed, name))).length;
  const byName = names.map((name) => ranksAs(name, ROLES));
  const ranks = ROLES.map((_, role) => Math.min(...byName.map((own) => own[role] ?? Infinity)));
  const usual = ranks.reduce((sum, rank) => sum + (rank < LOOSE ? 1 : rank === LOOSE ? 0.25 : 0), 0);
  return 10 * named + usual + (ranks[0] < LOOSE ? 1 : 0);
}

export function widthOf(cells: readonly Cell[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}

/** The header among a table's first rows, which may hold a title or details of the export. */
export function findHeading(rows: readonly (readonly Cell[])[], columns: Columns | undefined): Heading {
  let best: Heading = { index: 0, names: [], score: -1 };
  rows.slice(0, HEADER_ROWS).forEach((cells, index) => {
    if (widthOf(cells) === 0) return;
    const names = cells.slice(0, MOST_COLUMNS).map((cell) => String(cell ?? '').trim());
    const score = scoreOf(names, columns);
    // "Reviews" above "Review" is the table's title.
    const followsTitle = score >= best.score && widthOf(best.names) === 1 && widthOf(names) > 1;
    if (score >= best.score + CLEARLY_BETTER || followsTitle) best = { index, names, score };
  });
  return best;
}

function isTotal(cells: readonly Cell[]): boolean {
  const label = cells.find((cell) => !isBlank(cell));
  if (typeof label !== 'string' || label.length > 15 || !setOf(TOTAL_WORDS).has(label.trim().toLowerCase())) {
    return false;
  }
  return cells.every((cell) => cell === label || !/\p{L}/u.test(textIn(cell)));
}

/** Returns a test of whether a row of a grid is a review, and not the header again, a blank or a total. */
export function reviewRowTest({ index, names }: Heading, { warnings }: Reading): (row: Row) => boolean {
  const width = widthOf(names);
  const repeatsHeader = (cells: readonly Cell[]): boolean =>
    width > 1 && names.every((name, column) => String(cells[column] ?? '').trim() === name);

  return ({ number, cells }) => {
    if (widthOf(cells) === 0 || number === index + 1) return false;
    let kind: string | undefined;
    if (number <= index) kind = 'what stands above the header';
    else if (repeatsHeader(cells)) kind = 'a repeat of the header';
    else if (isTotal(cells)) kind = 'a row of totals';
    if (kind) warnings.add(`skipped ${kind}.`, `row ${number}`);
    return kind === undefined;
  };
}
