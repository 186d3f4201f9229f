import { describe, expect, it } from 'vitest';
import { givenAspects } from '../../src/aspects/given.js';
import { createTermFinder } from '../../src/aspects/terms.js';
import { english } from '../../src/languages/english/index.js';
import { french } from '../../src/languages/french/index.js';
import { german } from '../../src/languages/german/index.js';
import { spanish } from '../../src/languages/spanish/index.js';
import { familyFinder } from '../../src/opinions/families.js';
import { opinionAssigner } from '../../src/opinions/assign.js';
import { opinionFinder } from '../../src/opinions/find-opinions.js';
import { dot } from '../../src/opinions/linear.js';
import { commonTopics, encodeAspect, meanMeaning, wordVector } from '../../src/opinions/names.js';
import { textOf } from '../../src/text/passage.js';
import { Reader } from '../../src/text/reader.js';

/** Each mention as its aspect, its side and its words. */
function mentionsIn(text, given, language = english, namedIn = language) {
  const aspects = given.map((aspect) => (typeof aspect === 'string' ? { name: aspect } : aspect));
  const reader = new Reader(language);
  const encoded = aspects.map((aspect) => encodeAspect(new Reader(namedIn), aspect));
  const passage = reader.tokenize(text);
  const terms = createTermFinder(reader, givenAspects({ aspects }, language), [])(passage);
  const mentions = opinionAssigner(reader, encoded)(passage, opinionFinder(reader)(passage), terms);
  return mentions.map(
    ({ aspect, opinion, from, to }) =>
      `${aspects[aspect].name} ${opinion.polarity > 0 ? '+' : '-'} ${textOf(passage, from, to)}`,
  );
}

describe('matching opinions to names', () => {
  const names = ['price', 'ease of use', 'cleanliness', 'delivery'];

  it('goes by meaning', () => {
    expect(mentionsIn('It is too expensive.', names)).toEqual(['price - too expensive']);
    expect(mentionsIn('The bathroom was filthy.', names)).toEqual(['cleanliness - bathroom']);
    expect(mentionsIn('It is hard to operate.', names)).toEqual(['ease of use - hard to operate']);
  });

  it('leaves out general praise, and an opinion that fits no name', () => {
    expect(mentionsIn('I love it! Highly recommended.', names)).toEqual([]);
    expect(mentionsIn('The battery is terrible.', names)).toEqual([]);
  });

  it('gives no side to a name that only stands near an opinion', () => {
    expect(mentionsIn('My husband said that the breakfast was delicious.', ['husband'])).toEqual([]);
  });

  it("counts a user's terms, and a name that the model has no vector for", () => {
    expect(mentionsIn('The zipper is flimsy.', [{ name: 'X1', terms: ['zipper'] }])).toEqual(['X1 - zipper']);
    expect(mentionsIn('The qzxv was terrible. The pool was great.', ['qzxv'])).toEqual(['qzxv - qzxv']);
  });

  it('takes the longer of two names in the same words', () => {
    expect(mentionsIn('The sound quality is great.', ['quality', 'sound quality'])).toEqual([
      'sound quality + sound quality',
    ]);
  });

  it.each([
    [french, 'Trop cher.'],
    [spanish, 'Demasiado caro.'],
    [german, 'Zu teuer.'],
  ])('matches names in English with opinions in another language: %#', (language, text) => {
    expect(mentionsIn(text, names, language, english)).toEqual([`price - ${text.slice(0, -1)}`]);
  });

  it('takes no aspects', () => {
    expect(mentionsIn('It is too expensive.', [])).toEqual([]);
  });
});

describe("a word's family", () => {
  const familiesIn = (language, words) => {
    const reader = new Reader(language);
    const familyOf = familyFinder(reader, words);
    return (word) => familyOf(reader.vocabulary.intern(word));
  };

  it('has its other forms, and not the words that only look like it', () => {
    const familyOf = familiesIn(english, ['connection', 'cleanliness', 'bed', 'course', 'staff']);
    const words = ['connect', 'disconnects', 'clean', 'beds', 'courteous', 'stuff'];
    expect(words.map(familyOf)).toEqual([['connection'], ['connection'], ['cleanliness'], ['bed'], [], []]);
  });

  it('has a compound only if that is a kind of it', () => {
    const familyOf = familiesIn(english, ['room', 'ball']);
    expect(['bedroom', 'football'].map(familyOf)).toEqual([['room'], []]);
  });

  it('has no word that only opens a compound', () => {
    const familyOf = familiesIn(english, ['gameplay', 'comfortable']);
    expect(['game', 'games', 'comfort'].map(familyOf)).toEqual([[], [], ['comfortable']]);
  });

  it('keeps apart words that only their accents tell apart', () => {
    const familyOf = familiesIn(french, ['pâtes', 'qualité']);
    expect(['pâté', 'qualite'].map(familyOf)).toEqual([[], ['qualité']]);
  });
});

describe('vectors', () => {
  it('put translations together, and find the parts of a misspelling or a compound', () => {
    const closeness = (first, second) => dot(wordVector(...first), wordVector(...second));
    expect(closeness([english, 'room'], [german, 'zimmer'])).toBeGreaterThan(0.7);
    expect(closeness([english, 'expensive'], [german, 'zimmer'])).toBeLessThan(0.3);
    expect(closeness([english, 'uncomfortable'], [english, 'uncomfrotable'])).toBeCloseTo(1);
    expect(closeness([english, 'battery'], [german, 'kamerabatterie'])).toBeGreaterThan(0.4);
  });

  it('put an opinion nearest to its name', () => {
    const reader = new Reader(english);
    const [opinion] = opinionFinder(reader)(reader.tokenize('It is overpriced.'));
    const fit = (name) => dot(meanMeaning(english, [opinion]), encodeAspect(reader, { name }).learned);
    expect(fit('price')).toBeGreaterThan(Math.max(fit('noise'), fit('staff')));
  });
});

it('lists the common topics in each language, commonest first', () => {
  expect([english, french].map((language) => commonTopics(language)[0].name)).toEqual(['price', 'prix']);
});
