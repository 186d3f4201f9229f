import { ContradictionError } from '../core/error.js';
import { groupBy } from '../core/groups.js';
import { compareStrings } from '../core/strings.js';
import { LEVELS } from '../dispersion/types.js';
import { findSegments } from '../explain/segments.js';
import { reviewDays } from '../explain/surge.js';
import type { SkippedReview } from '../reviews/review.js';
import type { OpinionTable, TabledReviews } from '../rows/table.js';
import { agreedSide, toAgreement } from './agreements.js';
import { toContradiction } from './contradictions.js';
import { assessGroup, type Finding, groupRows } from './findings.js';
import { type RankOptions, type RankSettings, rankSettings } from './options.js';
import { mostDiscussedFirst, strongestFirst } from './order.js';
import type { Outline } from './outline.js';
import type { Report, ResourceSummary, TakenSide } from './report.js';
import { type NamedAspect, summarizeAspects, summarizeResource } from './summaries.js';

/** The rows of a call, with what a report says of how they were made. */
export interface Extracted<Aspect extends NamedAspect = NamedAspect> extends TabledReviews {
  readonly aspects: Aspect[];
  readonly skipped: SkippedReview[];
  /** The codes of the languages that the reviews were read in. */
  readonly languages: string[];
}

type Lists = Pick<Outline, 'contradictions' | 'agreements'>;

/** Makes the entry of a finding in each list. */
interface EntryMakers {
  contradiction(finding: Finding, settings: RankSettings): Lists['contradictions'][number];
  agreement(finding: Finding, side: TakenSide, days: Int32Array, settings: RankSettings): Lists['agreements'][number];
}

/** Adds what one resource's reviewers dispute and what they agree on to the lists. */
function rankResource(
  table: OpinionTable,
  [resource, reviews]: [string, number[]],
  settings: RankSettings,
  make: EntryMakers,
  { contradictions, agreements }: Lists,
): ResourceSummary {
  const days = reviewDays(table, reviews);
  const assessed = groupRows(table, reviews, settings.period).map((group) => {
    const finding = assessGroup(group, settings);
    const { intensity, level, counts } = finding.assessment;
    const side = agreedSide(finding);
    if (side) agreements.push(make.agreement(finding, side, days, settings));
    const isListed = LEVELS.indexOf(level) >= LEVELS.indexOf(settings.minLevel);
    const listed = isListed ? make.contradiction(finding, settings) : undefined;
    if (listed) contradictions.push(listed);
    return { resource, aspect: group.aspect, period: group.period, intensity, level, counts, group, listed };
  });
  assessed.sort(strongestFirst);
  if (table.hasAttributes && assessed.some(({ listed }) => listed)) {
    // All that is contested is tested, so that a segment does not depend on what is listed.
    const contested = assessed.filter(({ level }) => level !== 'none').map(({ group }) => group);
    const segments = findSegments(
      contested,
      assessed.map(({ group }) => group),
    );
    for (const { group, listed } of assessed) if (listed && segments.has(group)) listed.segments = segments.get(group);
  }
  const ratings = reviews.map((review) => table.ratingOf(review));
  return summarizeResource(resource, ratings, assessed, settings.measure);
}

export function rankWith(
  { table, reviews, aspects, skipped, languages }: Extracted,
  options: RankOptions,
  make: EntryMakers,
): Outline {
  const settings = rankSettings(options);
  const { period, ratingScale } = settings;
  if (reviews.length === 0 && skipped.some(({ reason }) => reason === 'no-date')) {
    throw new ContradictionError(
      'not-enough-data',
      `Option period is '${period}', but no review has a date. Give the reviews a date, or leave period out.`,
    );
  }
  const lists: Lists = { contradictions: [], agreements: [] };
  const resources = Array.from(
    groupBy(reviews, (review) => table.resourceOf(review)),
    (own) => rankResource(table, own, settings, make, lists),
  );
  return {
    format: 2,
    language: languages.length === 1 ? languages[0] : languages,
    ratingScale: [ratingScale[0], ratingScale[1]],
    contradictions: lists.contradictions.sort(strongestFirst),
    agreements: lists.agreements.sort(mostDiscussedFirst),
    resources: resources.sort((a, b) => b.intensity - a.intensity || compareStrings(a.resource, b.resource)),
    aspects: summarizeAspects(aspects, table, reviews),
    skipped,
  };
}

/** Assesses each resource's rows, and explains what its reviewers dispute and what they agree on. */
export function rank(extracted: Extracted, options: RankOptions): Report {
  return rankWith(extracted, options, { contradiction: toContradiction, agreement: toAgreement }) as Report;
}
