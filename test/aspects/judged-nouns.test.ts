import { describe, expect, it } from 'vitest';
import { extractAspects } from '../../src/aspects/index.js';
import { french } from '../../src/languages/french/index.js';

const SEATS = ['The seats are great.', 'The seats are awful.'];
const judged = (noun) => [`The ${noun} is great.`, `The ${noun} is awful.`];
const aspectsIn = (texts, options = {}) =>
  extractAspects(
    texts.map((text) => ({ text })),
    options,
  );
const namesBesideSeats = (texts) =>
  aspectsIn([...SEATS, ...texts])
    .map(({ name }) => name)
    .filter((name) => name !== 'seat');

describe('a noun that is listed as empty', () => {
  it.each([
    ['range', ['Great range.', 'Awful range.']],
    ['range', ['It has a great range for the money.', 'I hate the range.']],
    ['selection', ['Excellent selection!', 'Very poor selection.']],
    ['hours', ['The hours are great.', 'The hours are awful.']],
    ['benefits', ['Great benefits.', 'The benefits are poor.']],
    ['people', ['The people are lovely.', 'Rude people.']],
    ['coworker', ['Great coworkers.', 'The coworkers were rude.']],
    ['work', ['The work is interesting.', 'The work was boring.']],
    ['world', ['The world is beautiful.', 'The world feels empty.']],
    ['work life balance', judged('work-life balance')],
    ['career opportunity', ['The career opportunities are great.', 'The career opportunities are poor.']],
  ])('is the aspect "%s" after %j', (name, texts) => {
    expect(namesBesideSeats(texts)).toEqual([name]);
  });

  it.each([
    'The thing is awful.',
    'The experience was wonderful.',
    'A great lot.',
    'They have a wonderful range of them.',
    'We waited two hours, which was awful.',
    'The first two hours were awful.',
    'Great job!',
    'An excellent choice.',
    'We had a wonderful day.',
  ])('is no aspect in "%s"', (text) => {
    expect(namesBesideSeats(Array(6).fill(text))).toEqual([]);
  });

  it('is no aspect when few of its uses describe it', () => {
    expect(namesBesideSeats([...judged('day'), ...Array(20).fill('We left the next day.')])).toEqual([]);
  });

  it('is an aspect in French too', () => {
    const texts = ['Les horaires sont bons.', 'La réputation est excellente.', 'La réputation est mauvaise.'];
    expect(aspectsIn(texts, { language: french }).map(({ name }) => name)).toContain('réputation');
  });
});

describe('a noun that looks like a verb, or comes before one that looks like a noun', () => {
  it.each([
    ['charging', ['Charging is fast.', 'Charging is slow.']],
    ['cleaning', ['Cleaning takes forever.', 'I like it, but cleaning is awful.']],
    ['pay', ['Good pay.', 'Terrible pay.']],
    ['screen', ['The screen flickers.', 'The screen flickers at night.', 'Lovely screen.']],
  ])('is discovered as "%s" in %j', (name, texts) => {
    expect(namesBesideSeats(texts)).toEqual([name]);
  });
});

describe('near-synonyms', () => {
  it.each([
    [['boot', 'trunk']],
    [['fuel consumption', 'fuel economy', 'gas mileage']],
    [['pay', 'salary']],
    [['boss', 'manager']],
    [['music', 'soundtrack']],
    [['apr', 'interest rate']],
  ])('merges %j', (terms) => {
    expect(aspectsIn(terms.flatMap(judged)).map((aspect) => aspect.terms.toSorted())).toEqual([terms]);
  });

  it('merges a doubtful term where one opinion shows its sense', () => {
    const aspects = aspectsIn([...judged('boot'), 'The trunk is awful.', 'We opened the trunk.']);
    expect(aspects.map(({ terms }) => terms)).toEqual([['boot', 'trunk']]);
  });

  it('keeps the boots of a shoe shop apart from the trunk of a car', () => {
    const reviews = [
      ...judged('trunk').map((text) => ({ text, resource: 'estate' })),
      ...judged('boot').map((text) => ({ text, resource: 'walking gear' })),
    ];
    expect(
      extractAspects(reviews)
        .map(({ terms }) => terms)
        .sort(),
    ).toEqual([['boot'], ['trunk']]);
  });

  it('does not make an aspect of a listed word that only stands by', () => {
    const texts = [...Array(12).fill('I wear it with boots.'), ...Array(2).fill('Nice boots.')];
    expect(namesBesideSeats(texts)).toEqual([]);
  });
});
