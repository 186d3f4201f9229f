import { expect, it } from 'vitest';
import { extractOpinions } from '../../src/index.js';

const TEN_WORDS = 'The zip broke on the second day of our trip.';
const skippedOf = (reviews) =>
  extractOpinions(reviews, { aspects: ['zip'] }).skipped.map(({ reviewId, reason }) => `${reviewId} ${reason}`);

it('counts a text of ten words once in its resource, whatever its id, title or spacing', () => {
  expect(
    skippedOf([
      { id: 'a', text: TEN_WORDS },
      { id: 'b', text: TEN_WORDS, title: 'Again' },
      { id: 'c', text: ` ${TEN_WORDS.replace(' day', '\r\nday')}` },
      { id: 'd', text: TEN_WORDS, resource: 'another' },
    ]),
  ).toEqual(['b duplicate-text', 'c duplicate-text']);
});

it('keeps the earliest of the copies', () => {
  const dates = ['2024-05-01', null, '2024-01-01'];
  expect(skippedOf(dates.map((date) => ({ text: TEN_WORDS, date })))).toEqual(['0 duplicate-text', '1 duplicate-text']);
});

it('takes shorter texts for separate voices', () => {
  expect(skippedOf(Array(3).fill({ text: TEN_WORDS.replace('our ', '') }))).toEqual([]);
});

it('reads pros and cons as part of the text, each on its own side', () => {
  const [short, long] = ['The zip', 'It is far too heavy to carry all day'];
  const reviews = [{ pros: short, cons: long }, { pros: short, cons: long }, { pros: `${short} ${long}` }];
  expect(skippedOf(reviews)).toEqual(['1 duplicate-text']);
});

it('lets a copy stand when the review that it copies was replaced', () => {
  expect(
    skippedOf([
      { id: 1, text: TEN_WORDS, date: '2024-01-01' },
      { id: 1, text: 'Mended.', date: '2024-03-01' },
      { id: 2, text: TEN_WORDS, date: '2024-02-01' },
    ]),
  ).toEqual(['1 duplicate-id']);
});
