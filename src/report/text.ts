import type { Aspect } from '../aspects/extract.js';
import { A_BOOLEAN, checkOptions, integerFrom, type Rules } from '../core/options.js';
import { counted, grouped } from '../core/wording.js';
import type { Outline } from '../ranking/outline.js';
import type { Report } from '../ranking/report.js';
import type { MinedShifters, Shifter } from '../shifters/types.js';
import { A_LIMIT } from './limit.js';
import { checkResult, type Result } from './result.js';
import { reportBlocks } from './text-report.js';
import { type Blocks, type Column, createStyle, paragraph, rankedTable, remainder, type Style } from './text-table.js';
import * as say from './wording.js';

/** How {@link toText} sets its table. */
export interface TableOptions {
  /** The columns of the terminal. Default 80. Under 60, the table is set as for 60. */
  readonly width?: number;
  /** Whether to use ANSI colours. Default `false`. */
  readonly color?: boolean;
  /** The most rows to show, or `Infinity`. Default 20. Complaints and praise get a quarter as many each. */
  readonly limit?: number;
}

const RULES: Rules<TableOptions> = { width: integerFrom(1), color: A_BOOLEAN, limit: A_LIMIT };
const NARROWEST = 60;

function shifterBlocks({ shifters, patterns, reviews, skipped }: MinedShifters, limit: number, style: Style): Blocks {
  const columns: Column<Shifter>[] = [
    { heading: 'Shifter', holds: 'text', cell: (row) => row.word },
    { heading: 'Kind', holds: 'label', cell: (row) => row.kind },
    { heading: 'Strength', holds: 'number', cell: (row) => say.rounded(row.strength, 2).toFixed(2) },
    { heading: 'Count', holds: 'number', cell: (row) => grouped(row.count) },
    { heading: 'Example', holds: 'text', cell: (row) => row.examples.at(0) ?? row.pattern },
  ];
  const source = `${counted(patterns, 'pattern')} in ${counted(reviews, 'review')}`;
  return [
    paragraph(`${counted(shifters.length, 'shifter')} among ${source}.`, style),
    shifters.length === 0 ? paragraph(say.NO_SHIFTERS, style) : rankedTable(shifters.slice(0, limit), columns, style),
    [...remainder(shifters.length, limit, style), ...paragraph(say.skippedInWords(skipped), style)],
  ];
}

function aspectBlocks(aspects: readonly Aspect[], limit: number, style: Style): Blocks {
  if (aspects.length === 0) return [paragraph('No aspect was found. It takes several reviews that judge one.', style)];
  const columns: Column<Aspect>[] = [
    { heading: 'Aspect', holds: 'text', cell: (row) => row.name },
    { heading: 'Terms', holds: 'text', cell: (row) => row.terms.join(', ') },
  ];
  return [rankedTable(aspects.slice(0, limit), columns, style), remainder(aspects.length, limit, style)];
}

/**
 * A result as a ranked table for a terminal. Control characters in the reviews never reach it.
 *
 * @param result - What `contradictionIntensity`, `mineShifters` or `extractAspects` gave.
 */
export function toText(result: Report | MinedShifters | readonly Aspect[], options: TableOptions = {}): string {
  const checked = checkResult('toText', result);
  checkOptions('toText', options, RULES);
  return resultAsText(checked, options, 'the limit option');
}

/** {@link toText} with no checks, for the command's own results. */
export function resultAsText(result: Result<Outline>, options: TableOptions, limitName: string): string {
  const { width = 80, color = false, limit = 20 } = options;
  const style = createStyle(Math.max(width, NARROWEST), color, limitName);
  let blocks: Blocks;
  if ('contradictions' in result) blocks = reportBlocks(result, limit, style);
  else if ('shifters' in result) blocks = shifterBlocks(result, limit, style);
  else blocks = aspectBlocks(result, limit, style);
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
