import { sided, total } from './counts.js';
import { credibility } from './intensity.js';
import type { Assessment, Measure } from './types.js';

type Scored = Pick<Assessment, 'intensity' | 'counts'>;

/** How divided a resource's reviewers are on a typical aspect, from 0 to 1. `measure` is the one that assessed them. */
export function resourceScore(assessments: readonly Scored[], measure: Measure | undefined): number {
  return (measure ?? 'intensity') === 'intensity' ? pooledSplit(assessments) : meanByOpinions(assessments);
}

/**
 * Σ n × split / Σ (n - 1). A split is the variance of the sides, so this is their pooled variance, which small
 * samples do not bias. A mean of intensities would rise with the number of reviews. The only limit is what an even
 * split of its most discussed aspect would score, so that a resource with two reviews does not lead the list.
 */
function pooledSplit(assessments: readonly Scored[]): number {
  let squares = 0;
  let degreesOfFreedom = 0;
  let most = 0;
  for (const { intensity, counts } of assessments) {
    const opinions = sided(counts);
    if (opinions === 0) continue;
    if (intensity > 0) squares += (opinions * intensity) / credibility(Math.min(counts.positive, counts.negative));
    degreesOfFreedom += opinions - 1;
    most = Math.max(most, opinions);
  }
  return Math.min(credibility(most / 2), squares / (degreesOfFreedom || 1));
}

function meanByOpinions(assessments: readonly Scored[]): number {
  let sum = 0;
  let opinions = 0;
  for (const { intensity, counts } of assessments) {
    sum += total(counts) * intensity;
    opinions += total(counts);
  }
  return sum / (opinions || 1);
}
