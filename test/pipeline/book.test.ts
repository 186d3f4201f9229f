import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Book } from '../../src/pipeline/book.js';
import { QUICK } from './helpers.js';

function enter(book, { text, quality, polarity = 1, id = null }) {
  book.addReview({ index: book.size, id, resource: '', rating: null, time: null });
  book.addOpinion(0, polarity);
  const shortlist = book.shortlistFor(0, polarity);
  if (quality < book.barOf(shortlist)) return;
  book.addQuote(shortlist, { field: 'text', source: text, start: 0, end: text.length, polarity, quality });
}

const textsOf = (quotes) => quotes.map(({ text }) => text);

it('keeps only the three best distinct quotes of each side, as a sort of them all would find', () => {
  const remark = fc.record({
    text: fc.constantFrom(...'abcdefg'),
    quality: fc.integer({ min: 0, max: 5 }).map((fifths) => fifths / 5),
    polarity: fc.constantFrom(1, -1),
  });
  fc.assert(
    fc.property(fc.array(remark, { maxLength: 40, size: 'max' }), (remarks) => {
      const book = new Book({ copiesQuotes: true });
      for (const one of remarks) enter(book, one);
      const ranked = remarks.toSorted((a, b) => b.quality - a.quality || a.text.localeCompare(b.text));
      const best = (sign) => [...new Set(textsOf(ranked.filter(({ polarity }) => polarity === sign)))].slice(0, 3);
      const { positive, negative } = book.evidenceOf([...remarks.keys()]);
      expect([textsOf(positive), textsOf(negative)]).toEqual([best(1), best(-1)]);
      expect(book.quotes.size).toBe(positive.length + negative.length);
    }),
    QUICK,
  );
});

it('keeps a quote whose twin may yet be withdrawn, however long the stream', () => {
  const book = new Book({ copiesQuotes: true, mayWithdraw: true });
  for (let filler = 0; filler < 201_000; filler++) enter(book, { text: `${filler}`, quality: 0.1 });
  for (const id of ['a', 'b']) enter(book, { text: 'best', quality: 0.9, id });
  expect(textsOf(book.evidenceOf([book.size - 1]).positive)).toEqual(['best']);
  expect(book.quotes.size).toBeLessThan(200_010);
});
