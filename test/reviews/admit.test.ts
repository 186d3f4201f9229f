import { describe, expect, it } from 'vitest';
import { MAX_TEXT_LENGTH } from '../../src/reviews/check.js';
import { admitReviews } from '../../src/reviews/admit.js';

const read = (fields) => admitReviews([{ text: 'ok', ...fields }]).reviews[0];

describe('a review', () => {
  it.each([
    ['4', 4],
    [' 4.5 ', 4.5],
    ['4,5', 4.5],
    [4n, 4],
    ['', null],
    [null, null],
  ])('reads the rating %s as %s', (rating, expected) => {
    expect(read({ rating }).rating).toBe(expected);
  });

  it.each([
    '2024-03-31T22:30:00Z',
    '2024-03-31 22:30',
    '2024-04-01T00:30:00+02:00',
    '2024-03-31 17:30:00.000-05',
    1711924200,
    1711924200000,
    '1711924200',
    new Date(1711924200000),
  ])('reads the date %s in any time zone', (date) => {
    expect(read({ date }).time).toBe(Date.UTC(2024, 2, 31, 22, 30));
  });

  it.each([
    [{ rating: 9, id: 'x' }, /Review 0 \(id "x"\) has rating 9, outside the scale 1 to 5.*ratingScale: \[1, 10\]/],
    [{ rating: 0 }, /If 0 means "not rated", pass null/],
    [{ rating: 'five' }, /rating "five". Pass a number/],
    [{ rating: NaN }, /rating NaN/],
    [{ rating: true }, /rating true/],
    [{ text: 42 }, /text 42. Pass a string/],
    [{ resource: {} }, /resource an object/],
    [{ date: '03/04/2024' }, /date "03\/04\/2024".*ISO 8601/],
    [{ date: '2023-02-29' }, /date "2023-02-29"/],
    [{ date: 20240331 }, /date 20240331/],
    [{ date: new Date(NaN) }, /an invalid Date/],
  ])('is refused, with the remedy, for %o', (fields, message) => {
    expect(() => read(fields)).toThrow(message);
  });

  it('is refused past the length limit', () => {
    expect(() => read({ text: 'x'.repeat(MAX_TEXT_LENGTH + 1) })).toThrow(/past the limit of 10000000/);
  });
});

describe('a list of reviews', () => {
  it.each([
    [undefined, /Got undefined in place of the reviews/],
    [{ rows: [], token: 'secret' }, /Got an object { "rows": an array, "token": a string } in place/],
    ['text', /Got "text" in place/],
    [['text'], /Review 0 is "text". Pass an object/],
    [[{ body: 'Good', stars: 5 }], /no text field.*"body, stars"/],
  ])('is refused when it is %j', (input, message) => {
    expect(() => admitReviews(input)).toThrow(message);
  });

  it('skips empty texts, but uses a title that stands alone', () => {
    const { reviews, skipped } = admitReviews([{ text: ' ' }, { text: null, id: 'n' }, { rating: 5 }, { title: 'Hi' }]);
    expect(reviews).toHaveLength(1);
    expect(skipped.map(({ reviewId, reason }) => `${reviewId} ${reason}`)).toEqual(
      [0, 'n', 2].map((id) => `${id} empty-text`),
    );
  });

  it('keeps the latest review with an id, in each resource', () => {
    const { reviews, skipped } = admitReviews([
      { id: 1, text: 'undated' },
      { id: '1', text: 'late', date: '2024-06-01' },
      { id: 1, text: 'early', date: '2024-01-01' },
      { id: 1, text: 'elsewhere', resource: 'other' },
    ]);
    expect(reviews.map(({ text }) => text)).toEqual(['late', 'elsewhere']);
    expect(skipped.map(({ index, reason }) => `${index} ${reason}`)).toEqual(['0 duplicate-id', '2 duplicate-id']);
  });

  it('settles a tie by content, not position', () => {
    const pair = ['one', 'two'].map((text) => ({ id: 1, text }));
    expect(admitReviews(pair).reviews[0].text).toBe(admitReviews(pair.toReversed()).reviews[0].text);
  });
});
