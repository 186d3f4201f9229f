import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { english } from '../../../src/languages/english/index.js';
import { french } from '../../../src/languages/french/index.js';
import { PARSERS } from '../../../src/languages/parsers.js';
import { Parser } from '../../../src/shifters/parser/parser.js';
import { MAX_SENTENCE_TOKENS } from '../../../src/text/passage.js';
import { Reader } from '../../../src/text/reader.js';

function parse(language, forms) {
  const reader = new Reader(language);
  const { tokens, from, to } = reader.readWords(forms.map((form) => ({ form })));
  return new Parser(PARSERS[language.code], reader.vocabulary).parse(tokens, from, to);
}

describe('the parser', () => {
  it.each([
    [english, 'The room was not very clean .', 'det>2 nsubj>6 cop>6 advmod>6 advmod>6 root>0 punct>6'],
    [english, 'We had a huge problem .', 'nsubj>2 root>0 det>5 amod>5 obj>2 punct>2'],
    [french, "Le service n' est pas rapide .", 'det>2 nsubj>6 advmod>6 cop>6 advmod>6 root>0 punct>6'],
  ])('follows Universal Dependencies: %#', (language, sentence, arcs) => {
    const forms = sentence.split(' ');
    const tree = parse(language, forms);
    expect(forms.map((_, index) => `${tree.relationOf(index + 1)}>${tree.heads[index + 1]}`).join(' ')).toBe(arcs);
  });

  it('makes one tree of any words, up to the longest sentence', () => {
    const word = fc.constantFrom(...'the room not , clean but was of zzz ( very'.split(' '));
    const sentences = fc.array(word, { minLength: 1, maxLength: MAX_SENTENCE_TOKENS, size: 'max' });
    const property = fc.property(sentences, (forms) => {
      const { heads } = parse(english, forms);
      const positions = forms.map((_, index) => index + 1);
      const ancestor = (position) => forms.reduce((at) => heads[at], position);
      expect(positions.filter((position) => heads[position] === 0)).toHaveLength(1);
      expect(positions.filter((position) => ancestor(position) !== 0)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 50, examples: [[Array(MAX_SENTENCE_TOKENS).fill('the')]] });
  });
});
