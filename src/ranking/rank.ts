import { ContradictionError } from '../core/error.js';
import { groupBy } from '../core/groups.js';
import { compareStrings } from '../core/strings.js';
import { reviewDays } from '../explain/surge.js';
import type { SkippedReview } from '../reviews/review.js';
import type { OpinionTable } from '../rows/table.js';
import { agreementsOf } from './agreements.js';
import { contradictionsOf } from './contradictions.js';
import { assessResource } from './findings.js';
import { type RankOptions, rankSettings } from './options.js';
import { mostDiscussedFirst, strongestFirst } from './order.js';
import { explained, type Outline } from './outline.js';
import type { Report } from './report.js';
import { type NamedAspect, summarizeAspects, summarizeResource } from './summaries.js';

/** The rows of a call, with what a report says of how they were made. */
export interface Extracted<Aspect extends NamedAspect = NamedAspect> {
  readonly table: OpinionTable;
  /** The numbers of the table's reviews that count. */
  readonly reviews: readonly number[];
  readonly aspects: Aspect[];
  readonly skipped: SkippedReview[];
  /** The codes of the languages that the reviews were read in. */
  readonly languages: string[];
}

/** Assesses each resource's rows, and orders what its reviewers dispute and what they agree on. */
export function outline({ table, reviews, aspects, skipped, languages }: Extracted, options: RankOptions): Outline {
  const settings = rankSettings(options);
  const { period, ratingScale, measure } = settings;
  if (reviews.length === 0 && skipped.some(({ reason }) => reason === 'no-date')) {
    throw new ContradictionError(
      'not-enough-data',
      `Option period is '${period}', but no review has a date. Give the reviews a date, or leave period out.`,
    );
  }
  const contradictions: Outline['contradictions'] = [];
  const agreements: Outline['agreements'] = [];
  const resources = Array.from(
    groupBy(reviews, (review) => table.reviews.resource.get(review)),
    ([resource, own]) => {
      const findings = assessResource(table, resource, own, settings);
      for (const found of contradictionsOf(findings, settings, table.hasAttributes)) contradictions.push(found);
      for (const found of agreementsOf(findings, ratingScale, reviewDays(table, own))) agreements.push(found);
      const ratings = own.map((review) => table.reviews.rating.get(review));
      return summarizeResource(resource, ratings, findings, measure);
    },
  );
  return {
    format: 2,
    language: languages.length === 1 ? languages[0] : languages,
    ratingScale: [ratingScale[0], ratingScale[1]],
    contradictions: contradictions.sort(strongestFirst),
    agreements: agreements.sort(mostDiscussedFirst),
    resources: resources.sort((a, b) => b.intensity - a.intensity || compareStrings(a.resource, b.resource)),
    aspects: summarizeAspects(aspects, table, reviews),
    skipped,
  };
}

export function explainAll(report: Outline): Report {
  return {
    ...report,
    contradictions: report.contradictions.map(explained),
    agreements: report.agreements.map(explained),
  };
}

export function rank(extracted: Extracted, options: RankOptions): Report {
  return explainAll(outline(extracted, options));
}
