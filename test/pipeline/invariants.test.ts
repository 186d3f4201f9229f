import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  contradictionIntensity,
  contradictionIntensityAsync,
  english,
  extractOpinions,
  extractOpinionsAsync,
  rankOpinions,
} from '../../src/index.js';
import { byKeyword, QUICK, reviewsArbitrary, streamOf } from './helpers.js';

const ALL = { minLevel: 'none', language: english };
const GIVEN = { ...ALL, aspects: ['battery', 'screen', 'wifi'] };

function scores({ contradictions, resources, aspects }) {
  const withoutIds = (quotes) => quotes.map((quote) => ({ ...quote, reviewId: null }));
  const listed = contradictions.map(({ evidence, ...rest }) => [rest, Object.values(evidence).map(withoutIds)]);
  return { listed, resources, aspects };
}

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

describe('for any reviews', () => {
  it('their order changes no score, rank or quote', () => {
    const withShuffle = reviewsArbitrary.chain((reviews) =>
      fc.tuple(fc.constant(reviews), fc.shuffledSubarray(reviews, { minLength: reviews.length })),
    );
    fc.assert(
      fc.property(withShuffle, fc.constantFrom('default', 'paper'), ([reviews, shuffled], preset) => {
        const options = { ...ALL, preset };
        expect(scores(contradictionIntensity(shuffled, options))).toEqual(
          scores(contradictionIntensity(reviews, options)),
        );
      }),
      QUICK,
    );
  });

  it('the input is not changed, and an earlier call leaves no trace', () => {
    fc.assert(
      fc.property(reviewsArbitrary, reviewsArbitrary, (reviews, others) => {
        const first = contradictionIntensity(deepFreeze(reviews), ALL);
        contradictionIntensity(others, ALL);
        expect(contradictionIntensity(reviews, ALL)).toEqual(first);
      }),
      QUICK,
    );
  });

  it('each is used or skipped, and the report survives JSON, so holds no NaN', () => {
    fc.assert(
      fc.property(reviewsArbitrary, (reviews) => {
        const report = contradictionIntensity(reviews, ALL);
        const used = report.resources.reduce((sum, resource) => sum + resource.reviews, 0);
        expect(used + new Set(report.skipped.map(({ index }) => index)).size).toBe(reviews.length);
        expect(JSON.parse(JSON.stringify(report))).toStrictEqual(report);
      }),
      QUICK,
    );
  });

  it('each is at most one voice on an aspect', () => {
    fc.assert(
      fc.property(reviewsArbitrary, (reviews) => {
        const options = { ...GIVEN, polarity: byKeyword };
        const unique = reviews.map((review, id) => ({
          ...review,
          id,
          resource: id,
          title: null,
          pros: null,
          cons: null,
        }));
        const repeated = unique.map((review) => ({ ...review, text: `${review.text ?? ''}\n\n`.repeat(3) }));
        const counts = (input) => contradictionIntensity(input, options).aspects.map((aspect) => aspect.counts);
        expect(counts(repeated)).toEqual(counts(unique));
      }),
      QUICK,
    );
  });

  it("with given aspects, a resource's results depend on its own reviews alone", () => {
    fc.assert(
      fc.property(reviewsArbitrary, (reviews) => {
        const own = reviews.filter(({ resource }) => resource === 'a');
        const resultsFor = (input) => {
          const { listed, resources } = scores(contradictionIntensity(input, GIVEN));
          return [listed.filter(([{ resource }]) => resource === 'a'), resources.find((r) => r.resource === 'a')];
        };
        expect(resultsFor(reviews)).toEqual(resultsFor(own));
      }),
      QUICK,
    );
  });

  it('a quote is its review sliced at its offsets, holds its mention and is on its side', () => {
    fc.assert(
      fc.property(reviewsArbitrary, (input) => {
        const reviews = input.map((review) => ({ ...review, id: null }));
        for (const { evidence } of contradictionIntensity(reviews, ALL).contradictions) {
          for (const quote of [...evidence.positive, ...evidence.negative]) {
            expect(reviews[quote.reviewId][quote.field].slice(quote.start, quote.end)).toBe(quote.text);
            expect(quote.mention.start).toBeGreaterThanOrEqual(quote.start);
            expect(quote.mention.end).toBeLessThanOrEqual(quote.end);
            expect(quote.polarity > 0).toBe(evidence.positive.includes(quote));
          }
        }
      }),
      QUICK,
    );
  });

  it('a provider never sees a rating or an attribute', () => {
    fc.assert(
      fc.property(reviewsArbitrary, (reviews) => {
        const seen = (input) => {
          const mentions = [];
          contradictionIntensity(input, { ...GIVEN, polarity: (mention) => (mentions.push(mention), 0) });
          return mentions;
        };
        const unique = reviews.map((review, index) => ({ ...review, id: null, resource: index }));
        expect(seen(unique.map((review) => ({ ...review, rating: 2, attributes: { plan: 'x' } })))).toEqual(
          seen(unique),
        );
      }),
      QUICK,
    );
  });

  it('the async call gives the same report from an array, a stream and a source read twice', async () => {
    await fc.assert(
      fc.asyncProperty(reviewsArbitrary, fc.boolean(), async (reviews, byMonth) => {
        const period =
          byMonth && reviews.some(({ date, text, id }) => date && text && id === undefined) ? 'month' : undefined;
        const [discovering, given] = [ALL, GIVEN].map((options) => ({ ...options, period }));
        const discovered = contradictionIntensity(reviews, discovering);
        expect(await contradictionIntensityAsync(reviews, discovering)).toEqual(discovered);
        expect(await contradictionIntensityAsync(() => streamOf(reviews), discovering)).toEqual(discovered);
        expect(await contradictionIntensityAsync(streamOf(reviews), given)).toEqual(
          contradictionIntensity(reviews, given),
        );
      }),
      QUICK,
    );
  });

  it('an async provider gives the same report as its sync twin', async () => {
    await fc.assert(
      fc.asyncProperty(reviewsArbitrary, async (reviews) => {
        const polarity = { name: 'later', score: async (mentions) => mentions.map(byKeyword) };
        expect(await contradictionIntensityAsync(reviews, { ...ALL, polarity, batchSize: 3 })).toEqual(
          contradictionIntensity(reviews, { ...ALL, polarity: byKeyword }),
        );
      }),
      QUICK,
    );
  });
});

describe('the rows of any reviews', () => {
  const anyOptions = fc.record({
    preset: fc.constantFrom('default', 'paper'),
    period: fc.constantFrom(undefined, 'month', 'gaps'),
  });
  const withDate = reviewsArbitrary.map((reviews) => [...reviews, { text: 'A great screen.', date: '2024-01-01' }]);

  it("give the main call's contradictions, in any order and after a trip through JSON", () => {
    fc.assert(
      fc.property(withDate, anyOptions, (reviews, chosen) => {
        const options = { ...ALL, ...chosen };
        const stored = JSON.parse(JSON.stringify(extractOpinions(reviews, options).opinions)).reverse();
        expect(rankOpinions(stored, options).contradictions).toEqual(
          contradictionIntensity(reviews, options).contradictions,
        );
      }),
      QUICK,
    );
  });

  it('are the same when the discovered aspects are passed back', () => {
    fc.assert(
      fc.property(withDate, anyOptions, (reviews, chosen) => {
        const options = { ...ALL, ...chosen };
        const discovered = extractOpinions(reviews, options);
        const aspects = JSON.parse(JSON.stringify(discovered.aspects));
        expect(extractOpinions(reviews, { ...options, aspects })).toEqual(discovered);
      }),
      QUICK,
    );
  });

  it('depend on their own review alone, so that reviews can be added one at a time', () => {
    fc.assert(
      fc.property(reviewsArbitrary, (reviews) => {
        const { aspects, opinions, skipped } = extractOpinions(reviews, ALL);
        const used = reviews.filter((_, index) => !skipped.some((entry) => entry.index === index));
        const oneByOne = used.flatMap((review) => extractOpinions([review], { ...ALL, aspects }).opinions);
        const withoutPosition = (row) => (row.idIsPosition ? { ...row, id: null } : row);
        expect(oneByOne.map(withoutPosition)).toEqual(opinions.map(withoutPosition));
        expect(scores(rankOpinions(oneByOne, ALL)).listed).toEqual(scores(rankOpinions(opinions, ALL)).listed);
      }),
      QUICK,
    );
  });

  it('are what the counts count', () => {
    fc.assert(
      fc.property(reviewsArbitrary, (reviews) => {
        const { opinions } = extractOpinions(reviews, ALL);
        for (const { resource, aspect, counts } of contradictionIntensity(reviews, ALL).contradictions) {
          const own = opinions.filter(
            (row) => row.resource === resource && row.aspect === aspect && row.polarity !== null,
          );
          const positive = own.filter(({ polarity }) => polarity >= 0.2).length;
          const negative = own.filter(({ polarity }) => polarity <= -0.2).length;
          expect(counts).toEqual({ positive, negative, neutral: own.length - positive - negative });
        }
      }),
      QUICK,
    );
  });

  it('give the same findings whatever silent reviews are added', () => {
    fc.assert(
      fc.property(reviewsArbitrary, fc.array(fc.integer({ min: 1, max: 5 })), (reviews, ratings) => {
        const silent = ratings.map((rating) => ({ text: 'I came in June.', rating, resource: 'a' }));
        expect(contradictionIntensity([...reviews, ...silent], GIVEN).contradictions).toEqual(
          contradictionIntensity(reviews, GIVEN).contradictions,
        );
      }),
      QUICK,
    );
  });

  it('are the same from the asynchronous call', async () => {
    await fc.assert(
      fc.asyncProperty(reviewsArbitrary, async (reviews) => {
        expect(await extractOpinionsAsync(() => streamOf(reviews), ALL)).toEqual(extractOpinions(reviews, ALL));
        expect(await extractOpinionsAsync(streamOf(reviews), GIVEN)).toEqual(extractOpinions(reviews, GIVEN));
      }),
      QUICK,
    );
  });
});
