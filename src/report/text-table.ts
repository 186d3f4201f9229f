import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { grouped } from '../core/wording.js';
import { printable } from './printable.js';

const ANSI = { bold: [1, 22], dim: [2, 22], positive: [36, 39], negative: [33, 39] };
const GAP = '  ';
const NARROWEST_COLUMN = 8;

/** How lines are set. */
export interface Style {
  readonly width: number;
  readonly paint: (kind: keyof typeof ANSI, text: string) => string;
  /** What the user calls the limit on rows. */
  readonly limitName: string;
}

export interface Column<Row> {
  readonly heading: string;
  readonly cell: (row: Row) => string;
  /** Text wraps where room is short. Numbers are set right, and labels left, at their full width. */
  readonly holds: 'text' | 'number' | 'label';
}

/** Blocks of lines, with an empty line between blocks. */
export type Blocks = string[][];

/** A safe paragraph to go under a row, with a sign for its margin. */
export type Note = [sign: string, paragraph: string];

export function createStyle(width: number, color: boolean, limitName: string): Style {
  return {
    width,
    limitName,
    paint: (kind, text) => (color && text ? `\x1b[${ANSI[kind][0]}m${text}\x1b[${ANSI[kind][1]}m` : text),
  };
}

function wrap(text: string, width: number): string[] {
  return stringWidth(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
}

export function paragraph(text: string, { width }: Style): string[] {
  return text === '' ? [] : wrap(printable(text), width);
}

export function remainder(total: number, limit: number, style: Style): string[] {
  if (total <= limit) return [];
  return paragraph(`Showing ${grouped(limit)} of ${grouped(total)}. Raise ${style.limitName} to see the rest.`, style);
}

/** Takes room from the widest text column until the table fits, or no column has any to give. */
function fit(wanted: number[], isText: boolean[], width: number): number[] {
  const widths = wanted.map((each) => Math.min(each, width));
  let excess = widths.reduce((sum, each) => sum + each + GAP.length, -GAP.length) - width;
  while (excess-- > 0) {
    const spare = widths.map((each, index) => (isText[index] ? each : 0));
    if (Math.max(...spare) <= NARROWEST_COLUMN) break;
    widths[spare.indexOf(Math.max(...spare))]--;
  }
  return widths;
}

/** A ranked table, with any notes under each row. */
export function rankedTable<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  { width, paint }: Style,
  notesOf?: (row: Row) => Note[],
): string[] {
  const holds = ['number', ...columns.map((column) => column.holds)];
  const headings = ['#', ...columns.map((column) => column.heading)];
  const cells = rows.map((row, index) => [`${index + 1}`, ...columns.map((column) => printable(column.cell(row)))]);
  const wanted = headings.map((heading, column) =>
    cells.reduce((widest, texts) => Math.max(widest, stringWidth(texts[column])), heading.length),
  );
  const isText = holds.map((each) => each === 'text');
  const widths = fit(wanted, isText, width);

  const set = (texts: string[]): string[] => {
    const wrapped = texts.map((text, column) => wrap(text, widths[column]));
    return Array.from({ length: Math.max(...wrapped.map((lines) => lines.length)) }, (_, line) => {
      const padded = wrapped.map(({ [line]: text = '' }, column) => {
        const padding = ' '.repeat(Math.max(0, widths[column] - stringWidth(text)));
        return holds[column] === 'number' ? padding + text : text + padding;
      });
      return padded.join(GAP).trimEnd();
    });
  };
  const margin = ' '.repeat(widths[0] + GAP.length);
  const setNote = ([sign, note]: Note): string[] =>
    wrap(note, width - margin.length - 2).map((text, line) => `${margin}${line === 0 ? sign : ' '} ${text}`);

  const body = rows.flatMap((row, index) => {
    if (notesOf === undefined) return set(cells[index]);
    const lines = [...set(cells[index]).map((line) => paint('bold', line)), ...notesOf(row).flatMap(setNote)];
    return index === 0 ? lines : ['', ...lines];
  });
  return [...set(headings).map((line) => paint('dim', line)), ...body];
}
