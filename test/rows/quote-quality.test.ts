import { describe, expect, it } from 'vitest';
import { contradictionIntensity } from '../../src/index.js';

/** The lead negative quote, when a provider is equally sure of every complaint. */
function leadComplaint(...complaints) {
  const praise = 'The screen is lovely.';
  const reviews = [{ text: praise }, { text: praise }, ...complaints];
  const polarity = ({ text }) => (text === praise ? 1 : -1);
  const { contradictions } = contradictionIntensity(reviews, { aspects: ['screen'], polarity, minLevel: 'none' });
  return contradictions[0].evidence.negative[0].text;
}

describe('the lead quote', () => {
  const plain = 'The screen is really awful in daylight.';

  it.each([
    ['names the aspect in passing', 'An awful logo appeared on the screen.'],
    ['is about something that only has the aspect', 'A tablet with a touch screen is awful.'],
    ['also takes the other side', 'A nice screen is awful here, lovely.'],
    ['turns on a contrast', 'A screen is awful, but then again.'],
    ['only supposes', 'If the screen is awful I go.'],
    ['asks', 'A screen is awful, is it?'],
    ['rambles', `A screen is awful ${'and so on '.repeat(14)}at last.`],
  ])('is not one that %s', (_, text) => {
    expect(leadComplaint({ text }, { text: plain })).toBe(plain);
  });

  it('points at the first of two equal mentions', () => {
    const reviews = [{ text: 'Great battery and great battery.' }];
    const options = { preset: 'paper', aspects: ['battery'], minLevel: 'none', polarity: () => 1 };
    const [{ evidence }] = contradictionIntensity(reviews, options).contradictions;
    expect(evidence.positive.map(({ mention }) => mention)).toEqual([{ start: 6, end: 13 }]);
  });

  it('comes from a review whose rating bears it out', () => {
    const other = 'The screen is really awful in darkness.';
    expect(leadComplaint({ text: other, rating: 5 }, { text: plain, rating: 1 })).toBe(plain);
    expect(leadComplaint({ text: other, rating: 1 }, { text: plain, rating: 5 })).toBe(other);
  });
});
