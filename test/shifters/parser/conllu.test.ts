import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ContradictionError } from '../../../src/core/error.js';
import { mineShifters, reviewsFromConllu } from '../../../src/shifters/index.js';
import { conlluSentences } from '../../../src/shifters/parser/conllu.js';
import { Tag } from '../../../src/text/tags.js';
import { conlluOf, inventReviews, LEXICON } from '../invented.js';

const read = (text) => [...conlluSentences(text, 'the test')];
const SENTENCE = conlluOf('very/ADV/2/advmod:emph good/ADJ/0/root');

describe('reading CoNLL-U', () => {
  it('reads words, comments and contractions, past a BOM, CRLF and empty nodes', () => {
    const lines = conlluOf('de/ADP/3/case le/DET/3/det pain/NOUN/0/root').trim().split('\n');
    const blank = (id, form) => [id, form, ...'________'].join('\t');
    const text = ['\uFEFF# text = du pain = bread', blank('1-2', 'du'), ...lines, blank('3.1', 'x')].join('\r\n');
    const [{ comments, words, contractions }] = read(text);
    expect(comments.get('text')).toBe('du pain = bread');
    expect(contractions).toEqual([{ form: 'du', from: 0, to: 2 }]);
    expect(words.map(({ form, head }) => `${form}>${head}`)).toEqual(['de>2', 'le>2', 'pain>-1']);
  });

  it("drops a relation's subtype", () => {
    expect(read(SENTENCE)[0].words[0]).toMatchObject({ tag: Tag.ADV, relation: 'advmod' });
  });

  it.each([
    [SENTENCE.replaceAll('\t', ' '), /Line 4 of the test has 1 columns/],
    [SENTENCE + SENTENCE, /Line 6 of the test has the ID "1" where 3 is due/],
    [SENTENCE.replace('ADJ', 'JJ'), /Line 5 of the test has the UPOS "JJ"/],
    [conlluOf('good/ADJ/_/root'), /the HEAD "_"/],
    [conlluOf('good/ADJ/7/root'), /the HEAD 7/],
    [conlluOf('good/ADJ/1/root'), /the HEAD 1/],
    [conlluOf('good/ADJ/0/_'), /the DEPREL "_"/],
  ])('names the line and the fault: %#', (text, message) => {
    expect(() => read(`${SENTENCE}\n${text}`)).toThrow(message);
  });

  it('mines damaged parses or refuses them with its own error', () => {
    const valid = `# rating = 5\n${conlluOf('not/PART/3/advmod very/ADV/3/advmod good/ADJ/0/root but/CCONJ/5/cc bad/ADJ/3/conj')}`;
    const pieces = fc.oneof(fc.constantFrom(...'\t\n#=-._0123459', '', '__proto__', '9'.repeat(30)), fc.string());
    const edits = fc.array(fc.tuple(fc.nat(valid.length), fc.nat(2), pieces), { maxLength: 4 });
    const property = fc.property(edits, fc.constantFrom('effect', 'paper'), (changes, method) => {
      const damaged = changes.reduce(
        (text, [at, cut, piece]) => text.slice(0, at) + piece + text.slice(at + cut),
        valid,
      );
      try {
        const reviews = [...reviewsFromConllu(damaged), { rating: 1, conllu: conlluOf('bad/ADJ/0/root') }];
        const result = mineShifters(reviews, { method, lexicon: LEXICON, minCount: 1, candidates: true });
        expect(JSON.stringify([result.shifters, result.candidates])).not.toContain('null,');
      } catch (error) {
        expect(error).toBeInstanceOf(ContradictionError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('reviewsFromConllu', () => {
  const outline = (text) => reviewsFromConllu(text).map(({ id, rating, conllu }) => [id, rating, read(conllu).length]);

  it('begins a review at each newdoc, even if every sentence repeats the rating', () => {
    const rated = `# rating = 5\n${SENTENCE}\n`;
    expect(outline(`# newdoc id = a\n${rated}${rated}# newdoc id = b\n${SENTENCE}`)).toEqual([
      ['a', '5', 2],
      ['b', null, 1],
    ]);
  });

  it('keeps a review whole under a newdoc that has no id', () => {
    const rated = `# rating = 5\n${SENTENCE}\n`;
    expect(outline(`# newdoc\n${rated}${rated}# newdoc\n${rated}`)).toEqual([
      [null, '5', 2],
      [null, '5', 1],
    ]);
  });

  it('takes words with no tag, and white space, as words of no class', () => {
    const [{ words }] = read('1\tGood\tgood\t_\t_\t_\t0\troot\t_\t_\n2\t \t \tSPACE\t_SP\t_\t1\tdep\t_\t_\n');
    expect(words.map(({ tag }) => tag)).toEqual([Tag.X, Tag.X]);
  });

  it('begins one at each rating where there is no newdoc', () => {
    expect(outline(`# rating = 5\n${SENTENCE}\n${SENTENCE}\n# rating = 5\n${SENTENCE}`)).toEqual([
      [null, '5', 2],
      [null, '5', 1],
    ]);
  });

  it('lets a language with no parser be mined', () => {
    const file = inventReviews(1500, { multipliers: { '': 1, ne: -1 } }).map(({ rating, modifier, word }) => {
      const words = modifier ? `ne/PART/2/advmod ${word}/ADJ/0/root` : `${word}/ADJ/0/root`;
      return `# rating = ${rating}\n${conlluOf(words)}`;
    });
    const language = { code: 'eo', name: 'Esperanto' };
    const { shifters } = mineShifters(reviewsFromConllu(file.join('\n')), { language, lexicon: LEXICON });
    expect(shifters).toMatchObject([{ word: 'ne', kind: 'inverser' }]);
  });

  it('has mining name the review whose parse is at fault', () => {
    const good = { rating: 1, conllu: SENTENCE };
    expect(() => mineShifters([good, { rating: 5, conllu: 'good' }])).toThrow(/Line 1 of the conllu of review 1/);
    expect(() => mineShifters([good, { rating: 5, conllu: 7 }])).toThrow(/Review 1 has conllu 7/);
    const long = conlluOf(Array(2001).fill('good/ADJ/0/root').join(' '));
    expect(() => mineShifters([good, { rating: 5, conllu: long }])).toThrow(/2001 words, past the limit/);
  });
});
