import type { Aspect } from '../aspects/extract.js';
import { explained, type Outline } from '../ranking/outline.js';
import type { Report } from '../ranking/report.js';
import type { MinedShifters, Shifter } from '../shifters/types.js';
import { DIGITS, FINDING_COLUMNS } from './csv-findings.js';
import { type Columns, csvLine } from './csv-lines.js';
import { checkResult, type Result } from './result.js';
import { rounded } from './wording.js';

function shifterColumns(ratings: readonly number[]): Columns<Shifter> {
  const columns: Columns<Shifter> = {
    word: (row) => row.word,
    pattern: (row) => row.pattern,
    position: (row) => row.position,
    kind: (row) => row.kind,
    strength: (row) => rounded(row.strength, DIGITS),
    effect: (row) => rounded(row.effect, DIGITS),
    q_value: (row) => Number(row.qValue.toPrecision(DIGITS)),
    count: (row) => row.count,
    intensifier_score: (row) => row.scores.intensifier,
    inverser_score: (row) => row.scores.inverser,
    concessive_score: (row) => row.scores.concessive,
    examples: (row) => row.examples.join('; '),
  };
  for (const side of ['positive', 'negative'] as const) {
    ratings.forEach((rating, index) => {
      columns[`${side}_residual_${rounded(rating, 2)}`] = (row) => rounded(row[side].residuals[index], DIGITS);
    });
  }
  return columns;
}

const ASPECT_COLUMNS: Columns<Aspect> = {
  aspect: (row) => row.name,
  terms: (row) => row.terms.join('; '),
};

/** Each list is ranked from 1. */
function* write<Row extends object>(
  columns: Columns<Row>,
  ...lists: (readonly (Row | { explain(): Row })[])[]
): Generator<string> {
  const readers = Object.values(columns);
  yield csvLine(['rank', ...Object.keys(columns)]);
  for (const entries of lists) {
    for (const [index, entry] of entries.entries()) {
      const row = explained(entry);
      yield csvLine([index + 1, ...readers.map((read) => read(row))]);
    }
  }
}

/**
 * A result as CSV: a header, then one line for each contradiction and agreement, shifter or aspect, in rank order.
 * Text that a spreadsheet would run as a formula gets a leading `'`.
 *
 * @param result - What `contradictionIntensity`, `mineShifters` or `extractAspects` gave.
 */
export function toCsv(result: Report | MinedShifters | readonly Aspect[]): string {
  return [...resultAsCsv(checkResult('toCsv', result))].join('');
}

/** {@link toCsv} line by line and with no checks, for the command's own results. */
export function resultAsCsv(result: Result<Outline>): Iterable<string> {
  if ('contradictions' in result) return write(FINDING_COLUMNS, result.contradictions, result.agreements);
  if ('shifters' in result) return write(shifterColumns(result.ratings), result.shifters);
  return write(ASPECT_COLUMNS, result);
}
