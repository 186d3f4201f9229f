import { ContradictionError } from '../core/error.js';
import { groupBy } from '../core/groups.js';
import { compareStrings } from '../core/strings.js';
import type { SkippedReview } from '../reviews/review.js';
import type { ReviewRows } from '../rows/row.js';
import { agreementsOf } from './agreements.js';
import { contradictionsOf } from './contradictions.js';
import { assessResource } from './findings.js';
import { type RankOptions, rankSettings } from './options.js';
import { mostDiscussedFirst, strongestFirst } from './order.js';
import type { Agreement, Contradiction, Report } from './report.js';
import { type NamedAspect, summarizeAspects, summarizeResource } from './summaries.js';

/** The rows of every review that was used, with what a report says of how they were made. */
export interface OpinionTable<Aspect extends NamedAspect = NamedAspect> {
  readonly reviews: readonly ReviewRows[];
  readonly aspects: Aspect[];
  readonly skipped: SkippedReview[];
  /** The codes of the languages that the reviews were read in. */
  readonly languages: string[];
}

/** Assesses each resource's rows, and explains what its reviewers dispute and what they agree on. */
export function rank({ reviews, aspects, skipped, languages }: OpinionTable, options: RankOptions): Report {
  const settings = rankSettings(options);
  if (reviews.length === 0 && skipped.some(({ reason }) => reason === 'no-date')) {
    throw new ContradictionError(
      'not-enough-data',
      `Option period is '${settings.period}', but no review has a date. Give the reviews a date, or leave period out.`,
    );
  }
  const contradictions: Contradiction[] = [];
  const agreements: Agreement[] = [];
  const resources = Array.from(
    groupBy(reviews, ({ resource }) => resource),
    ([resource, own]) => {
      const rows = own.flatMap(({ opinions }) => opinions);
      const findings = assessResource(resource, rows, settings);
      for (const found of contradictionsOf(findings, settings)) contradictions.push(found);
      for (const found of agreementsOf(findings, own)) agreements.push(found);
      return summarizeResource(resource, own, findings, settings.measure);
    },
  );
  return {
    format: 2,
    language: languages.length === 1 ? languages[0] : languages,
    ratingScale: [settings.ratingScale[0], settings.ratingScale[1]],
    contradictions: contradictions.sort(strongestFirst),
    agreements: agreements.sort(mostDiscussedFirst),
    resources: resources.sort((a, b) => b.intensity - a.intensity || compareStrings(a.resource, b.resource)),
    aspects: summarizeAspects(aspects, reviews),
    skipped,
  };
}
