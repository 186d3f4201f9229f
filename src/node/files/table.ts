import { ContradictionError } from '../../core/error.js';
import { counted, grouped } from '../../core/wording.js';
import { MAX_TEXT_LENGTH } from '../../reviews/check.js';
import type { Columns, FileSummary, ReadOptions } from './types.js';

/** The longest row, line or JSON record, in UTF-16 units. */
export const MAX_ROW_LENGTH = MAX_TEXT_LENGTH;
export const MOST_COLUMNS = 2000;

export type Cell = string | number | boolean | Date | null | undefined;

export interface Row {
  /** As the user counts it: from 1, with the header and blank rows. */
  readonly number: number;
  readonly cells: Cell[];
}

/** One pass over a file of any format, or over one sheet of a workbook. */
export interface Table {
  readonly context: FileContext;
  readonly about: Pick<FileSummary, 'format' | 'encoding' | 'sheet'>;
  /** What a row's number counts. */
  readonly unit: 'row' | 'line' | 'record';
  /** In JSON it grows as rows bring new keys. */
  readonly header: readonly string[];
  /** What each column is called in full, where a further header row says so. */
  readonly labels?: readonly string[];
  readonly batches: AsyncIterable<Row[]> | Iterable<Row[]>;
}

/** What the reader of one format makes of a text. */
export type TextTable = Omit<Table, 'about' | 'context'>;

export type Setting = Exclude<keyof ReadOptions, 'columns'> | `columns.${keyof Columns}`;

/** Writes a setting as its user would type it: an option in code, or a flag of the command. */
export type FormatOption = (setting: Setting, value: string | null | readonly number[] | readonly string[]) => string;

/** What every step knows about the file in hand. */
export interface FileContext {
  readonly name: string;
  readonly options: ReadOptions;
  readonly formatOption: FormatOption;
  readonly warnings: Warnings;
}

/** Gathers what the user should know, with one line for each kind of fault however many rows have it. */
export class Warnings {
  private readonly firstPlaces = new Map<string, { place: string; count: number }>();

  add(message: string, place = '', count = 1): void {
    const known = this.firstPlaces.get(message);
    if (known) known.count += count;
    else this.firstPlaces.set(message, { place, count });
  }

  list(): string[] {
    return [...this.firstPlaces].map(([message, { place, count }]) => {
      const others = count > 1 ? ` and ${grouped(count - 1)} more` : '';
      return place ? `At ${place}${others}: ${message}` : message;
    });
  }
}

export function unreadable({ name }: FileContext, fault: string, cause?: unknown): ContradictionError {
  return new ContradictionError('unreadable-file', `${name} ${fault}`, { cause });
}

export function rowTooLong({ name }: FileContext, place: string, remedy: string): ContradictionError {
  const limit = counted(MAX_ROW_LENGTH, 'character');
  return new ContradictionError('limit-exceeded', `In ${name}, ${place} is past the limit of ${limit}. ${remedy}`);
}
