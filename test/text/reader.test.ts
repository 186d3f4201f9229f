import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { english } from '../../src/languages/english/index.js';
import { french } from '../../src/languages/french/index.js';
import { nounLemma } from '../../src/text/lemmas.js';
import { MAX_SENTENCE_TOKENS, SENTENCE_START } from '../../src/text/passage.js';
import { Reader } from '../../src/text/reader.js';

function sentencesOf(text, language = english, analyzer = undefined) {
  const reader = new Reader(language, analyzer);
  const passage = reader.read(text);
  const sentences = [];
  for (let index = passage.from; index < passage.to; index++) {
    if (passage.tokens.flags[index] & SENTENCE_START) sentences.push([]);
    sentences.at(-1).push(reader.token(passage, index));
  }
  return sentences;
}

const words = (text, language) =>
  sentencesOf(text, language)
    .map((sentence) => sentence.map(({ word }) => word).join(' '))
    .join(' | ');

describe('tokens and sentences', () => {
  it.each([
    ['It isn’t GOOD', "it is n't good"],
    ["dont, can't, won't, cannot, he'll", "do n't , can n't , will n't , can not , he 'll"],
    ['Wonderful.Bed was awful!!!really', 'wonderful . | bed was awful ! | really'],
    ['the zipper...broken… Again', 'the zipper ... broken ... | again'],
    ['Dr. Who paid $3.50, e.g. at 9:30 on shop.com', 'dr . who paid $ 3.50 , e . g . at 9:30 on shop . com'],
    ['see https://a.org/x?y=1. Fine', 'see https . | fine'],
    ['wi-fi at check-in, well-made', 'wi-fi at check-in , well - made'],
    ['keyboard😡😡 ❤️ 👍🏽', 'keyboard 😡 😡 ❤ 👍'],
    ['None. :-( Sad', 'none . :( | sad'],
    ['"Great." Then (fine.) Done', '" great . " | then ( fine . ) | done'],
    ['pros: size\r\ncons: price,\r\nand more', 'pros : size | cons : price , and more'],
    ['The lid of this kettle has started to\nleak', 'the lid of this kettle has started to leak'],
    ['- it boils a full litre in no time\n- it leaks', '- it boils a full litre in no time | - it leaks'],
    ['<p>So <b>good</b><br />isn&#39;t&nbsp;it &amp; caf&eacute;</p>', "so good | is n't it & café"],
    ['price <high and size> low, R&D; 1<2', 'price < high and size > low , r & d ; 1 < 2'],
    ['cafe\u0301 ＧＯＯＤ ex\u00adcellent', 'café good excellent'],
    ['constructor toString __proto__', 'constructor tostring _ proto _'],
  ])('reads %j', (text, expected) => {
    expect(words(text)).toBe(expected);
  });

  it('splits French elisions and inversions, and restores missing accents', () => {
    expect(words('L’hôtel n’était pas tres cher, dit-il aujourd’hui', french)).toBe(
      "l' hôtel n' était pas très cher , dit -il aujourd'hui",
    );
  });

  it('points into the original text through markup', () => {
    const text = '<i>Caf&eacute;</i> isn&rsquo;t';
    const slices = sentencesOf(text)[0].map(({ start, end }) => text.slice(start, end));
    expect(slices).toEqual(['Caf&eacute;', 'is', 'n&rsquo;t']);
  });

  it('cuts text with no stops into bounded sentences', () => {
    const lengths = sentencesOf('word '.repeat(2 * MAX_SENTENCE_TOKENS + 1)).map(({ length }) => length);
    expect(lengths).toEqual([MAX_SENTENCE_TOKENS, MAX_SENTENCE_TOKENS, 1]);
  });

  it('gives ordered, non-empty tokens inside any text', () => {
    const fragments = fc.constantFrom(
      ..."<&;#>'’-.:)( \n".split(''),
      '<br>',
      '&amp;',
      '&#x1F600;',
      '&fjlig;',
      "n't",
      'İ',
      'www',
      'l',
      '3',
    );
    const unit = fc.oneof(fragments, fc.string({ unit: 'binary', maxLength: 1 }), fc.constant('\ud83d'));
    fc.assert(
      fc.property(
        fc.string({ unit, maxLength: 40, size: 'max' }),
        fc.constantFrom(english, french),
        (text, language) => {
          let previousEnd = 0;
          for (const { word, start, end } of sentencesOf(text, language).flat()) {
            expect(word !== '' && start >= previousEnd && end > start && end <= text.length).toBe(true);
            previousEnd = end;
          }
        },
      ),
      { seed: 1, numRuns: 1500 },
    );
  });
});

describe('tags and lemmas', () => {
  it('tells a noun from a verb by its context, in any case', () => {
    for (const text of ['They charge a small charge', 'THEY CHARGE A SMALL CHARGE']) {
      expect(sentencesOf(text)[0].map(({ tag }) => tag)).toEqual(['PRON', 'VERB', 'DET', 'ADJ', 'NOUN']);
    }
  });

  it.each(['Battery died in a day', 'battery awful', 'Zipper broke', 'Wifi slow, bed comfy'])(
    'finds the noun that opens the clipped sentence %j',
    (text) => expect(sentencesOf(text)[0][0].tag).toBe('NOUN'),
  );

  it.each([
    [
      english,
      'courses sizes sleeves batteries cookies gas lens lenses caches hoodies valves quizzes beaches shelves children buses glass status analysis',
    ],
    [french, 'gâteaux chevaux prix repas délais jeux'],
  ])('folds plurals', (language, plurals) => {
    expect(
      plurals
        .split(' ')
        .map((word) => nounLemma(language, word))
        .join(' '),
    ).toBe(
      language === english
        ? 'course size sleeve battery cookie gas lens lens cache hoodie valve quiz beach shelf child bus glass status analysis'
        : 'gâteau cheval prix repas délai jeu',
    );
  });
});

describe("a user's analyzer", () => {
  const using = (sentences) => sentencesOf('Geese fly', english, { name: 'mine', analyze: () => sentences });

  it('supplies the tokens, tags and lemmas', () => {
    expect(
      using([[{ start: 0, end: 5, tag: 'NOUN', lemma: 'Bird' }], [{ start: 6, end: 9, tag: 'ADJ' }]]),
    ).toMatchObject([[{ word: 'geese', lemma: 'bird', tag: 'NOUN' }], [{ word: 'fly', tag: 'ADJ' }]]);
  });

  it.each([
    [null, /analyzer "mine" returned null/],
    [[[{ start: 0, end: 99, tag: 'NOUN' }]], /a token from 0 to 99/],
    [[[{ start: 0, end: 5, tag: 'NN' }]], /the tag "NN"/],
  ])('is named when it returns %j', (sentences, message) => {
    expect(() => using(sentences)).toThrow(message);
  });
});
