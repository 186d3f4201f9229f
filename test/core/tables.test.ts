import fc from 'fast-check';
import { expect, it } from 'vitest';
import { WordMap } from '../../src/core/word-map.js';

it('a word map gathers the same bits as a Map, however far it grows', () => {
  const marks = fc.array(fc.tuple(fc.string({ maxLength: 3 }), fc.nat(255)), { maxLength: 900, size: 'max' });
  fc.assert(
    fc.property(marks, (pairs) => {
      const words = new WordMap();
      const expected = new Map();
      for (const [word, bits] of pairs) {
        words.mark(word, bits);
        expected.set(word, expected.get(word) | bits);
      }
      expect(words.size).toBe(expected.size);
      expect([...expected.keys()].map((word) => words.get(word))).toEqual([...expected.values()]);
      expect(words.has('unmarked')).toBe(false);
    }),
    { seed: 1, numRuns: 20 },
  );
});

it('a word map numbers the words of a stored list', () => {
  const words = new WordMap();
  words.markAll('très bon bonne', 0, 1);
  expect(['très', 'bon', 'bonne', 'bo', 'très bon'].map((word) => words.get(word))).toEqual([
    0,
    1,
    2,
    undefined,
    undefined,
  ]);
});
