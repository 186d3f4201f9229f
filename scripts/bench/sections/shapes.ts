import type { Options, Review } from '../../../src/index.js';
import type { Figure, Section } from '../../support/figure.js';
import { built } from '../built.js';
import { reviewsOf } from '../corpora.js';
import { medianSeconds } from '../timing.js';

type Shape = (scale: number) => [reviews: Review[], options?: Options];

const MEGABYTE = 1_000_000;
const SMALL_SCALE = 0.2;

/** Awkward inputs at a fifth of their size and at full size. Linear time gives a growth of 1, and quadratic of 5. */
export const measure: Section = async (data) => {
  const { contradictionIntensity, english } = await built('index');
  const short = reviewsOf(data, 'devices');
  const prose = short.map(({ text }) => text).join(' ');
  const nouns = [...new Set(prose.toLowerCase().match(/[a-z]{4,}/g))];
  const many = (count: number, resourceOf: (index: number) => number): Review[] =>
    Array.from({ length: count }, (_, id) => ({ ...short[id % short.length], id, resource: resourceOf(id) }));
  const oneReview =
    (text: string): Shape =>
    // The default refuses a flood that looks like another language.
    (scale) => [[{ text: ''.padEnd(scale * MEGABYTE, text) }], { language: english }];

  const shapes: Record<string, Shape> = {
    'one resource, 500,000 reviews': (scale) => [many(scale * 500_000, () => 0)],
    '500,000 resources, two reviews each': (scale) => [many(scale * 1_000_000, (index) => index >> 1)],
    '5,000 given aspects, 30,000 reviews': (scale) => [
      short.slice(0, scale * 30_000),
      { aspects: nouns.slice(0, scale * 5000) },
    ],
    'a review of 1 MB': oneReview(prose),
    'the same with no full stops': oneReview(prose.replace(/[.!?]/g, '')),
    'the same with no spaces': oneReview(prose.replace(/\W/g, '')),
    'one noun over and over': oneReview('great battery '),
    'a flood of emoji': oneReview('😡👍🏽❤️'),
    'a flood of <': oneReview('<<a <b c='),
    'a flood of &': oneReview('&&amp;&#'),
    'a flood of hyphens and apostrophes': oneReview("a-b'"),
    'a flood of links': oneReview('www.!'),
  };
  const figures: Figure[] = [];
  for (const [name, shape] of Object.entries(shapes)) {
    const [small, large] = [shape(SMALL_SCALE), shape(1)];
    const [smallSeconds, seconds] = await medianSeconds(
      large[0].length > 1 ? 1 : 5,
      () => contradictionIntensity(...small),
      () => contradictionIntensity(...large),
    );
    figures.push({ name: `${name} (s)`, value: seconds, peers: { growth: (SMALL_SCALE * seconds) / smallSeconds } });
  }
  return figures;
};
