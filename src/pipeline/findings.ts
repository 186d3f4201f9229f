import { mean } from 'simple-statistics';
import { orderBy, sortNumbers } from '../core/order.js';
import { POLARITY_STEPS } from '../core/polarity.js';
import { compareStrings } from '../core/strings.js';
import { assess } from '../dispersion/assess.js';
import { findChange } from '../dispersion/change.js';
import { clusterPoints } from '../dispersion/clusters.js';
import { resourceScore } from '../dispersion/resource-score.js';
import { timelineOf } from '../dispersion/timeline.js';
import { type Assessment, type Counts, LEVELS, type Opinion, type Period } from '../dispersion/types.js';
import { rescale } from '../reviews/rating.js';
import type { RatingScale } from '../reviews/review.js';
import type { Book } from './book.js';
import { cohortsOf, opinionsByAspect } from './groups.js';
import { type RankOptions, rankSettings } from './options.js';
import type { Contradiction, ResourceSummary } from './report.js';

/** Sums over all opinions of one aspect. */
export interface AspectTotals extends Counts {
  reviews: number;
  polaritySteps: number;
}

/** The unsorted results for some of the resources. */
export interface Findings {
  readonly contradictions: Contradiction[];
  readonly resources: ResourceSummary[];
  /** In the order of the aspects' names. */
  readonly totals: AspectTotals[];
}

type Result = Assessment & Pick<Contradiction, 'resource' | 'aspect'>;

/** The ratings that reviewers gave, in a fixed order. */
function sortedRatings(book: Book, reviewers: readonly number[]): number[] {
  const ratings: number[] = [];
  for (const reviewer of reviewers) {
    const rating = book.reviewers.ratingOf(reviewer);
    if (rating !== null) ratings.push(rating);
  }
  return sortNumbers(ratings);
}

/** Strongest first, and equals by name. */
export function compareContradictions(first: Contradiction, second: Contradiction): number {
  return (
    second.intensity - first.intensity ||
    compareStrings(first.resource, second.resource) ||
    compareStrings(first.aspect, second.aspect) ||
    compareStrings(first.period?.start ?? '', second.period?.start ?? '')
  );
}

function summarize(
  resource: string,
  reviewers: readonly number[],
  ratings: number[],
  assessed: Result[],
  { measure }: RankOptions,
): ResourceSummary {
  assessed.sort((first, second) => second.intensity - first.intensity || compareStrings(first.aspect, second.aspect));
  const contested = assessed.filter(({ level }) => level !== 'none');
  return {
    resource,
    intensity: resourceScore(assessed, measure),
    level: LEVELS[contested.reduce((highest, { level }) => Math.max(highest, LEVELS.indexOf(level)), 0)],
    reviews: reviewers.length,
    meanRating: ratings.length > 0 ? mean(ratings) : null,
    contested: [...new Set(contested.map(({ aspect }) => aspect))],
  };
}

/**
 * The opinions of a group that have a polarity, in a fixed order, in which floating-point sums come out the same
 * however the reviews were ordered. Adds them to their aspect's totals.
 */
function gather(book: Book, group: readonly number[], total: AspectTotals, scale: RatingScale): Opinion[] {
  const scored: number[] = [];
  const { reviewers } = book;
  let previous = -1;
  for (const opinion of group) {
    const reviewer = book.reviewerOf(opinion);
    if (reviewer !== previous) total.reviews++;
    previous = reviewer;
    if (book.hasEvidence(opinion)) scored.push(opinion);
  }
  const ordered = orderBy(
    scored,
    (opinion) => book.stepsOf(opinion),
    (tied) =>
      tied.sort((first, second) => reviewers.compareByRatingAndTime(book.reviewerOf(first), book.reviewerOf(second))),
  );
  const opinions: Opinion[] = [];
  for (const opinion of ordered) {
    const rating = reviewers.ratingOf(book.reviewerOf(opinion));
    const time = reviewers.timeOf(book.reviewerOf(opinion));
    const steps = book.stepsOf(opinion);
    total.polaritySteps += steps;
    opinions.push({ polarity: steps / POLARITY_STEPS, rating: rating === null ? null : rescale(rating, scale), time });
  }
  return opinions;
}

/** Adds what a report shows of a result that it lists. */
function illustrate(
  result: Result,
  evidence: Contradiction['evidence'],
  opinions: readonly Opinion[],
  period?: Period,
): Contradiction {
  const listed: Contradiction = Object.assign(result, { evidence, points: clusterPoints(opinions) });
  const timeline = timelineOf(opinions);
  const change = result.level === 'none' ? undefined : findChange(opinions);
  if (period) listed.period = { ...period };
  if (timeline) listed.timeline = timeline;
  if (change) listed.change = change;
  return listed;
}

/** Assesses every resource and aspect in the book. */
export function assessBook(book: Book, aspects: readonly { readonly name: string }[], options: RankOptions): Findings {
  const settings = rankSettings(options);
  const totals = aspects.map(() => ({ reviews: 0, polaritySteps: 0, positive: 0, negative: 0, neutral: 0 }));
  const findings: Findings = { contradictions: [], resources: [], totals };
  const { ratingScale } = settings;
  const weakestListed = LEVELS.indexOf(settings.minLevel);

  for (const [resource, reviewers] of book.resources) {
    const results: Result[] = [];
    const ratings = sortedRatings(book, reviewers);
    for (const cohort of cohortsOf(book, reviewers, settings.period)) {
      for (const [aspect, group] of opinionsByAspect(book, cohort)) {
        const total = totals[aspect];
        const opinions = gather(book, group, total, ratingScale);
        if (opinions.length === 0) continue;
        const { intensity, interval, level, dispersion, centroid, counts } = assess(opinions, settings);
        const result = {
          resource,
          aspect: aspects[aspect].name,
          intensity,
          interval,
          level,
          dispersion,
          centroid,
          counts,
        };
        results.push(result);
        total.positive += counts.positive;
        total.negative += counts.negative;
        total.neutral += counts.neutral;
        if (LEVELS.indexOf(level) < weakestListed) continue;
        findings.contradictions.push(illustrate(result, book.evidenceOf(group), opinions, cohort.period));
      }
    }
    findings.resources.push(summarize(resource, reviewers, ratings, results, settings));
  }
  return findings;
}
