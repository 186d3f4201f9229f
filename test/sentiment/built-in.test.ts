import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sideOf } from '../../src/core/polarity.js';
import { aspectPolarity, english } from '../../src/index.js';
import { french } from '../../src/languages/french/index.js';
import { builtInPolarity } from '../../src/sentiment/built-in.js';
import { checkProvider } from '../../src/sentiment/index.js';
import { passageModelOf } from '../../src/sentiment/passage-provider.js';
import { lexiconOf } from '../../src/text/lexicon.js';
import { Reader } from '../../src/text/reader.js';
import { scoreMarked } from './marked.js';
import { FRENCH_KINDS, OTHER_KINDS, OTHER_WORDINGS } from './wordings.js';

const SIDES = { '+': 'positive', '-': 'negative', '=': 'neutral' };
const CASES = readFileSync(new URL('polarity-cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** The weak spots that docs/models.md lists. */
const KNOWN_MISREADINGS = [
  '-The app is much better than the [website].',
  '+The [crashes] have been fixed since Tuesday.',
  '-food was great [service] was awful view was nice',
];

const isWeak = ({ kind }) => kind === 'neutral-fact' || kind === 'absent-defect';

function sideIn(text, aspect) {
  const start = text.toLowerCase().indexOf(aspect);
  return sideOf(aspectPolarity(text, { start, end: start + aspect.length }));
}

function misread(wordings, language = english) {
  const provider = builtInPolarity(language);
  return wordings.filter(
    (text) =>
      !KNOWN_MISREADINGS.includes(text) && sideOf(scoreMarked(provider, text.slice(1), language)) !== SIDES[text[0]],
  );
}

describe('the English model', () => {
  it.fails.each(CASES.filter(isWeak))('still misreads the case of $kind', ({ text, aspect, expected }) => {
    expect(sideIn(text, aspect)).toBe(expected);
  });

  it.each(CASES.filter((one) => !isWeak(one)))('reads the case of $kind', ({ text, aspect, expected }) => {
    expect(sideIn(text, aspect)).toBe(expected);
  });

  it.each(Object.entries(OTHER_WORDINGS))('reads other wordings of %s', (_, wordings) => {
    expect(misread(wordings)).toEqual([]);
  });

  it.each(Object.entries(OTHER_KINDS))('reads %s', (_, wordings) => {
    expect(misread(wordings)).toEqual([]);
  });

  it('is not swayed by the mood of the sentences around', () => {
    const alone = scoreMarked(builtInPolarity(english), 'The [towels] were a little thin.');
    const text = 'We loved every minute of our stay. The [towels] were a little thin. The best hotel that I know!';
    expect(scoreMarked(builtInPolarity(english), text)).toBe(alone);
  });
});

describe('the French model', () => {
  it.each(Object.entries(FRENCH_KINDS))('reads %s', (_, wordings) => {
    expect(misread(wordings, french)).toEqual([]);
  });
});

describe('a built-in model', () => {
  it.each([english, french])('keeps the contract in $name', async (language) => {
    expect((await checkProvider(builtInPolarity(language))).problems).toEqual([]);
  });

  it('scores a mention the same whatever it or another scorer read before', () => {
    const pieces = fc.constantFrom('good ', 'not ', 'room ', 'It ', '. ', ', ', "' ", '!\n', 'awful ', '😡', 'zzq ');
    const texts = fc.string({ unit: pieces, minLength: 1, maxLength: 30 });
    const { bind } = passageModelOf(builtInPolarity(english));
    const property = fc.property(texts, texts, fc.array(fc.nat(), { maxLength: 12 }), (text, otherText, places) => {
      const reader = new Reader(english);
      const [passage, other] = [reader.read(text), reader.read(otherText)];
      const [score, otherScore] = [bind(reader), bind(reader)];
      const tokens = places.map((place) => passage.from + (place % (passage.to - passage.from)));
      const inTurn = tokens.map((token, turn) => {
        if (turn % 4 === 3) otherScore(other, other.from, other.to);
        return score(passage, token, token + 1);
      });
      expect(inTurn).toEqual(tokens.map((token) => bind(reader)(passage, token, token + 1)));
      expect(inTurn.every((value) => Math.abs(value) <= 1)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('reads text with no sentence ends, and words of many pieces', () => {
    const text = `${'a-very-long-and-winding-run-of-it '.repeat(2000)}[room] ${'it goes on '.repeat(2000)}`;
    expect(Math.abs(scoreMarked(builtInPolarity(english), text))).toBeLessThanOrEqual(1);
  });

  it('is asked for by name in a language that has none', () => {
    expect(() => builtInPolarity({ code: 'es', name: 'Spanish' })).toThrow(/Spanish has no built-in.*fitPolarity/);
  });
});

describe('the opinion words of a language', () => {
  it.each([
    [english, 'excellent comfortable', 'dirty awful', 'not no very extremely the room price staff'],
    [french, 'délicieux agréable', 'mauvais déçu', 'pas aucun très trop le prix chambre service'],
  ])('are polar, with no shifters, function words or aspects', (language, good, bad, others) => {
    const signs = (words) => new Set(words.split(' ').map((word) => Math.sign(lexiconOf(language).get(word) ?? 0)));
    expect([good, bad, others].map(signs)).toEqual([new Set([1]), new Set([-1]), new Set([0])]);
  });
});
