import { isBlank } from '../../core/strings.js';
import { ANSWER_KIND, listed, TOTAL_WORDS } from '../../languages/export-words.js';
import { isFigure, isMissing, isPhrase, textIn } from './cells.js';
import { type Cue, cuesOf, FIELD_CUES, isSameName } from './names.js';
import { type Cell, MOST_COLUMNS, type FileContext, type Row } from './table.js';
import type { Columns } from './types.js';

/** How far down a header is looked for. */
export const HEADER_ROWS = 50;
/** More than loose fits add up to, since a review such as "Waste of time" has a word of a name too. */
const CLEARLY_BETTER = 0.75;
const LONGEST_PLAIN_NAME = 80;
const TOTALS = new Set(listed(TOTAL_WORDS));

type Grid = readonly (readonly Cell[])[];

/** A table's header. */
export interface Heading {
  /** The place of its first row among the rows looked at, and of the first row after it. */
  readonly start: number;
  readonly end: number;
  readonly names: string[];
  /** The names, or what a further header row says in their place. */
  readonly labels: string[];
  /** How much it looks like the header of a table of reviews. */
  readonly score: number;
}

function namesIn(cells: readonly Cell[]): string[] {
  return cells.slice(0, MOST_COLUMNS).map((cell) => String(cell ?? '').trim());
}

function isSentence(name: string): boolean {
  return (/[.!]$/.test(name) || name.length > LONGEST_PLAIN_NAME) && isPhrase(name) && !name.includes('?');
}

function scoreOf(names: readonly string[], columns: Columns = {}): number {
  const given = Object.values(columns).flat() as (string | null | undefined)[];
  const named = given.filter((typed) => typed && names.some((name) => isSameName(typed, name))).length;
  const all = names.filter((name) => name.length <= LONGEST_PLAIN_NAME).map(cuesOf);
  const plain = all.filter((cues) => !cues.has('unknown'));
  const isIn = (some: typeof all, cue: Cue): number => Number(some.some((cues) => cues.has(cue)));
  const usual = [...FIELD_CUES, 'person' as const].reduce(
    (sum, cue) => sum + (isIn(plain, cue) || isIn(all, cue) / 16),
    0,
  );
  const values = names.filter((name) => isFigure(name) || isSentence(name)).length;
  return 10 * named + usual * (1 - values / widthOf(names)) ** 2;
}

export function widthOf(cells: readonly Cell[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}

/** Whether a row goes on with the header, as in surveys, which put each question under a code such as Q1. */
function continuesHeader(names: readonly string[], [row = [], ...below]: Grid): boolean {
  const cells = namesIn(row);
  if (cells.some(isFigure) || cells.every((cell, column) => cell === names[column])) return false;
  const standsOverFigures = (column: number): boolean => isFigure(below.at(-1)?.[column]) && !isMissing(cells[column]);
  const signs = cells.map((cell, column) => {
    if (ANSWER_KIND.test(cell) || (cell.endsWith('?') && /^Q\d/.test(names[column]) && standsOverFigures(column)))
      return 2;
    return Number(cell !== '' && isSameName(cell, names[column] ?? ''));
  });
  return signs.reduce((sum, sign) => sum + sign, 0) >= 2;
}

function noHeading({ start, names, score }: Pick<Heading, 'start' | 'names' | 'score'>): Heading {
  const numbered = names.map((_, column) => `${column + 1}`);
  return { start, end: start, names: numbered, labels: numbered, score };
}

/** In a file with one review a line, a first line such as "Great coffee" is a review too, unless it is a short question. */
export function headingOfList(heading: Heading): Heading {
  const [first = ''] = heading.names;
  const asks = first.endsWith('?') && first.length <= LONGEST_PLAIN_NAME;
  return isPhrase(first) && !asks ? noHeading(heading) : heading;
}

/** The header among a table's first rows, which may hold a title or details of the export, or be reviews already. */
export function findHeading(grid: Grid, columns: Columns | undefined): Heading {
  const rows = grid.slice(0, HEADER_ROWS);
  let best = { start: 0, names: [] as string[], score: -1 };
  const filled = (cells: readonly string[]): number => cells.filter(Boolean).length;
  rows.map(namesIn).forEach((names, start) => {
    if (filled(names) === 0) return;
    const score = scoreOf(names, columns);
    const isWider = filled(names) >= 2 * filled(best.names) && !names.some(isFigure);
    // "Reviews" above "Review" is the table's title.
    const followsTitle =
      isWider && (score >= best.score || (rows[start + 1]?.length === names.length && rows[start + 1].some(isFigure)));
    const isSubheader = !isWider && continuesHeader(best.names, rows.slice(start));
    if (!isSubheader && (score >= best.score + CLEARLY_BETTER || followsTitle)) best = { start, names, score };
  });
  const { start, names, score } = best;
  const isValue = (name: string, column: number): boolean =>
    (isSentence(name) && !cuesOf(name.split(' ', 2).join(' ')).has('question')) ||
    (isFigure(name) && name !== String(column) && isFigure(rows[start + 1]?.[column]));
  if (score < 1 && names.some(isValue)) return noHeading(best);
  let [end, labels] = [start + 1, names];
  for (let next = end; next < rows.length; next++) {
    if (widthOf(rows[next]) === 0) continue;
    if (!continuesHeader(names, rows.slice(next))) break;
    const further = namesIn(rows[next]);
    end = next + 1;
    labels = labels.map((label, column) => (ANSWER_KIND.test(further[column]) ? label : further[column] || label));
  }
  return { start, end, names, labels, score };
}

function isTotal(cells: readonly Cell[]): boolean {
  const label = cells.find((cell) => !isBlank(cell));
  if (typeof label !== 'string' || label.length > 15 || !TOTALS.has(label.trim().toLowerCase())) return false;
  return cells.every((cell) => cell === label || !/\p{L}/u.test(textIn(cell)));
}

/** Returns a test of whether a row of a grid is a review, and not the header again, a blank or a total. */
export function reviewRowTest({ start, end, names }: Heading, { warnings }: FileContext): (row: Row) => boolean {
  const width = widthOf(names);
  const repeatsHeader = (cells: readonly Cell[]): boolean =>
    width > 1 && names.every((name, column) => String(cells[column] ?? '').trim() === name);
  if (start === end) warnings.add('It has no header, so its columns are named 1, 2 and so on.');

  return ({ number, cells }) => {
    if (widthOf(cells) === 0 || (number > start && number <= end)) return false;
    let kind: string | undefined;
    if (number <= start) kind = 'what stands above the header';
    else if (repeatsHeader(cells)) kind = 'a repeat of the header';
    else if (isTotal(cells)) kind = 'a row of totals';
    if (kind) warnings.add(`skipped ${kind}.`, `row ${number}`);
    return kind === undefined;
  };
}
