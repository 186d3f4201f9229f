import type { Aspect } from '../aspects/extract.js';
import { A_BOOLEAN, checkOptions, integerFrom, type Rules } from '../core/options.js';
import { counted, grouped } from '../core/wording.js';
import type { Contradiction, Report } from '../ranking/report.js';
import type { MinedShifters, Shifter } from '../shifters/types.js';
import { excerptOf } from './excerpt.js';
import { A_LIMIT } from './limit.js';
import { recognize } from './result.js';
import { printable } from './printable.js';
import { createSheet, rankedTable, wrap, type Column, type Sheet } from './text-table.js';
import { totalsOf } from './totals.js';
import * as say from './wording.js';

/** How {@link toText} sets its table. */
export interface TableOptions {
  /** The columns of the terminal. Default 80. Under 60, the table is set as for 60. */
  readonly width?: number;
  /** Whether to use ANSI colours. Default `false`. */
  readonly color?: boolean;
  /** The most rows to show, or `Infinity`. Default 20. A last line counts the rest. */
  readonly limit?: number;
}

const RULES: Rules<TableOptions> = { width: integerFrom(1), color: A_BOOLEAN, limit: A_LIMIT };
const NARROWEST = 60;
/** Room for about two lines, less the margin and the rating. */
const QUOTE_LINES = 1.6;
const ASPECTS_WHEN_AGREED = 5;

/** Blocks of lines, with an empty line between blocks. */
type Blocks = string[][];

function paragraph(text: string, { width }: Sheet): string[] {
  return text === '' ? [] : wrap(printable(text), width);
}

function remainder(total: number, limit: number, sheet: Sheet): string[] {
  if (total <= limit) return [];
  return paragraph(`Showing ${grouped(limit)} of ${grouped(total)}. Raise the limit to see the rest.`, sheet);
}

function contradictionColumns(rows: readonly Contradiction[]): Column<Contradiction>[] {
  const resource: Column<Contradiction> = {
    heading: 'Resource',
    holds: 'text',
    cell: (row) => row.resource || say.UNNAMED,
  };
  return [
    ...(rows.some((row) => row.resource !== '') ? [resource] : []),
    { heading: 'Aspect', holds: 'text', cell: (row) => row.aspect + (row.period ? ` (${row.period.label})` : '') },
    {
      heading: 'Intensity',
      holds: 'label',
      cell: (row) => `${row.intensity.toFixed(2)} ${say.levelInWords(row.level)}`,
    },
    { heading: 'For', holds: 'number', cell: (row) => grouped(row.counts.positive) },
    { heading: 'Against', holds: 'number', cell: (row) => grouped(row.counts.negative) },
  ];
}

function notesOn({ evidence, change }: Contradiction, report: Report, { width, paint }: Sheet): [string, string][] {
  const notes: [string, string][] = [];
  for (const side of ['positive', 'negative'] as const) {
    const quote = evidence[side].at(0);
    if (quote === undefined) continue;
    const [before, mention, after] = excerptOf(quote, Math.floor(width * QUOTE_LINES));
    const rating =
      quote.rating === null ? '' : paint('dim', ` (${say.ratingInWords(quote.rating, report.ratingScale)})`);
    notes.push([paint(side, side === 'positive' ? '+' : '-'), `"${before}${paint(side, mention)}${after}"${rating}`]);
  }
  if (change !== undefined) {
    const means = `${say.signed(change.before)} to ${say.signed(change.after)}`;
    notes.push(['~', printable(`Turned ${say.turnInWords(change)} around ${change.date} (${means}).`)]);
  }
  return notes;
}

function agreement({ aspects }: Report, sheet: Sheet): Blocks {
  if (aspects.length === 0) return [paragraph('No aspect was found. Add reviews, or name the aspects.', sheet)];
  const discussed = rankedTable(
    aspects.slice(0, ASPECTS_WHEN_AGREED),
    [
      { heading: 'Most discussed', holds: 'text', cell: (row) => row.name },
      { heading: 'Reviews', holds: 'number', cell: (row) => grouped(row.reviews) },
      { heading: 'For', holds: 'number', cell: (row) => grouped(row.counts.positive) },
      { heading: 'Against', holds: 'number', cell: (row) => grouped(row.counts.negative) },
    ],
    sheet,
  );
  const advice = 'To look further, add reviews, name the aspects, or set the minimum level to "none".';
  return [paragraph(`${say.NOTHING_CONTESTED} ${advice}`, sheet), discussed];
}

function reportBlocks(report: Report, limit: number, sheet: Sheet): Blocks {
  const { reviews, resources, disagreements } = totalsOf(report);
  const source = counted(reviews, 'review') + (resources > 1 ? ` of ${counted(resources, 'resource')}` : '');
  const opening =
    disagreements === 0
      ? `Nothing is contested in ${source}.`
      : `${counted(disagreements, 'contested aspect')} in ${source}.`;
  const rows = report.contradictions.slice(0, limit);
  return [
    paragraph(opening, sheet),
    ...(rows.length === 0
      ? agreement(report, sheet)
      : [rankedTable(rows, contradictionColumns(rows), sheet, (row) => notesOn(row, report, sheet))]),
    [...remainder(report.contradictions.length, limit, sheet), ...paragraph(say.skippedInWords(report.skipped), sheet)],
  ];
}

function shifterBlocks({ shifters, patterns, reviews, skipped }: MinedShifters, limit: number, sheet: Sheet): Blocks {
  const columns: Column<Shifter>[] = [
    { heading: 'Shifter', holds: 'text', cell: (row) => row.word },
    { heading: 'Kind', holds: 'label', cell: (row) => row.kind },
    { heading: 'Strength', holds: 'number', cell: (row) => say.rounded(row.strength, 2).toFixed(2) },
    { heading: 'Count', holds: 'number', cell: (row) => grouped(row.count) },
    { heading: 'Example', holds: 'text', cell: (row) => row.examples.at(0) ?? row.pattern },
  ];
  const source = `${counted(patterns, 'pattern')} in ${counted(reviews, 'review')}`;
  return [
    paragraph(`${counted(shifters.length, 'shifter')} among ${source}.`, sheet),
    shifters.length === 0 ? paragraph(say.NO_SHIFTERS, sheet) : rankedTable(shifters.slice(0, limit), columns, sheet),
    [...remainder(shifters.length, limit, sheet), ...paragraph(say.skippedInWords(skipped), sheet)],
  ];
}

function scopeOf({ resources }: Aspect): string {
  if (resources === undefined) return 'all';
  return resources.length === 1 ? resources[0] || say.UNNAMED : counted(resources.length, 'resource');
}

function aspectBlocks(aspects: readonly Aspect[], limit: number, sheet: Sheet): Blocks {
  if (aspects.length === 0) return [paragraph('No aspect was found. It takes several reviews that judge one.', sheet)];
  const columns: Column<Aspect>[] = [
    { heading: 'Aspect', holds: 'text', cell: (row) => row.name },
    { heading: 'Terms', holds: 'text', cell: (row) => row.terms.join(', ') },
  ];
  const rows = aspects.slice(0, limit);
  if (rows.some((row) => row.resources !== undefined))
    columns.push({ heading: 'Matters to', holds: 'text', cell: scopeOf });
  return [rankedTable(rows, columns, sheet), remainder(aspects.length, limit, sheet)];
}

/**
 * A result as a ranked table for a terminal. Control characters in the reviews never reach it.
 *
 * @param result - What `contradictionIntensity`, `mineShifters` or `extractAspects` gave.
 */
export function toText(result: Report | MinedShifters | readonly Aspect[], options: TableOptions = {}): string {
  const found = recognize('toText', result);
  checkOptions('toText', options, RULES);
  const { width = 80, color = false, limit = 20 } = options;
  const sheet = createSheet(Math.max(width, NARROWEST), color);
  let blocks: Blocks;
  if (found.kind === 'report') blocks = reportBlocks(found.report, limit, sheet);
  else if (found.kind === 'shifters') blocks = shifterBlocks(found.mined, limit, sheet);
  else blocks = aspectBlocks(found.aspects, limit, sheet);
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
