import { checkOptions } from '../core/options.js';
import { assess, ASSESS_RULES } from './assess.js';
import { A_CENTROID, centerOf, meanDistance } from './plane.js';
import { checkPoints, type PointInput } from './points.js';
import { estimateSentimentVariance } from './sentiment-variance.js';
import type { Assessment, CentroidMethod, Measure, OpinionPoint } from './types.js';

/** Options of {@link centroid} and {@link dispersion}. */
export interface DispersionOptions {
  /** How the centre is found. Default `'mean'`. */
  readonly centroid?: CentroidMethod;
}

/** Options of {@link assessPoints}. */
export interface AssessPointsOptions extends DispersionOptions {
  /** What `intensity` holds. Default `'intensity'`. */
  readonly measure?: Measure;
}

/**
 * The centre of the points (Badache et al. 2018, eq. 3 to 5). Its rating is 0 if no point has one.
 *
 * @example
 * centroid([{ polarity: -1, rating: -1 }, { polarity: 0.5, rating: 1 }]); // { polarity: -0.25, rating: 0 }
 */
export function centroid(points: readonly PointInput[], options: DispersionOptions = {}): OpinionPoint {
  checkOptions('centroid', options, { centroid: A_CENTROID });
  return centerOf(checkPoints('centroid', points), options.centroid);
}

/**
 * Mean distance of the points from their centroid (Badache et al. 2018, eq. 1).
 *
 * @example
 * dispersion([{ polarity: -1, rating: -1 }, { polarity: 1, rating: 1 }]); // 1.414…
 */
export function dispersion(points: readonly PointInput[], options: DispersionOptions = {}): number {
  checkOptions('dispersion', options, { centroid: A_CENTROID });
  const checked = checkPoints('dispersion', points);
  return meanDistance(checked, centerOf(checked, options.centroid));
}

/**
 * High variance of polarity about a mean near zero, from 0 to 1 (after Tsytsarau et al.). Ratings play no part.
 *
 * @example
 * sentimentVariance([{ polarity: -1 }, { polarity: 1 }]); // 0.4
 */
export function sentimentVariance(points: readonly PointInput[]): number {
  return estimateSentimentVariance(checkPoints('sentimentVariance', points)).value;
}

/**
 * All that a report says of one aspect, from one point for each reviewer: intensity, interval, level and the rest.
 *
 * @example
 * assessPoints([{ polarity: -0.9, rating: -1 }, { polarity: 0.7, rating: 0.5 }]).level; // 'very-low'
 */
export function assessPoints(points: readonly PointInput[], options: AssessPointsOptions = {}): Assessment {
  checkOptions('assessPoints', options, ASSESS_RULES);
  return assess(checkPoints('assessPoints', points), options);
}
