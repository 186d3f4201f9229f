import { describe, expect, it } from 'vitest';
import { contradictionIntensity } from '../../src/index.js';

function leadComplaint(texts, options = {}) {
  const reviews = texts.map((text) => ({ text }));
  const { contradictions } = contradictionIntensity(reviews, { aspects: ['screen'], minLevel: 'none', ...options });
  return contradictions[0].evidence.negative[0].text;
}

describe('the lead quote', () => {
  const plain = 'The screen is awful.';

  it('is the one that the provider is surest of', () => {
    const polarity = ({ text }) => (text.includes('dim') ? -0.9 : -0.5);
    expect(leadComplaint([plain, 'The screen is dim.'], { polarity })).toBe('The screen is dim.');
  });

  it('judges the aspect, and does not name it in passing', () => {
    expect(leadComplaint(['A cloth for the screen is in the box.', plain], { polarity: () => -1 })).toBe(plain);
  });

  it('points at the first of two equal mentions', () => {
    const reviews = [{ text: 'Great battery and great battery.' }];
    const options = { preset: 'paper', aspects: ['battery'], minLevel: 'none', polarity: () => 1 };
    const [{ evidence }] = contradictionIntensity(reviews, options).contradictions;
    expect(evidence.positive.map(({ mention }) => mention)).toEqual([{ start: 6, end: 13 }]);
  });
});
