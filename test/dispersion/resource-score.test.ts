import { mean } from 'simple-statistics';
import { expect, it } from 'vitest';
import { seededRandom } from '../../scripts/support/random.js';
import { assessPoints } from '../../src/dispersion/index.js';
import { resourceScore } from '../../src/dispersion/resource-score.js';

const aspect = (positive, negative) =>
  assessPoints([...new Array(positive).fill({ polarity: 1 }), ...new Array(negative).fill({ polarity: -1 })]);
const score = (aspects) => resourceScore(aspects, 'intensity');

it('is the pooled variance of the sides', () => {
  // The sums of squares about the mean are 4PM / n: 30 and 0.
  expect(score([aspect(30, 10), aspect(11, 0), aspect(1, 0)])).toBeCloseTo(30 / (39 + 10), 12);
});

it('is 0 with no disagreement', () => {
  expect([[], [aspect(1, 0)], [aspect(50, 0)]].map(score)).toEqual([0, 0, 0]);
});

it('does not let one against one outscore a large, uneven split', () => {
  expect(score([aspect(1, 1), aspect(1, 1)])).toBeCloseTo(aspect(1, 1).intensity, 12);
  expect(score([aspect(1, 1)])).toBeLessThan(score([aspect(64, 16)]));
});

it('does not change with more aspects of the same kind', () => {
  expect(score(new Array(20).fill(aspect(18, 3)))).toBeCloseTo(score([aspect(18, 3)]), 12);
});

it('does not grow when the reviews are repeated', () => {
  const [some, more] = [1, 50].map((times) => score([aspect(30 * times, 10 * times), aspect(20 * times, 0)]));
  expect(more).toBeLessThanOrEqual(some);
  expect(more).toBeCloseTo(some, 1);
});

it.each([6, 20, 100])('finds the population’s split from %i opinions on each aspect', (length) => {
  const random = seededRandom(length);
  const draw = () => assessPoints(Array.from({ length }, () => ({ polarity: random() < 0.15 ? -1 : 1 })));
  const scores = Array.from({ length: Math.ceil(300 / length) }, () => score(Array.from({ length: 30 }, draw)));
  expect(Math.abs(mean(scores) - 4 * 0.15 * 0.85)).toBeLessThan(0.03);
});

it('is the mean of another measure, weighted by each aspect’s opinions', () => {
  const measured = (intensity, neutral) => ({ intensity, counts: { positive: 5, negative: 0, neutral } });
  expect(resourceScore([measured(0.8, 25), measured(0.2, 5)], 'dispersion')).toBeCloseTo((24 + 2) / 40, 12);
});
