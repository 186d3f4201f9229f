import { gammaln } from 'simple-statistics';
import { ContradictionError, show } from '../core/error.js';

const PRECISION = 1e-15;
const MAX_DEGREES_OF_FREEDOM = 1e9;

/** The lower incomplete gamma function over e^-x x^shape, by its power series (Abramowitz and Stegun 6.5.29). */
function lowerSeries(shape: number, x: number): number {
  let term = 1 / shape;
  let sum = term;
  for (let index = 1; term > sum * PRECISION; index++) sum += term *= x / (shape + index);
  return sum;
}

/** The upper one likewise, by Legendre's continued fraction, evaluated from the front by Lentz's method. */
function upperFraction(shape: number, x: number): number {
  let denominator = x + 1 - shape;
  let fraction = denominator;
  let forward = denominator;
  let backward = 0;
  for (let index = 1, change = 0; Math.abs(change - 1) > PRECISION; index++) {
    const numerator = index * (shape - index);
    denominator += 2;
    forward = denominator + numerator / forward;
    backward = 1 / (denominator + numerator * backward);
    fraction *= change = forward * backward;
  }
  return 1 / fraction;
}

/** The natural logarithm of {@link chiSquareTail}, which stays exact where the tail itself underflows to 0. */
export function logChiSquareTail(statistic: number, degreesOfFreedom: number): number {
  if (typeof statistic !== 'number' || !(statistic >= 0)) {
    throw new ContradictionError('invalid-input', `The statistic is ${show(statistic)}. Pass a number, 0 or more.`);
  }
  if (!Number.isInteger(degreesOfFreedom) || degreesOfFreedom < 1 || degreesOfFreedom > MAX_DEGREES_OF_FREEDOM) {
    throw new ContradictionError(
      'invalid-input',
      `The degrees of freedom are ${show(degreesOfFreedom)}. Pass a whole number from 1 to ${MAX_DEGREES_OF_FREEDOM}.`,
    );
  }
  if (statistic === 0) return 0;
  // This far out the other terms are lost in rounding, and the fraction's reciprocals would lose their digits.
  if (statistic > 1e100) return -statistic / 2;
  const shape = degreesOfFreedom / 2;
  const x = statistic / 2;
  const logFactor = shape * Math.log(x) - x - gammaln(shape);
  return x < shape + 1
    ? Math.log1p(-Math.exp(logFactor) * lowerSeries(shape, x))
    : logFactor + Math.log(upperFraction(shape, x));
}

/**
 * The chance that a chi-square variable exceeds `statistic`, computed directly rather than as 1 - CDF.
 *
 * @example
 * chiSquareTail(139.67, 4); // 3.32e-29
 */
export function chiSquareTail(statistic: number, degreesOfFreedom: number): number {
  return Math.exp(logChiSquareTail(statistic, degreesOfFreedom));
}

/** The two-sided p-value of a z-score. */
export function twoSidedTail(zScore: number): number {
  return chiSquareTail(zScore ** 2, 1);
}
