import { describe, expect, it } from 'vitest';
import { contradictionIntensity, rankOpinions } from '../../src/index.js';

const PRAISE = ['The zipper is excellent.', 'I love the zipper.', 'Great zipper, very smooth.'];
const BLAME = ['The zipper is terrible.', 'I hate the zipper.', 'Awful zipper, very flimsy.'];

const RATINGS = {
  'ratings that follow the text': (side) => 3 + 2 * side,
  'no ratings': () => undefined,
  'stars split for other reasons': (_, index) => (index % 2 === 0 ? 5 : 1),
};

function sidesOf(positive, negative, rate) {
  const sides = [...new Array(positive).fill(1), ...new Array(negative).fill(-1)];
  return sides.map((side, index) => ({ side, rating: rate(side, index) }));
}

const zipperOf = ({ contradictions }) => contradictions.find(({ aspect }) => aspect === 'zipper');
const silent = (length) => Array.from({ length }, (_, index) => ({ rating: index % 2 === 0 ? 5 : 1 }));

function fromText(sides, others) {
  const reviews = [
    ...sides.map(({ side, rating }, index) => ({ text: (side > 0 ? PRAISE : BLAME)[index % 3], rating })),
    ...silent(others).map(({ rating }) => ({ text: 'It came on Tuesday.', rating })),
  ];
  return zipperOf(contradictionIntensity(reviews, { aspects: ['zipper'], minLevel: 'none' }));
}

const fromLabels = (size) => (sides, others) => {
  const rows = [
    ...sides.map(({ side, rating }) => ({ aspect: 'zipper', polarity: side * size, rating })),
    ...silent(others).map(({ rating }) => ({ aspect: 'colour', polarity: rating === 5 ? size : -size, rating })),
  ];
  return zipperOf(rankOpinions(rows, { minLevel: 'none' }));
};

describe.each([
  ['text', fromText],
  ['exact labels', fromLabels(1)],
  ['labels of ±0.8', fromLabels(0.8)],
])('from %s', (_, rank) => {
  describe.each(Object.keys(RATINGS))('with %s', (ratings) => {
    const of = (positive, negative, others = 0) => rank(sidesOf(positive, negative, RATINGS[ratings]), others);

    it('40 against 40 outranks 64 against 16, which outranks 99 against 1', () => {
      const [even, uneven, lone] = [of(40, 40), of(64, 16), of(99, 1)];
      expect(even.intensity).toBeGreaterThan(uneven.intensity);
      expect(uneven.intensity).toBeGreaterThan(lone.intensity);
      expect([even.level, lone.level]).toEqual(['very-strong', 'none']);
    });

    it('1 against 1 and 880 against 120 are listed, and not strong', () => {
      expect(of(1, 1).level).toBe('very-low');
      expect(['very-low', 'low']).toContain(of(880, 120).level);
    });

    it('unanimity scores 0', () => {
      expect(of(20, 0, 100)).toMatchObject({ intensity: 0, level: 'none' });
    });

    it('reviews that are silent on the aspect do not move it', () => {
      const { intensity, interval, level } = of(2, 5);
      expect(of(2, 5, 100)).toMatchObject({ intensity, interval, level });
    });
  });
});
