import { ContradictionError, show } from '../core/error.js';
import { oneOf, type Rules } from '../core/options.js';
import { ignoreRejection } from '../core/promises.js';
import { counted } from '../core/wording.js';
import { countSides } from './counts.js';
import type { Estimate } from './estimate.js';
import { estimateIntensity } from './intensity.js';
import { LEVEL_CUT_OFFS, levelOf, LISTED_FROM, OTHER_CUT_OFFS } from './levels.js';
import { A_CENTROID, centerOf, estimateDispersion, meanDistance } from './plane.js';
import { estimateSentimentVariance } from './sentiment-variance.js';
import { estimateSplit } from './split.js';
import type { Assessment, CentroidMethod, Counts, Measure, Opinion } from './types.js';

export interface AssessOptions {
  readonly centroid?: CentroidMethod;
  readonly measure?: Measure;
  /** Whether opinions are contradictory at all. By default, their minority must be more than misreading explains. */
  readonly gate?: (counts: Counts) => boolean;
}

export const MEASURE_NAMES: readonly Extract<Measure, string>[] = ['intensity', 'dispersion', 'sentiment-variance'];
const A_NAMED_MEASURE = oneOf(MEASURE_NAMES);

export const ASSESS_RULES: Rules<Pick<AssessOptions, 'centroid' | 'measure'>> = {
  centroid: A_CENTROID,
  measure: {
    expected: `${A_NAMED_MEASURE.expected}, or a function`,
    accepts: (value) => typeof value === 'function' || A_NAMED_MEASURE.accepts(value),
  },
};

/** How divided one resource's reviewers are on one aspect. `opinions` is not empty. */
export function assess(opinions: readonly Opinion[], options: AssessOptions): Assessment {
  const { measure = 'intensity', gate } = options;
  const counts = countSides(opinions);
  const centroid = centerOf(opinions, options.centroid);
  const dispersion = meanDistance(opinions, centroid);

  const intensity = estimateIntensity(estimateSplit(opinions));
  let estimate: Estimate;
  if (measure === 'intensity') estimate = intensity;
  else if (measure === 'dispersion') estimate = estimateDispersion(opinions, centroid, dispersion);
  else if (measure === 'sentiment-variance') estimate = estimateSentimentVariance(opinions);
  else estimate = estimateWith(measure, opinions);

  const isContradictory = gate ? gate(counts) : intensity.value >= LISTED_FROM;
  const cutOffs = measure === 'intensity' ? LEVEL_CUT_OFFS : OTHER_CUT_OFFS;
  const level = isContradictory ? levelOf(estimate.value, cutOffs) : 'none';
  return { intensity: estimate.value, interval: [estimate.low, estimate.high], level, dispersion, centroid, counts };
}

/** The function gets copies, which it may sort or change. Nothing is known of its error, so its interval is all of [0, 1]. */
function estimateWith(measure: Exclude<Measure, string>, opinions: readonly Opinion[]): Estimate {
  const onOpinions = `on an aspect with ${counted(opinions.length, 'opinion')}`;
  let value: unknown;
  try {
    value = ignoreRejection(measure(opinions.map((opinion) => ({ ...opinion }))));
  } catch (cause) {
    const message = `The function in option measure threw ${onOpinions}. Mend the error in this one's cause.`;
    throw new ContradictionError('invalid-option', message, { cause });
  }
  if (typeof value === 'number' && value >= 0 && value <= 1) return { value, low: 0, high: 1 };
  throw new ContradictionError(
    'invalid-option',
    `The function in option measure returned ${show(value)} ${onOpinions}. Return a number from 0 to 1.`,
  );
}
