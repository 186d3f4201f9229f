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

  it.each(['Nothing except the pay', 'Nothing but the pay', 'None, apart from the pay', 'Not much other than pay'])(
    'give their side to what a disclaimer excepts, as in "%s"',
    (text) => {
      expect(sidesOf({ cons: text })).toEqual({ pay: -1 });
      expect(sidesOf({ pros: text }, { polarity: () => null })).toEqual({ pay: 1 });
    },
  );

  it.each(['Everything except the pay', 'Everything but the pay'])('give the other side to "%s"', (text) => {
    expect(sidesOf({ pros: text })).toEqual({ pay: -1 });
    expect(sidesOf({ cons: text })).toEqual({ pay: 1 });
  });

  it('leave an exception from praise of everything to the model', () => {
    const options = { polarity: () => null, implied: false };
    expect(sidesOf({ pros: 'All good apart from the pay' }, options)).toEqual({ pay: 0 });
  });

  it('count the bare items that follow praise of everything as pros', () => {
    expect(sidesOf({ pros: 'Everything was perfect. Staff, pay' }, { polarity: () => 0 })).toEqual({
      staff: 1,
      pay: 1,
    });
  });

  it('end an exception with its clause', () => {
    const review = { cons: 'Nothing except pay, the staff were fine' };
    expect(sidesOf(review, { polarity: () => 0.5 })).toEqual({ pay: -1, staff: 1 });
  });

  it('take "I liked everything" to disown cons and not pros', () => {
    const text = 'I liked everything. The staff';
    expect(sidesOf({ cons: text }, { polarity: () => 0.5 })).toEqual({ staff: 1 });
    expect(sidesOf({ pros: text }, { polarity: () => null })).toEqual({ staff: 1 });
  });

  it('yield to a sure reading of the opposite', () => {
    expect(sidesOf({ pros: 'The pay is dreadful' }, { polarity: () => -0.99 })).toEqual({ pay: -1 });
  });

  it('keep their side against a provider that gives only labels', () => {
    expect(sidesOf({ cons: 'The pay' }, { polarity: () => 1 })).toEqual({ pay: -1 });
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
