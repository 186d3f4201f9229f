import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { english } from '../../src/languages/english/index.js';
import { french } from '../../src/languages/french/index.js';
import { german } from '../../src/languages/german/index.js';
import { italian } from '../../src/languages/italian/index.js';
import { portuguese } from '../../src/languages/portuguese/index.js';
import { spanish } from '../../src/languages/spanish/index.js';
import { opinionFinder } from '../../src/opinions/find-opinions.js';
import { meanMeaning } from '../../src/opinions/names.js';
import { textOf } from '../../src/text/passage.js';
import { Reader } from '../../src/text/reader.js';

/** Each likely opinion as its side, its words and its target. */
function opinionsIn(text, language = english) {
  const reader = new Reader(language);
  const passage = reader.tokenize(text);
  const wordsOf = (range) => range && textOf(passage, range.from, range.to);
  return opinionFinder(reader)(passage)
    .filter(({ confidence }) => confidence > 0.5)
    .map((opinion) => [opinion.polarity > 0 ? '+' : '-', wordsOf(opinion), wordsOf(opinion.target)]);
}

describe('finding opinions', () => {
  it('gives each its words, its side and its target', () => {
    expect(opinionsIn('The staff were friendly but the room was dirty.')).toEqual([
      ['+', 'friendly', 'staff'],
      ['-', 'dirty', 'room'],
    ]);
  });

  it.each([
    ["It won't connect.", "won't connect"],
    ['It runs small.', 'runs small'],
    ['I think it is too expensive.', 'too expensive'],
  ])('hears one with no noun in "%s"', (text, words) => {
    expect(opinionsIn(text)).toEqual([['-', words, undefined]]);
  });

  it('finds none in plain facts, or in no text', () => {
    expect(opinionsIn('My husband and I arrived on Tuesday. I bought it for my son.')).toEqual([]);
    expect(opinionsIn('')).toEqual([]);
  });

  it.each([
    [french, 'Le personnel est aimable mais la chambre est sale.'],
    [spanish, 'El personal es amable pero la habitación estaba sucia.'],
    [german, 'Das Personal war freundlich, aber das Zimmer war schmutzig.'],
    [italian, 'Il personale è gentile ma la camera era sporca.'],
    [portuguese, 'A equipe é simpática mas o quarto estava sujo.'],
  ])('reads other languages with the same network: %#', (language, text) => {
    expect(opinionsIn(text, language).map(([side]) => side)).toEqual(['+', '-']);
  });

  it('reads a long review to its end', () => {
    const text = `${'We arrived on a Monday. '.repeat(500)}The shower was disgusting.`;
    expect(opinionsIn(text)).toEqual([['-', 'disgusting', 'shower']]);
  });

  it('gives ordered ranges inside the passage, whatever was read before', () => {
    const pieces = fc.constantFrom('good ', 'not ', 'room ', 'It ', '. ', ', ', "' ", '!\n', 'awful ', '😡', 'zzq ');
    const texts = fc.string({ unit: pieces, maxLength: 40 });
    const withVector = (opinion) => ({ ...opinion, values: meanMeaning(english, [opinion]), offset: 0 });
    const property = fc.property(texts, texts, (text, otherText) => {
      const reader = new Reader(english);
      const find = opinionFinder(reader);
      const passage = reader.tokenize(text);
      const opinions = find(passage);
      find(reader.tokenize(otherText));
      expect(find(passage).map(withVector)).toEqual(opinions.map(withVector));
      const bounds = [passage.from, ...opinions.flatMap(({ from, to }) => [from, to]), passage.to];
      expect(bounds).toEqual([...bounds].sort((first, second) => first - second));
      for (const { from, to, polarity, confidence } of opinions) {
        expect(from < to && Math.abs(polarity) <= confidence && confidence <= 1).toBe(true);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('names the remedy in a language with no model', () => {
    expect(() => opinionFinder(new Reader({ code: 'nl', name: 'Dutch' }))).toThrow(/Dutch has no built-in.*implied/);
  });
});
