import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ContradictionError, contradictionIntensity, english } from '../../src/index.js';
import { builtInPolarity } from '../../src/sentiment/built-in.js';
import { checkProvider, fitPolarity } from '../../src/sentiment/index.js';
import { scoreMarked } from './marked.js';

const spanish = { code: 'es', name: 'Spanish' };

/** Every noun with every phrase, rated by the phrase. */
const rated = (nouns, good, bad, write) =>
  nouns.flatMap((noun) => [
    ...good.map((phrase) => ({ text: write(noun, phrase), rating: 5 })),
    ...bad.map((phrase) => ({ text: write(noun, phrase), rating: 1 })),
  ]);

const PARTS = 'frame saddle fork chain wheel tyre pedal stem brake rim hub crank seat grip spoke rack'.split(' ');
const SLANG = rated(
  PARTS,
  ['zorpy', 'very zorpy', 'great'],
  ['flimble', 'very flimble', 'awful'],
  (noun, phrase) => `The ${noun} is ${phrase}.`,
);
const NOUNS = 'comida cama piscina terraza playa ducha sopa carta vista cena sala bebida'.split(' ');
const SPANISH = rated(
  NOUNS,
  ['es buena', 'es muy buena', 'es magnífica', 'no es mala'],
  ['es mala', 'es muy mala', 'es pésima', 'no es buena'],
  (noun, phrase) => `La ${noun} ${phrase}.`,
);
const adapted = fitPolarity(SLANG);
const fromNothing = fitPolarity(SPANISH, { language: spanish });
const saved = JSON.parse(JSON.stringify(adapted));

describe('fitPolarity, with a built-in model', () => {
  it("learns a domain's words from the stars, and applies them to an aspect that it never saw", () => {
    expect(scoreMarked(adapted, 'The [helmet] is zorpy.')).toBeGreaterThan(0.2);
    expect(scoreMarked(adapted, 'The [helmet] is flimble.')).toBeLessThan(-0.2);
  });

  it('keeps what the built-in model knows', async () => {
    const text = 'Filthy [carpet], lovely view.';
    expect(scoreMarked(adapted, text)).toBeCloseTo(scoreMarked(builtInPolarity(english), text), 1);
    expect((await checkProvider(adapted)).problems).toEqual([]);
  });
});

describe('fitPolarity, in a language with no model', () => {
  const score = (text) => scoreMarked(fromNothing, text, spanish);

  it('learns the opinion words, whatever their accents', () => {
    expect(score('El [hotel] es magnifica')).toBeGreaterThan(0.2);
    expect(score('El [hotel] es pésima')).toBeLessThan(-0.2);
  });

  it('learns negation', () => {
    expect(score('La [tienda] no es buena')).toBeLessThan(-0.2);
    expect(score('La [tienda] no es mala')).toBeGreaterThan(0.2);
  });

  it('gives the nearer opinion to each aspect', () => {
    expect(score('[Tienda] magnífica, ascensor y escalera pésima')).toBeGreaterThan(0);
    expect(score('Tienda magnífica, ascensor y [escalera] pésima')).toBeLessThan(0);
  });

  it('gives null where it knows no word', () => {
    expect(score('Un [ascensor] antiguo')).toBeNull();
  });

  it('drives the main call', () => {
    const reviews = [{ text: 'La piscina es magnífica.' }, { text: 'La piscina es pésima.' }];
    const report = contradictionIntensity(reviews, { language: spanish, polarity: fromNothing, aspects: ['piscina'] });
    expect(report.contradictions[0].counts).toEqual({ positive: 1, negative: 1, neutral: 0 });
  });

  it('treats constructor and __proto__ as words', () => {
    const reviews = rated(NOUNS, ['constructor'], ['__proto__'], (noun, word) => `${noun} ${word}`);
    const stored = JSON.parse(JSON.stringify(fitPolarity(reviews, { language: spanish })));
    const loaded = fitPolarity(stored, { language: spanish });
    expect(scoreMarked(loaded, '[tienda] constructor', spanish)).toBeGreaterThan(0.2);
    expect(scoreMarked(loaded, '[tienda] __proto__', spanish)).toBeLessThan(-0.2);
  });
});

describe('the reviews given to fitPolarity', () => {
  it('give the same model in any order', () => {
    const orders = fc.shuffledSubarray(SLANG, { minLength: SLANG.length });
    fc.assert(
      fc.property(orders, (reviews) => void expect(fitPolarity(reviews).toJSON()).toEqual(saved)),
      { seed: 1, numRuns: 5 },
    );
  });

  it('give the same model in any order when they have only pros and cons', () => {
    const reviews = SPANISH.map(({ text, rating }) => ({ [rating === 5 ? 'pros' : 'cons']: text, rating }));
    const fit = (some) => fitPolarity(some, { language: spanish }).toJSON();
    expect(fit(reviews.toReversed())).toEqual(fit(reviews));
  });

  it('may use another scale', () => {
    const outOfTen = SPANISH.map((review) => ({ ...review, rating: review.rating === 5 ? 10 : 0 }));
    const model = fitPolarity(outOfTen, { language: spanish, ratingScale: [0, 10] });
    expect(scoreMarked(model, 'La [tienda] es pésima', spanish)).toBeLessThan(-0.2);
  });

  it('are counted, apart from those with no rating', () => {
    expect(fitPolarity([...SLANG, { text: 'The bell is zorpy.' }]).toJSON().reviewCount).toBe(SLANG.length);
  });

  it('must have both sides', () => {
    expect(() => fitPolarity(SLANG.filter(({ rating }) => rating === 5))).toThrow(/0 reviews rated under 3 and 48/);
    expect(() => fitPolarity([])).toThrow(expect.objectContaining({ code: 'not-enough-data' }));
  });
});

describe('a saved fit', () => {
  it('scores as the original does', () => {
    const text = 'The [bell] is very flimble.';
    expect(scoreMarked(fitPolarity(saved), text)).toBe(scoreMarked(adapted, text));
  });

  it('is refused in another language, in another format, or unparsed', () => {
    expect(() => fitPolarity(saved, { language: spanish })).toThrow(/Set the language option/);
    expect(() => fitPolarity(saved, { language: { code: 'en', name: 'English' } })).toThrow(/adapts a built-in/);
    expect(() => fitPolarity({ ...saved, format: 2 })).toThrow(/format 2/);
    expect(() => fitPolarity(JSON.stringify(saved))).toThrow(/JSON.parse/);
  });

  it('gives a clear error or a working model, however it is damaged', () => {
    const weights = fc.dictionary(fc.string({ unit: fc.constantFrom('is', ' ', '__proto__') }), fc.double());
    const damage = fc.tuple(fc.constantFrom(...Object.keys(saved)), fc.oneof(fc.jsonValue(), weights));
    const outcome = ([field, value]) => {
      try {
        return Math.abs(scoreMarked(fitPolarity({ ...saved, [field]: value }), 'The [bell] is is flimble')) <= 1;
      } catch (error) {
        return error instanceof ContradictionError;
      }
    };
    fc.assert(fc.property(damage, outcome), { seed: 1, numRuns: 300 });
  });
});
