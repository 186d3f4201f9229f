import { oneOf } from '../core/options.js';
import { type Estimate, estimateOf, standardError } from './estimate.js';
import type { CentroidMethod, OpinionPoint, Point } from './types.js';

export const CENTROID_METHODS: readonly CentroidMethod[] = ['mean', 'weighted', 'weighted-as-published'];
export const A_CENTROID = oneOf(CENTROID_METHODS);

/**
 * Badache et al. 2018, eq. 3 to 5. A point with no rating has no say in the centre's rating, and none at all in a
 * weighted centre, since its weight is the gap between its two coordinates.
 */
export function centerOf(points: readonly Point[], method: CentroidMethod = 'mean'): OpinionPoint {
  return method === 'mean' ? meanCenter(points) : weightedCenter(points, method === 'weighted-as-published');
}

function meanCenter(points: readonly Point[]): OpinionPoint {
  let polarities = 0;
  let ratings = 0;
  let rated = 0;
  for (const { polarity, rating } of points) {
    polarities += polarity;
    if (rating === null) continue;
    ratings += rating;
    rated++;
  }
  return { polarity: polarities / points.length, rating: ratings / (rated || 1) };
}

function weightedCenter(points: readonly Point[], asPublished: boolean): OpinionPoint {
  let polarities = 0;
  let ratings = 0;
  let weights = 0;
  for (const { polarity, rating } of points) {
    if (rating === null) continue;
    const weight = Math.abs(rating - polarity) / (2 * points.length);
    polarities += weight * polarity;
    ratings += weight * rating;
    weights += weight;
  }
  const divisor = asPublished ? points.length : weights;
  return divisor === 0 ? meanCenter(points) : { polarity: polarities / divisor, rating: ratings / divisor };
}

/** A point with no rating is measured along the polarity axis alone. */
function distance({ polarity, rating }: Point, center: OpinionPoint): number {
  const across = polarity - center.polarity;
  const up = rating === null ? 0 : rating - center.rating;
  return Math.sqrt(across * across + up * up);
}

/** Badache et al. 2018, eq. 1 and 2. */
export function meanDistance(points: readonly Point[], center: OpinionPoint): number {
  let distances = 0;
  for (const point of points) distances += distance(point, center);
  return distances / points.length;
}

/** The dispersion as a share of √2, its largest value about the mean. A weighted centre can pass that, and gives 1. */
export function estimateDispersion(points: readonly Point[], center: OpinionPoint, dispersion: number): Estimate {
  // A point also moves the centre towards itself, and so away from the others.
  const pull = { polarity: 0, rating: 0 };
  for (const point of points) {
    const length = distance(point, center) * points.length;
    if (length === 0) continue;
    pull.polarity += (point.polarity - center.polarity) / length;
    pull.rating += ((point.rating ?? center.rating) - center.rating) / length;
  }
  const error = standardError(points, (point) => {
    const across = pull.polarity * (point.polarity - center.polarity);
    const up = pull.rating * ((point.rating ?? center.rating) - center.rating);
    return (distance(point, center) - dispersion - across - up) / Math.SQRT2;
  });
  return estimateOf(Math.min(1, dispersion / Math.SQRT2), error);
}
