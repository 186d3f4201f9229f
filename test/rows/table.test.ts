import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Records } from '../../src/core/records.js';
import { extractOpinions } from '../../src/index.js';
import { checkRow } from '../../src/rows/check.js';
import { OpinionTable } from '../../src/rows/table.js';
import { packedTexts } from '../../src/rows/texts.js';

it('keeps records over several pages, of which one takes numbers of any size', () => {
  const values = Array.from({ length: 40_000 }, (_, index) => (index === 20_000 ? 2 ** 40 : index));
  const records = new Records(Int32Array, 3);
  for (const value of values) {
    const number = records.add();
    if (value > 2 ** 31) records.widen(number);
    records.pageOf(number)[records.offsetOf(number) + 2] = value;
  }
  expect(values.map((_, number) => records.get(number, 2))).toEqual(values);
});

it('gives back packed texts as they were, with their spaces and lone surrogates', () => {
  const text = fc.string({ unit: fc.constantFrom(' ', 'a', 'é', '\n', '\ud83d', '\ude00') });
  fc.assert(
    fc.property(fc.array(text), (given) => {
      const texts = packedTexts();
      expect(given.map(texts.add).map(texts.get)).toEqual(given);
    }),
  );
});

it('packs more words than one code can number', () => {
  const given = Array.from({ length: 70_000 }, (_, index) => `the word${index}`);
  const texts = packedTexts();
  expect(given.map(texts.add).map(texts.get)).toEqual(given);
});

it('gives back every field of its rows', () => {
  const review = { id: 'a', resource: 'inn', rating: 4.5, date: '2024-03-01T10:00Z' };
  const quote = { text: 'Too small.', start: 90_000, end: 90_010, mention: { start: 90_004, end: 90_009 } };
  const opinions = [
    { aspect: 'bed', polarity: -0.123456, ...quote, phrase: 'too small', attributes: { nights: 2 }, language: 'en' },
    {
      aspect: 'room',
      polarity: -1,
      phrase: 'too small',
      reason: 'cramped',
      quoteScore: 7000,
      text: 'x',
      field: 'cons',
    },
    { aspect: 'pool', polarity: null },
  ].map((row, index) => ({ ...checkRow({ ...review, ...row }, index, [1, 5]), hasOffsets: undefined }));
  const table = new OpinionTable(packedTexts());
  table.add({ ...opinions[0], index: 0, attributes: null, language: null, opinions });
  const read = (row) => Object.fromEntries(Object.keys(opinions[0]).map((name) => [name, row[name]]));
  expect(table.rowsOf([0]).map((number) => read(table.row(number)))).toEqual(opinions);
});

it('gives each review its own attributes, though equal ones are kept once', () => {
  const attributes = { cabin: 'economy' };
  const reviews = ['Great seat.', 'Awful seat.'].map((text) => ({ text, attributes }));
  const [first, second] = extractOpinions(reviews, { aspects: ['seat'] }).opinions;
  first.attributes.cabin = 'business';
  expect(second.attributes).toEqual({ cabin: 'economy' });
});
