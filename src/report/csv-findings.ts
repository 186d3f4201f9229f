import type { Agreement, Contradiction, Quote, TakenSide } from '../ranking/report.js';
import type { Columns } from './csv-lines.js';
import { excerptOf } from './excerpt.js';
import { reasonInWords, segmentInWords } from './finding-words.js';
import { rounded } from './wording.js';

/** A contradiction or an agreement, which lacks the other's fields. */
type Finding = (Contradiction | Agreement) & Partial<Omit<Contradiction, 'change'> & Agreement>;

/** Under the 32,767 characters that Excel holds in a cell. */
const QUOTE_LENGTH = 30_000;
export const DIGITS = 4;

function figure(value: number | null | undefined): number | undefined {
  return value == null ? undefined : rounded(value, DIGITS);
}

function quoteText(quote: Quote | undefined): string | undefined {
  return quote && excerptOf(quote, QUOTE_LENGTH).join('');
}

function quoteColumns(side: TakenSide): Columns<Finding> {
  const best = ({ evidence }: Finding): Quote | undefined => evidence[side].at(0);
  return {
    [`${side}_quote`]: (row) => quoteText(best(row)),
    [`${side}_review_id`]: (row) => best(row)?.reviewId,
    [`${side}_rating`]: (row) => best(row)?.rating,
  };
}

function campColumns(camp: 0 | 1): Columns<Finding> {
  return {
    [`opposite_${camp + 1}`]: (row) => row.opposites?.[camp].phrase,
    [`opposite_${camp + 1}_count`]: (row) => row.opposites?.[camp].count,
    [`opposite_${camp + 1}_quote`]: (row) => quoteText(row.opposites?.[camp].evidence.at(0)),
  };
}

export const FINDING_COLUMNS: Columns<Finding> = {
  resource: (row) => row.resource,
  aspect: (row) => row.aspect,
  period: (row) => row.period?.label,
  intensity: (row) => figure(row.intensity),
  interval_low: (row) => figure(row.interval?.[0]),
  interval_high: (row) => figure(row.interval?.[1]),
  level: (row) => row.level,
  positive: (row) => row.counts.positive,
  negative: (row) => row.counts.negative,
  neutral: (row) => row.counts.neutral,
  dispersion: (row) => figure(row.dispersion),
  centroid_polarity: (row) => figure(row.centroid?.polarity),
  centroid_rating: (row) => figure(row.centroid?.rating),
  change_date: (row) => row.change?.date,
  change_before: (row) => figure(row.change?.before),
  change_after: (row) => figure(row.change?.after),
  ...quoteColumns('positive'),
  ...quoteColumns('negative'),
  kind: (row) => (row.side ? 'agreement' : 'contradiction'),
  side: (row) => row.side,
  positive_reasons: (row) => row.reasons.positive.map(reasonInWords).join('; '),
  negative_reasons: (row) => row.reasons.negative.map(reasonInWords).join('; '),
  rating_gap: (row) => figure(row.ratingGap),
  segments: (row) => row.segments?.map(segmentInWords).join('; '),
  ...campColumns(0),
  ...campColumns(1),
  change_share_before: (row) => figure(row.change?.share?.before),
  change_share_after: (row) => figure(row.change?.share?.after),
};
