import { expect, it } from 'vitest';
import { contradictionIntensity } from '../../src/index.js';
import { french } from '../../src/languages/french/index.js';
import { splitByResource } from '../../src/node/split.js';
import { contradictionIntensityParallel } from '../../src/node/threads.js';
import { PAPER_EXAMPLE } from '../pipeline/helpers.js';

it('deals whole resources into shares, with more for the calling thread', () => {
  const text = 'x'.repeat(5_000_000);
  const reviews = [...'aaaabbbccd'].map((resource) => ({ resource, text, title: '' }));
  const shares = splitByResource({ sample: [], rest: reviews }, 2).map(({ rest }) =>
    rest.map(({ resource }) => resource).join(''),
  );
  expect(shares).toEqual(['aaaacc', 'bbbd']);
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
  await expect(contradictionIntensityParallel([], { language: { ...french } })).rejects.toThrow(/english or french/);
});
