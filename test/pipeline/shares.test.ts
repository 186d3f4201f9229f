import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contradictionIntensity, english } from '../../src/index.js';
import { localShare, reportOn } from '../../src/pipeline/share.js';
import { admitReviews } from '../../src/reviews/intake.js';
import { QUICK, reviewsArbitrary } from './helpers.js';

it('gives the same report however resources are dealt into shares', async () => {
  await fc.assert(
    fc.asyncProperty(reviewsArbitrary, async (input) => {
      const options = { language: english, minLevel: 'none' };
      const { reviews, skipped } = admitReviews(input);
      const parts = [true, false].map((side) => reviews.filter(({ resource }) => resource < 'a' === side));
      const shares = parts.map((part) => localShare({ sample: part, rest: [] }, options));
      expect(await reportOn(shares, skipped, options)).toEqual(contradictionIntensity(input, options));
    }),
    QUICK,
  );
});
