import { expect, it } from 'vitest';
import { contradictionIntensity, extractOpinions, rankOpinions, rowsBehind } from '../../src/index.js';

const reviews = Array.from({ length: 20 }, (_, id) => ({
  id,
  rating: 2,
  text: [`It runs small.`, `It runs large.`, `Way too tight.`, `Way too big.`][id % 4],
}));
const options = { aspects: ['fit'] };

it('hears opposite complaints in text, and gives the same from stored rows in any order', () => {
  const { contradictions } = contradictionIntensity(reviews, options);
  expect(contradictions).toMatchObject([
    {
      level: 'strong',
      counts: { positive: 0, negative: 20 },
      opposites: [
        { key: 'large', count: 10 },
        { key: 'small', count: 10 },
      ],
    },
  ]);
  const stored = JSON.parse(JSON.stringify(extractOpinions(reviews, options).opinions)).reverse();
  expect(rankOpinions(stored).contradictions).toEqual(contradictions);
  const small = rowsBehind(stored, contradictions[0], { side: 'negative', reason: contradictions[0].opposites[1] });
  expect(small.map(({ id }) => id % 2)).toEqual(Array(10).fill(0));
  expect(() => rowsBehind(stored, contradictions[0], { reason: 'too small' })).toThrow(/one of the finding's reasons/);
});
