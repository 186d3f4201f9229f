import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assessPoints } from '../../src/dispersion/index.js';
import { estimateSplit } from '../../src/dispersion/split.js';

const many = (count, polarity, rating = null) => Array.from({ length: count }, () => ({ polarity, rating }));

const RATINGS = {
  'ratings that follow the text': (side) => side,
  'no ratings': () => null,
  'some ratings': (side, index) => (index % 3 === 0 ? side : null),
  'a single rating': (_, index) => (index === 0 ? 1 : null),
  'four stars from everyone': () => 0.5,
  'five stars from everyone': () => 1,
  'stars split for other reasons': (_, index) => (index % 2 === 0 ? 1 : -1),
};

function assessSplit(positive, negative, size, rate = RATINGS['no ratings']) {
  const sides = [...new Array(positive).fill(1), ...new Array(negative).fill(-1)];
  return assessPoints(sides.map((side, index) => ({ polarity: side * size, rating: rate(side, index) })));
}

describe.each(Object.keys(RATINGS))('with %s', (ratings) => {
  const of = (positive, negative, size) => assessSplit(positive, negative, size, RATINGS[ratings]);

  it.each([0.4, 0.6, 0.8, 0.9, 1])('evener and larger splits of ±%f rank higher', (size) => {
    const [even, uneven, lone, pair] = [of(40, 40, size), of(64, 16, size), of(99, 1, size), of(1, 1, size)];
    expect(even.intensity).toBeGreaterThan(uneven.intensity);
    expect(uneven.intensity).toBeGreaterThan(lone.intensity);
    expect(even.intensity).toBeGreaterThan(pair.intensity);
  });

  it.each([0.8, 0.9, 1])('small splits of ±%f are listed but not strong', (size) => {
    expect(of(1, 1, size).level).toBe('very-low');
    for (const { level } of [of(2, 2, size), of(2, 1, size), of(3, 1, size), of(880, 120, size)]) {
      expect(['very-low', 'low']).toContain(level);
    }
  });

  it.each([0.9, 1])('an even split of many at ±%f is strong', (size) => {
    expect(['strong', 'very-strong']).toContain(of(40, 40, size).level);
  });

  it.each([0.3, 0.9, 1])('unanimity at ±%f scores 0, and a lone dissenter among many is not listed', (size) => {
    for (const unanimous of [of(1, 0, size), of(20, 0, size), of(0, 30, size)]) {
      expect(unanimous).toMatchObject({ intensity: 0, level: 'none' });
    }
    for (const { level } of [of(15, 1, size), of(49, 1, size), of(99, 1, size), of(1, 99, size)])
      expect(level).toBe('none');
  });

  it('exact labels score 4PM / n² × m / (m + 2), with no allowance', () => {
    expect(of(880, 120, 1).intensity).toBeCloseTo((4 * 0.88 * 0.12 * 120) / 122, 12);
    expect(of(970, 30, 1).level).toBe('very-low');
  });
});

describe('the split', () => {
  const model = { bias: 0, ratingSlope: Math.log(4), misreading: 0.25 };

  it('weighs each opinion by its rating, and takes the allowance from the other side', () => {
    // Even odds become 4 to 1 with the rating, and stay even without: weights 0.8 and 0.5. An eighth of each is misread.
    const [positive, negative] = [6 * 0.8 - (4 * 0.5) / 8, 4 * 0.5 - (6 * 0.8) / 8];
    expect(estimateSplit([...many(6, 0.5, 1), ...many(4, -0.5)], model)).toEqual({
      value: expect.closeTo((4 * positive * negative) / (positive + negative) ** 2, 12),
      minority: 4,
      effectiveSize: expect.closeTo(6.8 ** 2 / (6 * 0.64 + 4 * 0.25), 12),
    });
  });

  it('is no lower than the words alone make sure of', () => {
    const side = 0.8 * (1 - 0.25 * 0.2);
    const { value } = estimateSplit([...many(5, 0.8, 1), ...many(5, -0.8, 1)], { ...model, ratingSlope: 9 });
    expect(value).toBeCloseTo(side ** 2, 12);
  });

  it('is no higher than the counts, however the ratings fall', () => {
    expect(estimateSplit([...many(9, 0.5, -1), ...many(1, -0.9, -1)], model).value).toBeCloseTo(4 * 0.9 * 0.1, 12);
  });
});

describe('intensity', () => {
  it('allows more for misreading as opinions get less sure', () => {
    const scores = [1, 0.9, 0.7, 0.5].map((size) => assessSplit(880, 120, size).intensity);
    for (let index = 1; index < scores.length; index++) expect(scores[index]).toBeLessThan(scores[index - 1]);
    expect([1, 0.4].map((size) => assessSplit(940, 60, size).level)).toEqual(['very-low', 'none']);
  });

  it('believes an unsure minority whose ratings back it, and not one whose ratings deny it', () => {
    expect(assessSplit(88, 12, 0.5, (side) => side).level).not.toBe('none');
    expect(assessSplit(88, 12, 0.5, () => 1).level).toBe('none');
  });

  it('does not let one faint opinion contradict seven', () => {
    expect(assessPoints([...many(1, 0.3, 0.5), ...many(7, -0.9, -0.5)]).level).toBe('none');
  });

  it('changes level where a large sample’s minority passes one in forty, and one, two and three in ten', () => {
    const levels = [24, 26, 99, 101, 199, 202, 299, 302].map(
      (few) => assessSplit(10 * (1000 - few), 10 * few, 1).level,
    );
    expect(levels).toEqual(['none', 'very-low', 'very-low', 'low', 'low', 'strong', 'strong', 'very-strong']);
  });

  it('has Agresti and Coull’s interval for the minority’s share', () => {
    // 20 of 100 becomes 21.353 of 102.706, or 0.2079, and 1.645 × √(0.2079 × 0.7921 / 102.706) is 0.0659.
    const expected = [0.142, 0.2738].map((share) => expect.closeTo(4 * share * (1 - share), 3));
    expect(assessSplit(80, 20, 1).interval).toEqual(expected);
  });

  it('knows nothing where no opinion takes a side', () => {
    expect(assessPoints([...many(9, 0.1, 1), ...many(9, -0.1, -1)])).toMatchObject({
      intensity: 0,
      interval: [0, 1],
      level: 'none',
    });
  });

  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const rating = fc.option(fc.constantFrom(-1, -0.5, 0, 0.5, 1));
  const group = fc.tuple(fc.integer({ min: 1, max: 60 }), fc.oneof(fc.constant(1), between(0.2, 1)), rating);
  const side = (sign, minLength, maxLength) =>
    fc
      .array(group, { minLength, maxLength })
      .map((groups) => groups.flatMap(([count, size, stars]) => many(count, sign * size, stars)));
  const opinions = fc.tuple(side(1, 1, 6), side(-1, 0, 2)).map((sides) => sides.flat());

  it('never ranks an unlisted entry above a listed one', () => {
    const results = fc.sample(opinions, { seed: 1, numRuns: 600 }).map((some) => assessPoints(some));
    const scores = (isListed) =>
      results.filter(({ level }) => (level !== 'none') === isListed).map(({ intensity }) => intensity);
    expect(scores(false).filter((score) => score > 0).length).toBeGreaterThan(20);
    expect(Math.max(...scores(false))).toBeLessThan(Math.min(...scores(true)));
  });

  it('is not moved by neutral opinions, whatever their ratings', () => {
    const neutral = fc.array(fc.record({ polarity: between(-0.19, 0.19), rating }));
    const property = fc.property(opinions, neutral, (some, more) => {
      const { intensity, interval, level } = assessPoints(some);
      expect(assessPoints([...some, ...more])).toMatchObject({ intensity, interval, level });
    });
    fc.assert(property, { seed: 1 });
  });
});
