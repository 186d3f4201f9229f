import { expect, it } from 'vitest';
import { contradictionIntensity, extractOpinions, rankOpinions } from '../../src/index.js';
import { byKeyword, camps } from './helpers.js';

it('ranks ready-made polarities as the main call would', () => {
  const reviews = camps(12, 7);
  const rows = reviews.map(({ text, rating }) => ({
    aspect: 'battery',
    polarity: byKeyword({ sentence: text }),
    rating,
  }));
  const [expected] = contradictionIntensity(reviews, { aspects: ['battery'], polarity: byKeyword }).contradictions;
  const none = { positive: [], negative: [] };
  expect(rankOpinions(rows).contradictions).toEqual([{ ...expected, evidence: none, reasons: none }]);
});

it('takes rows with one id as one review, and quotes their text', () => {
  const { contradictions, resources } = rankOpinions([
    { id: 'a', aspect: 'bed', polarity: 1, text: 'Soft Bed' },
    { id: 'a', aspect: 'bed', polarity: 0.8 },
    { id: 'b', aspect: 'bed', polarity: -1 },
  ]);
  expect(resources[0].reviews).toBe(2);
  expect(contradictions[0].counts).toEqual({ positive: 1, negative: 1, neutral: 0 });
  expect(contradictions[0].evidence.positive).toMatchObject([{ text: 'Soft Bed', mention: { start: 5, end: 8 } }]);
});

it('names the row that is wrong', () => {
  const row = { id: 1, aspect: 'bed', polarity: 1, rating: 5 };
  expect(() => rankOpinions([row, { ...row, polarity: 3 }])).toThrow(/Opinion 1 has polarity 3/);
  expect(() => rankOpinions([{ polarity: 1 }])).toThrow(/Opinion 0 has aspect undefined/);
  expect(() => rankOpinions([row, { ...row, rating: 1 }])).toThrow(/Opinions 0 and 1 share the id 1/);
});

it('refuses the rows of two undated versions of a review, and takes several quotes from one', () => {
  const rowsOf = (text) => extractOpinions([{ id: 1, text }], { aspects: ['battery'] }).opinions;
  const [before, after] = [rowsOf('The battery is excellent.'), rowsOf('Update: the battery is terrible.')];
  expect(() => rankOpinions([...before, ...after])).toThrow(/Opinions 0 and 1 share the id 1.*was edited/);
  const part = { ...before[0], text: 'battery is excellent', start: 4, end: 24 };
  const unplaced = { id: 1, aspect: 'battery', polarity: 1, text: 'Lasts all week' };
  expect(rankOpinions([...before, part, unplaced]).aspects[0].counts.positive).toBe(1);
});

it('lets the later rows of a rewritten review stand, and lists the earlier ones as skipped', () => {
  const { aspects, skipped } = rankOpinions([
    { id: 7, aspect: 'bed', polarity: -1, rating: 1, date: '2024-01-01' },
    { id: 7, aspect: 'bed', polarity: 1, rating: 5, date: '2024-05-01' },
  ]);
  expect(aspects[0].counts).toEqual({ positive: 1, negative: 0, neutral: 0 });
  expect(skipped).toEqual([{ index: 0, reviewId: 7, resource: '', reason: 'duplicate-id' }]);
});

it('takes rows as a database gives them back', () => {
  const reviews = camps(4, 3, { date: '2024-02-03T04:05:06Z' });
  const options = { aspects: ['battery'], polarity: byKeyword };
  const rows = extractOpinions(reviews, options).opinions.map((row) => ({
    ...row,
    id: BigInt(row.id),
    idIsPosition: 1,
    rating: `${row.rating}.0`,
    date: new Date(row.date),
    attributes: null,
  }));
  const named = reviews.map((review, id) => ({ ...review, id: String(id) }));
  expect(rankOpinions(rows).contradictions).toEqual(contradictionIntensity(named, options).contradictions);
});

it("passes over a row's start and end where they are not those of its text", () => {
  const row = { aspect: 'bed', polarity: 1, text: 'A soft bed.', start: 7, end: 10, field: 'hotels' };
  const [{ evidence }] = rankOpinions([row], { minLevel: 'none' }).contradictions;
  expect(evidence.positive).toMatchObject([{ field: 'text', start: 0, end: 11, mention: { start: 7, end: 10 } }]);
});
