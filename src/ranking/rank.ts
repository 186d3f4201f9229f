import { ContradictionError } from '../core/error.js';
import { groupBy } from '../core/groups.js';
import { compareStrings } from '../core/strings.js';
import { LEVELS } from '../dispersion/types.js';
import { explain } from '../explain/explain.js';
import type { SkippedReview } from '../reviews/review.js';
import type { ReviewRows } from '../rows/row.js';
import { assessResource, compareFindings, type Finding } from './findings.js';
import { type RankOptions, rankSettings } from './options.js';
import type { Contradiction, Report } from './report.js';
import { type NamedAspect, summarizeAspects, summarizeResource } from './summaries.js';

/** The rows of every review that was used, with what a report says of how they were made. */
export interface OpinionTable<Aspect extends NamedAspect = NamedAspect> {
  readonly reviews: readonly ReviewRows[];
  readonly aspects: Aspect[];
  readonly skipped: SkippedReview[];
  /** The code of the language that the reviews were read in. */
  readonly language: string;
}

function toContradiction({ resource, aspect, period, rows, opinions, assessment }: Finding): Contradiction {
  const contradiction = { resource, aspect, ...assessment, ...explain(rows, opinions, assessment.level) };
  return period ? { ...contradiction, period: { ...period } } : contradiction;
}

/** Assesses each resource's rows, and explains the findings that are strong enough to list. */
export function rank({ reviews, aspects, skipped, language }: OpinionTable, options: RankOptions): Report {
  const settings = rankSettings(options);
  if (reviews.length === 0 && skipped.some(({ reason }) => reason === 'no-date')) {
    throw new ContradictionError(
      'not-enough-data',
      `Option period is '${settings.period}', but no review has a date. Give the reviews a date, or leave period out.`,
    );
  }
  const weakestListed = LEVELS.indexOf(settings.minLevel);
  const listed: Finding[] = [];
  const resources = Array.from(
    groupBy(reviews, ({ resource }) => resource),
    ([resource, own]) => {
      const rows = own.flatMap(({ opinions }) => opinions);
      const findings = assessResource(resource, rows, settings);
      for (const finding of findings)
        if (LEVELS.indexOf(finding.assessment.level) >= weakestListed) listed.push(finding);
      return summarizeResource(resource, own, findings, settings.measure);
    },
  );
  return {
    format: 1,
    language,
    ratingScale: [settings.ratingScale[0], settings.ratingScale[1]],
    contradictions: listed.sort(compareFindings).map(toContradiction),
    resources: resources.sort((a, b) => b.intensity - a.intensity || compareStrings(a.resource, b.resource)),
    aspects: summarizeAspects(aspects, reviews),
    skipped,
  };
}
