import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compressNumbers, expandNumbers } from '../../../../src/report/page/data/compress.js';
import { packSentences, unpackSentences } from '../../../../src/report/page/data/sentences.js';

describe('what a page stores', () => {
  it('gives back any whole numbers', () => {
    const number = fc.oneof(fc.constantFrom(0, 127, 128, 16_383, 16_384), fc.nat(2 ** 32 - 1));
    const returns = (numbers) => void expect([...expandNumbers(compressNumbers(numbers))]).toEqual(numbers);
    fc.assert(fc.property(fc.array(number), returns), { seed: 1 });
  });

  it('gives back any sentences', () => {
    const sentence = fc.oneof(fc.string(), fc.string({ unit: 'binary' }), fc.constantFrom('a  b\n', '\ud83d'));
    const returns = (sentences) => {
      const { textOf } = unpackSentences(packSentences(sentences));
      expect(sentences.map((_, index) => textOf(index))).toEqual(sentences);
    };
    fc.assert(fc.property(fc.array(sentence), returns), { seed: 1 });
  });

  it('finds each sentence with a word once', () => {
    const { withWord } = unpackSentences(packSentences(['No tea.', '', 'Coffee.', 'Tea, more tea']));
    expect(withWord((word) => /tea/i.test(word))).toEqual([0, 3]);
  });
});
