import { Option } from 'commander';
import type { AspectDefinition } from '../aspects/options.js';
import { MEASURE_NAMES } from '../dispersion/assess.js';
import { PERIOD_UNITS } from '../dispersion/periods.js';
import { CENTROID_METHODS } from '../dispersion/plane.js';
import { LEVELS } from '../dispersion/types.js';
import { SHIPPED_CODES, type ShippedCode } from '../languages/shipped.js';
import { DATE_ORDERS } from '../node/files/read.js';
import type { FormatOption } from '../node/files/table.js';
import type { Columns, ReadOptions } from '../node/files/types.js';
import type { RankOptions } from '../ranking/options.js';
import type { RatingScale } from '../reviews/review.js';
import * as parse from './values.js';

export const FORMATS = ['text', 'json', 'jsonl', 'csv', 'html'] as const;
export const TABLE_FORMATS = ['text', 'json', 'jsonl', 'csv'] as const;
export const ROW_FORMATS = ['jsonl', 'csv'] as const;
export type Format = (typeof FORMATS)[number];

/** Every flag of every subcommand, as parsed. */
export interface Flags extends Omit<RankOptions, 'ratingScale'>, Omit<ReadOptions, 'columns' | 'ratingScale'> {
  [column: `${string}Column`]: string | string[] | undefined;
  format?: Format;
  output?: string;
  limit?: number;
  quiet?: boolean;
  aspects?: AspectDefinition[];
  aspectsFile?: string;
  exclude?: string[];
  keepSynonyms?: boolean;
  implied?: boolean;
  language?: ShippedCode[];
  resource?: string;
  provider?: string;
  threads?: number;
  scale?: RatingScale;
}

const NO_COLUMN = 'none';

/** For each field, what its flag is called after, what it holds, and whether it may have several columns. */
const COLUMNS: Record<keyof Columns, [noun: string, help: string, takesSeveral?: true]> = {
  text: ['text', 'the review; repeat it to join several', true],
  pros: ['pros', `what the reviewer liked, or "${NO_COLUMN}"`, true],
  cons: ['cons', `what the reviewer disliked, or "${NO_COLUMN}"`, true],
  title: ['title', `its headline, or "${NO_COLUMN}"`],
  rating: ['rating', `its rating, or "${NO_COLUMN}"`],
  resource: ['resource', `the product, course or hotel, or "${NO_COLUMN}"`],
  date: ['date', `its date, or "${NO_COLUMN}"`],
  id: ['id', `its id, or "${NO_COLUMN}"`],
  attributes: ['attribute', `a fact such as the version, or "${NO_COLUMN}"; repeat it for several`, true],
};

function group(heading: string, options: Option[]): Option[] {
  return options.map((option) => option.helpGroup(heading));
}

export function outputFlags(formats: readonly Format[]): Option[] {
  return group('Output:', [
    new Option('-f, --format <format>', `default: ${formats[0]}, or what --output's extension says`).choices(formats),
    new Option('-o, --output <file>', 'write to a file, whole or not at all'),
    new Option('-n, --limit <rows>', 'the most rows to show, or "all"; default: 20 as text, else all').argParser(
      parse.countOrAll,
    ),
    new Option('-q, --quiet', 'print only warnings and errors on standard error'),
  ]);
}

export function discoveryFlags(): Option[] {
  return group('Aspects:', [
    new Option('-x, --exclude <words>', 'words that are never aspects, such as course,thing').argParser(parse.wordList),
    new Option('--keep-synonyms', 'do not merge near-synonyms into one aspect'),
  ]);
}

export function extractionFlags(): Option[] {
  const aspects = group('Aspects:', [
    new Option(
      '-a, --aspects <list>',
      "measure just these, such as 'battery,price=cost|fee'; default: discover them",
    ).argParser(parse.aspectList),
    new Option('--aspects-file <file>', 'the same from JSON, such as the aspects subcommand writes').conflicts(
      'aspects',
    ),
    new Option('--no-implied', 'count exact terms alone, and not opinions such as "too expensive" for price'),
  ]);
  const analysis = group('Analysis:', [
    new Option('--preset <name>', 'follow the 2018 paper step by step').choices(['paper']),
    new Option('--provider <module>', 'a JavaScript file whose default export is your sentiment model'),
    new Option('-t, --threads <count>', 'worker threads; they hold all reviews in memory')
      .argParser(parse.count)
      .conflicts('provider'),
  ]);
  return [...aspects, ...discoveryFlags(), ...analysis];
}

export function resourceFlag(): Option {
  return new Option('-r, --resource <name>', 'show one product, course or hotel alone, and in full');
}

export function rankingFlags(): Option[] {
  return group('Ranking:', [
    resourceFlag(),
    new Option('-p, --period <unit>', 'measure within each period').choices(PERIOD_UNITS),
    new Option('--min-level <level>', 'the weakest level to list; default: very-low').choices(LEVELS),
    new Option('--measure <name>', 'what ranks the results').choices(MEASURE_NAMES),
    new Option('--centroid <method>', "how the paper's centroid is found").choices(CENTROID_METHODS),
  ]);
}

export function readingFlags(): Option[] {
  return group('Reading (each is found from the files unless given):', [
    new Option(
      '-l, --language <codes>',
      `one or more of ${SHIPPED_CODES.join(',')}; the first names the aspects`,
    ).argParser(parse.languageList),
    new Option('-s, --scale <worst-best>', 'the rating scale, such as 1-10').argParser(parse.scale),
    ...Object.values(COLUMNS).map(([noun, help, takesSeveral]) => {
      const option = new Option(`--${noun}-column <name>`, help);
      return takesSeveral ? option.argParser(parse.repeated) : option;
    }),
    new Option('--date-order <order>', 'how to read 01/02/24').choices(DATE_ORDERS),
    new Option('--sheet <name>', 'the sheet of a workbook; repeat it for several').argParser(parse.repeated),
    new Option('--delimiter <text>', 'what separates cells, or "tab"').argParser(parse.delimiter),
    new Option('--encoding <name>', 'such as utf-8 or windows-1252').argParser(parse.encoding),
  ]);
}

export function readOptionsOf(flags: Flags): ReadOptions {
  const { scale, dateOrder, sheet, delimiter, encoding } = flags;
  const columns = Object.entries(COLUMNS).map(([field, [noun]]) => {
    const names = flags[`${noun}Column`];
    return [field, field !== 'text' && [names].flat().includes(NO_COLUMN) ? null : names];
  });
  return { columns: Object.fromEntries(columns), ratingScale: scale, dateOrder, sheet, delimiter, encoding };
}

/** A setting as it is typed in a shell. */
export const asFlag: FormatOption = (setting, value) => {
  const name =
    { ratingScale: 'scale', dateOrder: 'date-order', 'columns.attributes': 'attribute-column' }[setting as string] ??
    setting.replace(/columns\.(.*)/, '$1-column');
  const values = [value ?? NO_COLUMN].flat();
  const words = setting === 'ratingScale' ? [values.join('-')] : values.map(String);
  const quoted = (word: string): string => (/^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return words.map((word) => `--${name} ${quoted(word)}`).join(' ');
};
