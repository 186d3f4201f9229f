import { deepStrictEqual } from 'node:assert';
import type { Figure, Section } from '../../support/figure.js';
import { built } from '../built.js';
import { reviewsOf } from '../corpora.js';
import { medianSeconds } from '../timing.js';

/** The hotels on one thread and on two, as they are and as one resource. It fails unless the reports are the same. */
export const measure: Section = async (data) => {
  const { contradictionIntensity } = await built('index');
  const { contradictionIntensityParallel } = await built('node');
  const hotels = reviewsOf(data, 'hotels');
  const corpora = { 'many resources': hotels, 'one resource': hotels.map((review) => ({ ...review, resource: '' })) };
  const figures: Figure[] = [];
  for (const [name, reviews] of Object.entries(corpora)) {
    const reports: unknown[] = [];
    const [one, two] = await medianSeconds(
      2,
      () => (reports[0] = contradictionIntensity(reviews)),
      async () => (reports[1] = await contradictionIntensityParallel(reviews, { threads: 2 })),
    );
    deepStrictEqual(reports[1], reports[0]);
    const peers = { 'seconds: one': one, two };
    figures.push({ name: `two threads, ${name} (× one)`, value: one / two, target: 1.5, peers });
  }
  return figures;
};
