import { describe, expect, it } from 'vitest';
import {
  contradictionIntensity,
  contradictionIntensityAsync,
  extractOpinions,
  extractOpinionsAsync,
} from '../../src/index.js';

// Discovery's sample takes 20 uses of a text, so the others need the second pass.
const reviews = Array.from({ length: 60 }, (_, id) => ({
  id,
  text: id < 30 ? 'A lovely room.' : 'A dirty room.',
  date: id % 10 === 0 ? null : '2024-03-31',
}));

describe('a source that is read twice', () => {
  it.each([{}, { period: 'year' }])('gives the rows of the list, with %j', async (options) => {
    expect(await extractOpinionsAsync(() => reviews, options)).toEqual(extractOpinions(reviews, options));
  });

  it('is refused if its order changes, which would count some reviews twice and lose others', async () => {
    const passes = [reviews, [...reviews].reverse()];
    await expect(extractOpinionsAsync(() => passes.shift())).rejects.toThrow(/the same in another order/);
  });
});

it('gives the report of the list from a stream long enough to outlast its first vocabulary', async () => {
  const reviews = Array.from({ length: 70 }, (_, id) => ({
    id,
    text: `The battery is ${id % 3 ? 'great' : 'terrible'} in model x${id}.`.padEnd(250_000),
  }));
  const options = { aspects: ['battery'] };
  expect(await contradictionIntensityAsync(() => reviews, options)).toEqual(contradictionIntensity(reviews, options));
});
