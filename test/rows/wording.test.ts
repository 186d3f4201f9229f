import { describe, expect, it } from 'vitest';
import { english } from '../../src/languages/english/index.js';
import { french } from '../../src/languages/french/index.js';
import { italian } from '../../src/languages/italian/index.js';
import { portuguese } from '../../src/languages/portuguese/index.js';
import { spanish } from '../../src/languages/spanish/index.js';
import { wordingOf } from '../../src/rows/wording.js';
import { tokensWithin } from '../../src/text/passage.js';
import { Reader } from '../../src/text/reader.js';

/** The wording of the opinion in [brackets], or of a mention in {braces} whose opinion is not known. */
function read(marked, polarity, language = english) {
  const reader = new Reader(language);
  const passage = reader.tokenize(marked.replace(/[[\]{}]/g, ''));
  const span = tokensWithin(passage, marked.search(/[[{]/), marked.search(/[\]}]/) - 1);
  const mention = { ...span, passage, aspect: 'quality', opinion: marked.includes('[') ? span : undefined };
  return wordingOf(reader, mention, passage, polarity);
}

describe('the reason of a complaint', () => {
  it.each([
    ['small', 'large', ['It [runs small]', 'A [bit too tight]', '[Not big enough]', 'I had to [size up]']],
    ['large', 'small', ['It [runs large]', '[Baggy]', 'I wish it was [smaller]', "Wish it wasn't [so huge]"]],
    ['short', 'long', ['[Too short]', 'I wish the cord was [a bit longer]', '[Shorter than expected]']],
    ['cold', 'hot', ['The soup was [lukewarm]', 'There was [no hot water]']],
    ['fast', 'slow', ['He talks [too fast]']],
    ['expensive', null, ['[Overpriced]', '[Not cheap]', '[Pretty pricey]']],
    ['poorly made', null, ['It [feels cheap]', '[Not sturdy]']],
    ['does not connect', null, ["It [won't connect]", '[Never connects]', '[Unable to connect]']],
    ['not print', 'print', ["[Doesn't print well]", "It [doesn't print]", '[Not printing]']],
    ['starchy', 'not starchy', ['[Too starchy]']],
    ['high', null, ['[High turnover]']],
    ['general', null, ['[Terrible]', '[Not good]', 'A [big problem]', '[Poor quality]']],
  ])('is %s, with the opposite %s', (reason, opposite, texts) => {
    for (const text of texts) expect(read(text, -1), text).toMatchObject({ reason, opposite });
  });

  it('names an opposite only where it is plainly a complaint', () => {
    const texts = ['It was [large]', 'It was [too large]', 'It [runs large]', 'I wish it was [smaller]'];
    expect(texts.map((text) => read(text, -0.4).opposite)).toEqual([null, 'small', 'small', 'small']);
    expect([read('[Not too large]', -1).reason, read('[No noise]', -0.4).reason]).toEqual([null, null]);
  });

  it.each([
    ['Spanish', spanish, ['[Demasiado caros]', '[Muy pequeñas]', '[No funciona]']],
    ['Italian', italian, ['[Troppo cara]', '[Piccolissima]', '[Non funziona]']],
    ['Portuguese', portuguese, ['[Muito caro]', '[Apertadas]', '[Nao funciona]']],
  ])('has the same key in %s', (_, language, texts) => {
    expect(texts.map((text) => read(text, -1, language).reason)).toEqual(['expensive', 'small', 'not work']);
  });

  it('has the same key in French', () => {
    const reasons = [
      '[Taille trop petite]',
      '[Pas assez grande]',
      '[Un peu chères]',
      'Ça [marche pas]',
      '[Très mauvaise]',
    ];
    expect(reasons.map((text) => read(text, -1, french).reason)).toEqual([
      'small',
      'small',
      'expensive',
      'not work',
      'general',
    ]);
  });
});

describe('the reason of praise', () => {
  it.each([
    ['affordable', ['[Cheap]', '[Not expensive]']],
    ['helpful', ["[Couldn't be more helpful]"]],
    ['beautiful', ['[So pretty]']],
    ['fast', ['[Pretty quick]', '[Never slow]']],
    ['not small', ['[Not too tight]']],
    ['general', ['[Great]', '[No problems]']],
  ])('is %s, with no opposite', (reason, texts) => {
    for (const text of texts) expect(read(text, 1), text).toMatchObject({ reason, opposite: null });
  });

  it("is the aspect's own word where that is the opinion", () => {
    const reader = new Reader(english);
    const passage = reader.tokenize('Very comfortable on long flights');
    const opinion = tokensWithin(passage, 0, 24);
    const mention = { ...tokensWithin(passage, 5, 16), passage, aspect: 'comfort', opinion };
    expect(wordingOf(reader, mention, passage, 0.9).reason).toBe('comfortable');
  });

  it('is not a word that only looks like a listed one', () => {
    expect(['[Great room]', '[Good price]', '[Fine cars]'].map((text) => read(text, 1).reason)).toEqual([
      'room',
      'pric',
      'car',
    ]);
  });
});

describe('a phrase', () => {
  it.each([
    ["It WON'T [connect] at all", "won't connect"],
    ['[Runs <b>small</b> here]', 'runs small here'],
    ['[Quite honestly the thing we got was too small for any of our kids]', 'too small'],
    ['There was [no boarding] pass', 'no boarding pass'],
    ['The {sleeves} are too long, but cute', 'too long'],
  ])('of %s is the few words that say it', (text, phrase) => {
    expect(read(text, -1).phrase).toBe(phrase);
  });

  it('is missing where nothing gives a reason for the side', () => {
    const none = { phrase: null, reason: null, opposite: null };
    expect([read('[Small]', 0.1), read('[Spotless]', -1), read('The {zip} wobbles', -1)]).toEqual([none, none, none]);
  });

  it('is its own reason in a language with no word lists', () => {
    expect(read('[Za mały]', -1, { code: 'pl', name: 'Polish' })).toMatchObject({
      phrase: 'za mały',
      reason: 'za mały',
    });
  });
});
