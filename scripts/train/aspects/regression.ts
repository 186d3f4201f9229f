import { addScaled, dot, logistic } from '../../../src/opinions/linear.js';

const STEPS = 400;
const RATE = 1;
const MOMENTUM = 0.95;

export interface Example {
  readonly features: Float64Array;
  /** From 0 to 1. */
  readonly label: number;
  readonly weight: number;
}

/** Logistic regression with weight decay, by gradient descent with momentum. */
export function fitRegression(examples: readonly Example[], decay: number): Float64Array {
  const weights = new Float64Array(examples[0].features.length);
  const velocity = new Float64Array(weights.length);
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  for (let step = 0; step < STEPS; step++) {
    velocity.forEach((value, at) => (velocity[at] = MOMENTUM * value + decay * weights[at]));
    for (const { features, label, weight } of examples) {
      addScaled(velocity, (weight * (logistic(dot(features, weights)) - label)) / total, features);
    }
    addScaled(weights, -RATE, velocity);
  }
  return weights;
}
