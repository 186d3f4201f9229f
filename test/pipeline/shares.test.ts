import fc from 'fast-check';
import { expect, it } from 'vitest';
import { contradictionIntensity, english } from '../../src/index.js';
import { fromColumns, toColumns } from '../../src/node/review-columns.js';
import { Book } from '../../src/pipeline/book.js';
import { packBook, unpackBook } from '../../src/pipeline/packed-book.js';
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

it('gives the same report when a share reads ahead and its book crosses threads', async () => {
  await fc.assert(
    fc.asyncProperty(reviewsArbitrary, fc.nat(30), async (input, ahead) => {
      const options = { language: english, minLevel: 'none', aspects: ['battery', 'screen', 'wifi'] };
      const { reviews, skipped } = admitReviews(input);
      const share = localShare({ sample: [], rest: fromColumns(structuredClone(toColumns(reviews))) }, options);
      const measure = async (plan) => {
        share.readAhead(ahead);
        const result = await share.measure(plan);
        return { ...result, book: unpackBook(packBook(result.book), reviews, new Book({})) };
      };
      expect(await reportOn([{ ...share, measure }], skipped, options)).toEqual(contradictionIntensity(input, options));
    }),
    QUICK,
  );
});
