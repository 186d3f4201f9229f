import { describe, expect, it } from 'vitest';
import { extractOpinions } from '../../src/index.js';
import { french } from '../../src/languages/french/index.js';
import { lexiconPolarity } from '../../src/sentiment/index.js';

/** Each aspect that has a side in one review, with that side and the words that its quote marks. */
function heard(text, aspects, options = {}) {
  return extractOpinions([{ text }], { aspects, ...options })
    .opinions.filter(({ polarity }) => Math.abs(polarity) >= 0.2)
    .map(
      ({ aspect, polarity, mention }) =>
        `${aspect} ${polarity > 0 ? '+' : '-'} ${text.slice(mention.start, mention.end)}`,
    );
}

describe('given names', () => {
  const names = ['price', 'connection', 'fit', 'cleanliness'];

  it.each([
    ['It is too expensive.', 'price - too expensive'],
    ["It won't connect.", 'connection - connect'],
    ['This one runs small.', 'fit - runs small'],
    ['The room was filthy.', 'cleanliness - room'],
  ])('hear "%s"', (text, expected) => {
    expect(heard(text, names)).toEqual([expected]);
  });

  it('give a word that reviews seldom judge a side only where it is the target', () => {
    expect(heard('Only five minutes from the beach, and my wife loved the pool.', ['minute', 'wife'])).toEqual([]);
    expect(heard('The week was wonderful.', ['week'])).toEqual(['week + week']);
  });

  it('hear French', () => {
    expect(heard("C'est beaucoup trop cher.", ['prix', 'livraison'], { language: french })[0]).toMatch(/^prix -/);
  });

  it('leave out an opinion that fits none of them', () => {
    expect(heard('The waiter was rude.', ['price', 'battery'])).toEqual([]);
  });

  it('give a narrow name only the opinions that have a word near it', () => {
    const names = ['brakes', 'price', 'reliability', 'noise'];
    expect(heard('It is very smooth.', names).join()).not.toContain('brakes');
    expect(heard('The braking is weak.', names)).toEqual(['brakes - braking']);
  });

  it('count exact terms alone with implied: false, for the call or for one aspect', () => {
    const text = 'The battery is great. We paid last week, and it was far too expensive.';
    expect(heard(text, ['price', 'battery'], { implied: false })).toEqual(['battery + battery']);
    expect(heard(text, [{ name: 'price', implied: false }])).toEqual([]);
  });

  it('give a mention with no opinion a row with no side', () => {
    const { opinions } = extractOpinions([{ text: 'The battery is in the box.' }], { aspects: ['battery'] });
    expect(opinions).toMatchObject([{ aspect: 'battery', polarity: 0 }]);
  });

  it('pass over an opinion on an excluded phrase', () => {
    expect(heard('The room service was awful.', ['room'], { exclude: ['room service'] })).toEqual([]);
  });

  it('keep a compound apart from its last part', () => {
    expect(heard('The room was lovely.', ['room', 'bathroom'])).toEqual(['room + room']);
  });
});

describe('an implied mention', () => {
  it("is scored by the user's provider", () => {
    const seen = [];
    const polarity = ({ aspect, text, start, end }) => (seen.push([aspect, text.slice(start, end)]), 1);
    expect(heard('It is too expensive.', ['price'], { polarity })).toEqual(['price + too expensive']);
    expect(seen).toEqual([['price', 'too expensive']]);
  });

  it('is scored by a word list from its own words', () => {
    const polarity = lexiconPolarity({ expensive: -1 });
    expect(heard('It is too expensive.', ['price'], { polarity })).toEqual(['price - too expensive']);
  });
});
