import { expect, it } from 'vitest';
import { contradictionIntensity, contradictionIntensityAsync, extractAspects } from '../../src/index.js';
import { checkReviews } from '../../src/reviews/admit.js';
import { drawSample } from '../../src/reviews/sample.js';
import { streamOf } from '../pipeline/helpers.js';

const reviewsOf = (sizes) =>
  checkReviews(
    sizes.flatMap((size, resource) => Array.from({ length: size }, (_, n) => ({ resource, text: `No. ${n}` }))),
  ).reviews;

const keptOf = (sizes) => {
  const sample = drawSample(reviewsOf(sizes));
  return sizes.map((_, number) => sample.filter(({ resource }) => resource === String(number)).length);
};

it('draws the same sample from a stream, piece by piece, as from the whole', () => {
  const reviews = reviewsOf([9000, 150, 4000, 7000]);
  let sample = [];
  for (let first = 0; first < reviews.length; first += 2500)
    sample = drawSample([...sample, ...reviews.slice(first, first + 2500)]);
  expect(sample).toEqual(drawSample(reviews));
});

it('reads a small corpus whole, and of a large one 6,000 reviews and at least 200 a resource', () => {
  expect(keptOf([5000, 1000])).toEqual([5000, 1000]);
  expect(keptOf([20_000, 9000, 100])).toEqual([2950, 2950, 100]);
  expect(keptOf(Array(40).fill(300))).toEqual(Array(40).fill(200));
});

it('finds the same aspects in a sampled corpus in any order and through every call, and scores all of it', async () => {
  const texts = ['The battery is great.', 'The battery is awful.', 'The screen is lovely.', 'The strap is flimsy.'];
  const reviews = Array.from({ length: 9000 }, (_, id) => ({
    id,
    text: id % 7 === 0 ? `The part${'abcdefghijk'[id % 11]} is poor.` : texts[id % 4],
  }));
  const report = contradictionIntensity(reviews);
  const batteries = reviews.filter(({ text }) => text.includes('battery')).length;
  expect(report.aspects[0]).toMatchObject({ name: 'battery', reviews: batteries });
  expect(report.aspects.map(({ name }) => name)).toEqual(expect.arrayContaining(['screen', 'strap']));
  expect(extractAspects(reviews.toReversed())).toEqual(extractAspects(reviews));
  expect(await contradictionIntensityAsync(reviews)).toEqual(report);
  expect(await contradictionIntensityAsync(() => streamOf([reviews]))).toEqual(report);
});

it("reads every review with the paper's preset", async () => {
  const reviews = Array.from({ length: 30_000 }, (_, id) => ({ text: `The battery is great ${id}.` }));
  const rare = ['strap', 'screen', 'zipper', 'pocket', 'camera'];
  reviews.push(...rare.map((noun) => ({ text: `The ${noun} is awful.` })));
  const options = { preset: 'paper', polarity: () => null };
  const { aspects } = await contradictionIntensityAsync(() => streamOf([reviews]), options);
  for (const found of [aspects, extractAspects(reviews, { preset: 'paper' })]) {
    expect(found.map(({ name }) => name)).toEqual(expect.arrayContaining(rare));
  }
});
