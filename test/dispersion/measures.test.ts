import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../scripts/support/random.js';
import { clusterPoints } from '../../src/dispersion/clusters.js';
import { assessPoints, centroid, dispersion, sentimentVariance } from '../../src/dispersion/index.js';

const many = (count, polarity, rating) => Array.from({ length: count }, () => ({ polarity, rating }));
const PAPER = [...many(1, -0.9, -1), ...many(1, 0.7, 0.5)];
const CENTROIDS = ['mean', 'weighted', 'weighted-as-published'];
const MEASURES = ['intensity', 'dispersion', 'sentiment-variance'];

describe('the paper’s measures', () => {
  it.each([
    ['mean', 1.096586, 1.414214, 0.056003],
    ['weighted', 1.096586, 1.414214, 0.056003],
    ['weighted-as-published', 1.102353, 1.414214, 1.414214],
  ])('dispersion about the %s centroid has its reference values', (method, two, even, lopsided) => {
    expect(dispersion(PAPER, { centroid: method })).toBeCloseTo(two, 6);
    expect(dispersion([...many(50, 1, 1), ...many(50, -1, -1)], { centroid: method })).toBeCloseTo(even, 6);
    expect(dispersion([...many(99, 1, 1), ...many(1, -1, -1)], { centroid: method })).toBeCloseTo(lopsided, 6);
  });

  // The weights |rating - polarity| / 2n are 0.1 / 4 and 0.2 / 4.
  it.each([
    [undefined, -0.1, -0.25],
    ['weighted', (-0.9 + 2 * 0.7) / 3, (-1 + 2 * 0.5) / 3],
    ['weighted-as-published', (0.025 * -0.9 + 0.05 * 0.7) / 2, (0.025 * -1 + 0.05 * 0.5) / 2],
  ])('the %s centroid follows its formula', (method, polarity, rating) => {
    const expected = { polarity: expect.closeTo(polarity, 12), rating: expect.closeTo(rating, 12) };
    expect(centroid(PAPER, { centroid: method })).toEqual(expected);
  });

  it('points with no rating are measured by polarity alone', () => {
    expect(dispersion([{ polarity: -1 }, { polarity: 0.5, rating: null }])).toBe(0.75);
    expect(centroid([{ polarity: -1 }, { polarity: 0.5, rating: 1 }])).toEqual({ polarity: -0.25, rating: 1 });
  });

  it('sentiment variance is n / (n + 3) × θ × variance / (θ + mean²), with θ a quarter', () => {
    expect(sentimentVariance([...many(3, 1, -1), ...many(1, -1, 1)])).toBeCloseTo(((4 / 7) * 0.25 * 0.75) / 0.5, 12);
  });

  it.each([
    [() => dispersion([]), /dispersion got \[\] as its points/],
    [() => centroid([null]), /Point 0 of centroid is null/],
    [() => dispersion([{ polarity: 0 }, { polarity: NaN }]), /Point 1 of dispersion has polarity NaN/],
    [() => dispersion([{ polarity: 0, rating: 5 }]), /has rating 5. Rescale/],
    [() => dispersion(PAPER, { centroid: 'median' }), /Option centroid .* 'weighted'/],
    [() => assessPoints(PAPER, { measure: () => 1.5 }), /measure returned 1.5 on an aspect with 2 opinions/],
    [() => assessPoints(PAPER, { measure: () => '1' }), /measure returned "1"/],
  ])('bad input is refused with its place, case %#', (call, message) => expect(call).toThrow(message));
});

describe('assessPoints', () => {
  it('lists the paper’s two reviews', () => {
    expect(assessPoints(PAPER)).toMatchObject({ level: 'very-low', counts: { positive: 1, negative: 1, neutral: 0 } });
  });

  it('counts a polarity of 0.2 in size as a side, and less as neutral', () => {
    const points = [0.2, 0.19, 0, -0.19, -0.2].map((polarity) => ({ polarity }));
    expect(assessPoints(points).counts).toEqual({ positive: 1, negative: 1, neutral: 3 });
  });

  it('ranks by the chosen measure, and still gives the paper’s dispersion', () => {
    const results = ['dispersion', 'sentiment-variance', ({ length }) => 1 / length].map((measure) =>
      assessPoints(PAPER, { measure }),
    );
    const expected = [1.096586 / Math.SQRT2, (0.4 * 0.25 * 0.64) / 0.26, 0.5];
    expect(results.map(({ intensity }) => intensity)).toEqual(expected.map((value) => expect.closeTo(value, 6)));
    for (const result of results) expect(result.dispersion).toBeCloseTo(1.096586, 6);
  });

  it('gates the other measures like the default, and gives them cut-offs of their own', () => {
    expect(assessPoints([...many(99, 1, 1), ...many(1, -1, -1)], { measure: () => 1 }).level).toBe('none');
    const levels = [0.39, 0.4, 0.6, 0.75].map((value) => assessPoints(PAPER, { measure: () => value }).level);
    expect(levels).toEqual(['very-low', 'low', 'strong', 'very-strong']);
  });

  it('keeps the cause when a user’s measure throws, and is safe from one that changes its input', () => {
    const cause = new RangeError('no');
    const failing = () => {
      throw cause;
    };
    expect(() => assessPoints(PAPER, { measure: failing })).toThrow(
      expect.objectContaining({ code: 'invalid-option', cause }),
    );
    expect(assessPoints(PAPER, { measure: (opinions) => opinions.splice(0).length / 4 }).level).not.toBe('none');
  });

  it.each(MEASURES)('the interval of %s holds the population’s value about nine times in ten', (measure) => {
    const random = seededRandom(3);
    const draw = (length) =>
      Array.from({ length }, () => {
        const liking = random() < 0.3 ? -0.5 : 0.5;
        return { polarity: liking + random() - 0.5, rating: Math.round(2 * (liking + random() - 0.5)) / 2 };
      });
    const { intensity } = assessPoints(draw(20_000), { measure });
    const intervals = Array.from({ length: 400 }, () => assessPoints(draw(80), { measure }).interval);
    const coverage = intervals.filter(([low, high]) => low <= intensity && intensity <= high).length / 400;
    expect(coverage).toBeGreaterThan(0.84);
    expect(coverage).toBeLessThan(0.97);
  });

  const coordinate = fc.oneof(fc.constantFrom(-1, 0, 1), fc.double({ min: -1, max: 1, noNaN: true }));
  const points = fc.array(fc.record({ polarity: coordinate, rating: fc.option(coordinate) }), { minLength: 1 });
  const options = fc.record({
    centroid: fc.constantFrom(...CENTROIDS),
    measure: fc.constantFrom(...MEASURES),
  });

  it('gives finite figures in range, in any order of the points', () => {
    const property = fc.property(points, options, (some, chosen) => {
      const result = assessPoints(some, chosen);
      const ascending = [0, result.interval[0], result.intensity, result.interval[1], 1];
      expect(ascending.every((value, index) => value >= (ascending[index - 1] ?? 0))).toBe(true);
      expect([result.dispersion, ...Object.values(result.centroid)].every(Number.isFinite)).toBe(true);
      expect(JSON.stringify(assessPoints(some.toReversed(), chosen))).toBe(JSON.stringify(result));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it('treats praise and blame alike', () => {
    const mirror = ({ polarity, rating }) => ({ polarity: -polarity, rating: rating === null ? null : -rating });
    const property = fc.property(points, (some) => {
      expect(assessPoints(some.map(mirror)).intensity).toBeCloseTo(assessPoints(some).intensity, 6);
    });
    fc.assert(property, { seed: 1 });
  });
});

it('clusters round polarity to 0.2 on both sides alike, and keep ratings apart', () => {
  const points = [
    ...many(2, -0.5, 1 / 9),
    ...many(1, -0.05, null),
    ...many(1, 0.05, null),
    ...many(1, 0.5, 0),
    ...many(1, 0.5, 1),
  ];
  expect(clusterPoints(points)).toEqual([
    { polarity: -0.6, rating: 1 / 9, count: 2 },
    { polarity: 0, rating: null, count: 2 },
    { polarity: 0.6, rating: 0, count: 1 },
    { polarity: 0.6, rating: 1, count: 1 },
  ]);
});
