import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { readReviews } from '../../../src/node/files/read.js';

async function open(name) {
  const { reviews, ratingScale, files } = await readReviews(
    fileURLToPath(new URL(`../misread/${name}`, import.meta.url)),
  );
  const field = (key) => reviews.map((review) => review[key]);
  const resources = [...new Set(field('resource'))];
  return {
    ...files[0],
    count: reviews.length,
    reviews,
    ratingScale,
    field,
    resources,
    warned: files[0].warnings.join(),
  };
}

describe('invented reviews in the layouts of real exports', () => {
  it.each([
    [
      'trustpilot-empty-list.json',
      { count: 6, columns: { title: ['title'], rating: ['rating'], date: ['dates.publishedDate'] } },
    ],
    ['long-numeric-ids.jsonl', { resources: ['1234567890123456701', '1234567890123456702'] }],
    ['repeated-rows-no-id.csv', { count: 2, warned: expect.stringContaining('10 repeats') }],
    ['stock-titles-sorted.csv', { resources: [''], columns: { title: ['title'] } }],
    ['resource-spellings.csv', { resources: ['Trail Watch'] }],
    ['product-named-nan.csv', { resources: ['NAN', 'Nat'] }],
    ['stray-quotes.tsv', { count: 4, warned: expect.stringContaining('quotation marks') }],
    ['hidden-sheet.xlsx', { count: 6, sheet: 'Reviews' }],
    [
      'glassdoor-rating-overall.csv',
      { count: 5, columns: { rating: ['rating_overall'], pros: ['pros'], cons: ['cons'] } },
    ],
    [
      'like-and-dislike-questions.csv',
      { columns: { text: ['Review'], pros: ['What do you like best?'], cons: ['What do you dislike?'] } },
    ],
    [
      'google-forms.csv',
      { count: 6, columns: { text: ['Feedback for implementation/ other features'], rating: ['Product Rating'] } },
    ],
    [
      'qualtrics-three-header-rows.csv',
      { count: 5, ratingScale: [0, 10], columns: { pros: ['Q2'], cons: ['Q3'], rating: ['Q1'] } },
    ],
    ['tripadvisor-comm.csv', { count: 5, columns: { text: ['comm'], title: ['titre_comm'], rating: ['note'] } }],
    ['nps-customer-id.csv', { count: 12, columns: { id: ['response_id'], text: ['feedback'], rating: ['score'] } }],
    ['judgeme-mixed-languages.csv', { count: 13, resources: ['toy-knight'], columns: { text: ['body'] } }],
    ['short-english-among-french.csv', { count: 10, columns: { text: ['review_text'] } }],
  ])('reads %s', async (name, expected) => {
    expect(await open(name)).toMatchObject(expected);
  });

  it('keeps emoji whole that a workbook holds as character references', async () => {
    expect((await open('emoji-as-entities.xlsx')).field('text').map((text) => [...text].at(-1))).toEqual([
      ...'👍👎😡😍',
    ]);
  });

  it('gives the best rating to a recommendation and the worst to its opposite', async () => {
    const { field, ratingScale, resources } = await open('steam-recommended.csv');
    expect([field('rating'), ratingScale, resources]).toEqual([[1, 0, 1, 0, 1, 0, 0, 1], [0, 1], ['Imaginary Quest']]);
  });

  it('reads only pros and cons where nothing else is prose', async () => {
    const { reviews, columns } = await open('booking-days-since-review.csv');
    expect(columns.text).toBeUndefined();
    expect(reviews.slice(1, 3)).toMatchObject([
      { pros: ' Friendly staff and a comfy bed ', cons: '' },
      { pros: '', cons: ' Rude staff at the desk ' },
    ]);
  });

  it('adds no word to pros and cons', async () => {
    const [first] = (await open('cons-that-sound-kind.csv')).reviews;
    expect(first).toMatchObject({ text: '', pros: 'Nice colleagues', cons: 'The pay is 12 dollars an hour' });
  });
});
