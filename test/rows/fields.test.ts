import { describe, expect, it } from 'vitest';
import { extractOpinions } from '../../src/index.js';

const aspects = ['pay', 'staff', 'benefits'];
const sidesOf = (review, options = {}) =>
  Object.fromEntries(
    extractOpinions([review], { aspects, ...options }).opinions.map(({ aspect, polarity }) => [
      aspect,
      Math.abs(polarity) < 0.2 ? 0 : Math.sign(polarity),
    ]),
  );

describe('pros and cons', () => {
  it('give their side to a bare mention, whatever model scores it', () => {
    const review = { pros: 'The staff', cons: 'The pay is 12 dollars an hour' };
    expect(sidesOf(review)).toEqual({ staff: 1, pay: -1 });
    expect(sidesOf(review, { polarity: () => null })).toEqual({ staff: 1, pay: -1 });
  });

  it('outweigh a reading that merely leans the other way', () => {
    expect(sidesOf({ cons: 'Benefits were better before' }, { polarity: () => 0.7 })).toEqual({ benefits: -1 });
  });

  it.each(['Nothing, the staff were great', '- None! Friendly staff.', 'No complaints, good staff'])(
    'yield to the text after a disclaimer, as in "%s"',
    (cons) => expect(sidesOf({ cons })).toEqual({ staff: 1 }),
  );

  it('yield to a sure reading of the opposite', () => {
    expect(sidesOf({ pros: 'The pay is dreadful' }, { polarity: () => -0.99 })).toEqual({ pay: -1 });
  });

  it("are quoted in the reviewer's own words, from their own field", () => {
    const [row] = extractOpinions([{ cons: 'Long hours. The pay' }], { aspects }).opinions;
    expect(row).toMatchObject({ field: 'cons', text: 'The pay', start: 12, end: 19, mention: { start: 16, end: 19 } });
  });
});

describe('attributes', () => {
  it('travel with the rows, without the blank ones', () => {
    const attributes = { status: 'former', years: 3, remote: false, city: '', team: null };
    const [row] = extractOpinions([{ text: 'Good pay.', attributes }], { aspects }).opinions;
    expect(row.attributes).toEqual({ status: 'former', years: 3, remote: false });
  });

  it.each([
    [['a'], /Review 0 has attributes \["a"\]. Pass a flat object/],
    [{ place: { city: 'Oslo' } }, /Review 0 has an object .* as its attribute "place"/],
    [{ age: NaN }, /NaN as its attribute "age"/],
  ])('are refused when they are %j', (attributes, message) => {
    expect(() => extractOpinions([{ text: 'Good pay.', attributes }])).toThrow(message);
  });
});
