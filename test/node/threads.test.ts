import { expect, it } from 'vitest';
import { contradictionIntensity } from '../../src/index.js';
import { french } from '../../src/languages/french/index.js';
import { contradictionIntensityParallel } from '../../src/node/threads.js';
import { extractAsync } from '../../src/pipeline/extract-async.js';
import { extractChunk } from '../../src/pipeline/extract.js';
import { stepsFor } from '../../src/pipeline/steps.js';
import { rank } from '../../src/ranking/rank.js';
import { camps, PAPER_EXAMPLE } from '../pipeline/helpers.js';

it('gives the same report whichever chunks other threads finish', async () => {
  const options = { minLevel: 'none', aspects: ['battery'] };
  const reviews = camps(40, 20).map((review) => ({ ...review, text: review.text.padEnd(20_000) }));
  const steps = stepsFor(options);
  let pending;
  let sent = 0;
  const workers = {
    analyzeAhead: (chunks) => (pending = chunks),
    extract(aspects, onRows) {
      for (const chunk of [...pending].slice(-2).reverse()) {
        pending.delete(chunk);
        onRows(JSON.parse(JSON.stringify(extractChunk(steps.analyze(structuredClone(chunk)), aspects, steps))));
        sent++;
      }
    },
  };
  expect(rank(await extractAsync(reviews, options, workers), options)).toEqual(
    contradictionIntensity(reviews, options),
  );
  expect(sent).toBe(2);
});

it('needs no other thread for a few reviews', async () => {
  expect(await contradictionIntensityParallel(PAPER_EXAMPLE, { threads: 8 })).toEqual(
    contradictionIntensity(PAPER_EXAMPLE),
  );
});

it('sends a provider to the async call', async () => {
  await expect(contradictionIntensityParallel([], { polarity: () => 0 })).rejects.toThrow(
    /contradictionIntensityAsync/,
  );
});

it('takes French, but no altered copy of it, which could not cross threads', async () => {
  expect((await contradictionIntensityParallel([], { language: french })).language).toBe('fr');
  await expect(contradictionIntensityParallel([], { language: { ...french } })).rejects.toThrow(
    /a language that this package exports/,
  );
});
