import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { contradictionIntensity, contradictionIntensityAsync, aspectPolarity, english } from '../../src/index.js';
import { french } from '../../src/languages/french/index.js';
import { builtInPolarity } from '../../src/sentiment/built-in.js';
import { familiarWordsOf } from '../../src/text/familiar.js';
import { Reader } from '../../src/text/reader.js';

// prettier-ignore
const PIECES = [
  'the', 'Room', 'light', 'works', 'book', 'well', 'fit', 'that', 'to', 'stay', 'comfortable', 'uncomfortableness', 'zorbly',
  "isn't", 'it’s', "l'hôtel", 'wi-fi', 'well-lit', 'très', 'Mr', '3', '٣', 'www', 'x'.repeat(40), 'é'.repeat(20), '😀', '\ud83d',
  ' ', ' ', ' ', ' ', '  ', '\n', '\u00a0', '.', '. ', ', ', ',', '!', '...', ')', '"', '”', ':', ':)', '-', "'",
];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
const QUICK = { seed: 1, numRuns: 150 };

function tokensOf(reader, passage) {
  return Array.from({ length: passage.to - passage.from }, (_, place) => {
    const { word, tag, start, end } = reader.token(passage, passage.from + place);
    return [word, tag, start, end, passage.tokens.flags[passage.from + place]];
  });
}

const readAfresh = (text, language = english) => {
  const reader = new Reader(language);
  return tokensOf(reader, reader.read(text));
};

describe('the tokeniser', () => {
  it.each([english, french])('cuts $name the same whichever words it has met before', (language) => {
    fc.assert(
      fc.property(texts, (text) => {
        // A copy of a language has met nothing.
        expect(readAfresh(text, language)).toEqual(readAfresh(text, { ...language }));
      }),
      { ...QUICK, numRuns: 60 },
    );
  });
});

describe('what calls share', () => {
  const madeUp = (number) =>
    `zq${[...number.toString(16)].map((digit) => 'abcdefghijklmnop'[parseInt(digit, 16)]).join('')}`;
  const reviewsOf = (count, ending) =>
    Array.from({ length: count }, (_, id) => ({
      text: `The ${madeUp(id)}${ending} battery is ${id % 3 ? 'great' : 'awful'} and ${madeUp(id)}ing.`,
    }));

  it.each([30, 3000])('leaves a call on %i reviews alone when its provider makes other calls', (count) => {
    const reviews = reviewsOf(count, 'ly');
    const provider = builtInPolarity(english);
    const nosy = (mention) => {
      aspectPolarity('Qqxs of vvz wwyed 77 the pool.', { start: 25, end: 29 });
      return provider.score([mention])[0];
    };
    const options = { aspects: ['battery'], implied: false, minLevel: 'none' };
    expect(contradictionIntensity(reviews, { ...options, polarity: nosy })).toEqual(
      contradictionIntensity(reviews, options),
    );
  });

  it('gives calls that overlap the reports that they give alone', async () => {
    const corpora = ['ly', 's', 'ed'].map((ending) => reviewsOf(40, ending));
    const trickling = (reviews) =>
      async function* () {
        for (const review of reviews) yield review;
      };
    const reports = await Promise.all(corpora.map((reviews) => contradictionIntensityAsync(trickling(reviews))));
    expect(reports).toEqual(corpora.map((reviews) => contradictionIntensity(reviews)));
  });

  it("keeps none of a call's unfamiliar words", () => {
    contradictionIntensity(reviewsOf(10, 'ly'));
    const before = [...familiarWordsOf(english).spellings];
    contradictionIntensity(reviewsOf(500, 'ment'));
    expect(familiarWordsOf(english).spellings).toEqual(before);
  });
});
