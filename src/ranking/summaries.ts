import { POLARITY_STEPS, sideOf } from '../core/polarity.js';
import { compareStrings } from '../core/strings.js';
import { resourceScore } from '../dispersion/resource-score.js';
import { LEVELS, type Measure } from '../dispersion/types.js';
import type { OpinionTable } from '../rows/table.js';
import type { AspectSummary, Contradiction, ResourceSummary } from './report.js';

export type NamedAspect = Readonly<Pick<AspectSummary, 'name' | 'terms'>>;

/** How contested a resource is. Its findings come strongest first. */
export function summarizeResource(
  resource: string,
  allRatings: readonly (number | null)[],
  findings: readonly Pick<Contradiction, 'aspect' | 'intensity' | 'level' | 'counts'>[],
  measure: Measure | undefined,
): ResourceSummary {
  const contested = findings.filter(({ level }) => level !== 'none');
  // Sorted, so that their sum does not depend on the order of the reviews.
  const ratings = new Float64Array(allRatings.filter((rating) => rating !== null)).sort();
  return {
    resource,
    intensity: resourceScore(findings, measure),
    level: LEVELS[contested.reduce((top, { level }) => Math.max(top, LEVELS.indexOf(level)), 0)],
    reviews: allRatings.length,
    meanRating: ratings.length > 0 ? ratings.reduce((sum, rating) => sum + rating) / ratings.length : null,
    contested: [...new Set(contested.map(({ aspect }) => aspect))],
  };
}

/** What all the reviews say of each aspect, most discussed first. */
export function summarizeAspects(
  aspects: readonly NamedAspect[],
  table: OpinionTable,
  reviews: readonly number[],
): AspectSummary[] {
  const totals = aspects.map(() => ({ reviews: 0, lastReview: -1, steps: 0, positive: 0, negative: 0, neutral: 0 }));
  const byNumber: typeof totals = [];
  aspects.forEach(({ name }, index) => (byNumber[table.aspects.numberOf(name)] = totals[index]));
  for (const review of reviews) {
    for (let row = table.firstRowOf(review), end = table.firstRowOf(review + 1); row < end; row++) {
      const polarity = table.polarityOf(row);
      const total = byNumber[table.aspectOf(row)];
      if (total.lastReview !== review) total.reviews++;
      total.lastReview = review;
      if (polarity === null) continue;
      total[sideOf(polarity)]++;
      total.steps += Math.round(polarity * POLARITY_STEPS);
    }
  }
  const summaries = aspects.map(({ name, terms }, index) => {
    const { reviews, steps, positive, negative, neutral } = totals[index];
    const opinions = positive + negative + neutral;
    const meanPolarity = opinions > 0 ? steps / POLARITY_STEPS / opinions : null;
    return { name, terms: [...terms], reviews, counts: { positive, negative, neutral }, meanPolarity };
  });
  return summaries.sort((first, second) => second.reviews - first.reviews || compareStrings(first.name, second.name));
}
