import type { Aspect } from '../aspects/extract.js';
import type { Report } from '../ranking/report.js';
import type { MinedShifters, Shifter } from '../shifters/types.js';
import { DIGITS, FINDING_COLUMNS } from './csv-findings.js';
import { type Columns, csvLines } from './csv-lines.js';
import { recognize } from './result.js';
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
  resources: (row) => row.resources?.join('; '),
};

/** Each list is ranked from 1. */
function write<Row>(columns: Columns<Row>, ...lists: (readonly Row[])[]): string {
  const readers = Object.values(columns);
  const records = lists.flatMap((rows) => rows.map((row, index) => [index + 1, ...readers.map((read) => read(row))]));
  return csvLines([['rank', ...Object.keys(columns)], ...records]);
}

/**
 * A result as CSV: a header, then one line for each contradiction and agreement, shifter or aspect, in rank order.
 * Text that a spreadsheet would run as a formula gets a leading `'`.
 *
 * @param result - What `contradictionIntensity`, `mineShifters` or `extractAspects` gave.
 */
export function toCsv(result: Report | MinedShifters | readonly Aspect[]): string {
  const found = recognize('toCsv', result);
  if (found.kind === 'report') return write(FINDING_COLUMNS, found.report.contradictions, found.report.agreements);
  if (found.kind === 'shifters') return write(shifterColumns(found.mined.ratings), found.mined.shifters);
  return write(ASPECT_COLUMNS, found.aspects);
}
