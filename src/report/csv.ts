import type { Aspect } from '../aspects/extract.js';
import type { Contradiction, Quote, Report } from '../ranking/report.js';
import type { MinedShifters, Shifter } from '../shifters/types.js';
import { type Columns, csvLines } from './csv-lines.js';
import { excerptOf } from './excerpt.js';
import { recognize } from './result.js';
import { rounded } from './wording.js';

/** Under the 32,767 characters that Excel holds in a cell. */
const QUOTE_LENGTH = 30_000;
const DIGITS = 4;

function quoteColumns(side: 'positive' | 'negative'): Columns<Contradiction> {
  const best = ({ evidence }: Contradiction): Quote | undefined => evidence[side].at(0);
  return {
    [`${side}_quote`]: (row) => row.evidence[side][0] && excerptOf(row.evidence[side][0], QUOTE_LENGTH).join(''),
    [`${side}_review_id`]: (row) => best(row)?.reviewId,
    [`${side}_rating`]: (row) => best(row)?.rating,
  };
}

function contradictionColumns(): Columns<Contradiction> {
  return {
    resource: (row) => row.resource,
    aspect: (row) => row.aspect,
    period: (row) => row.period?.label,
    intensity: (row) => rounded(row.intensity, DIGITS),
    interval_low: (row) => rounded(row.interval[0], DIGITS),
    interval_high: (row) => rounded(row.interval[1], DIGITS),
    level: (row) => row.level,
    positive: (row) => row.counts.positive,
    negative: (row) => row.counts.negative,
    neutral: (row) => row.counts.neutral,
    dispersion: (row) => rounded(row.dispersion, DIGITS),
    centroid_polarity: (row) => rounded(row.centroid.polarity, DIGITS),
    centroid_rating: (row) => rounded(row.centroid.rating, DIGITS),
    change_date: (row) => row.change?.date,
    change_before: (row) => row.change && rounded(row.change.before, DIGITS),
    change_after: (row) => row.change && rounded(row.change.after, DIGITS),
    ...quoteColumns('positive'),
    ...quoteColumns('negative'),
  };
}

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

function write<Row>(rows: readonly Row[], columns: Columns<Row>): string {
  const readers = Object.values(columns);
  const records = rows.map((row, index) => [index + 1, ...readers.map((read) => read(row))]);
  return csvLines([['rank', ...Object.keys(columns)], ...records]);
}

/**
 * A result as CSV: a header, then one line for each contradiction, shifter or aspect, in rank order. Text that a
 * spreadsheet would run as a formula gets a leading `'`.
 *
 * @param result - What `contradictionIntensity`, `mineShifters` or `extractAspects` gave.
 */
export function toCsv(result: Report | MinedShifters | readonly Aspect[]): string {
  const found = recognize('toCsv', result);
  if (found.kind === 'report') return write(found.report.contradictions, contradictionColumns());
  if (found.kind === 'shifters') return write(found.mined.shifters, shifterColumns(found.mined.ratings));
  return write(found.aspects, ASPECT_COLUMNS);
}
