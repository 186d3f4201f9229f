import { describe, expect, it } from 'vitest';
import { shuffled } from '../../scripts/support/shuffle.js';
import { adjustedResiduals } from '../../src/contingency/index.js';
import { seededRandom } from '../../scripts/support/random.js';
import { french } from '../../src/languages/french/index.js';
import { aspectPolarity } from '../../src/sentiment/aspect-polarity.js';
import { lexiconPolarity } from '../../src/sentiment/index.js';
import { mineShifters } from '../../src/shifters/index.js';
import { conlluOf, inventReviews, LEXICON, MULTIPLIERS } from './invented.js';

const reviews = inventReviews(4000);
const mine = (input, options = {}) => mineShifters(input, { lexicon: LEXICON, ...options });
const kindsOf = ({ shifters }) => Object.fromEntries(shifters.map(({ word, kind }) => [word, kind]));
const entry = ({ shifters }, wanted) => shifters.find(({ word }) => word === wanted);
const mined = mine(reviews);
const KINDS = { not: 'inverser', very: 'intensifier', slightly: 'attenuator', 'a bit': 'attenuator' };

describe('the default method', () => {
  it('finds each modifier that moves ratings, phrases included, and nothing else', () => {
    expect(kindsOf(mined)).toEqual(KINDS);
  });

  it('recovers the multipliers that made the ratings', () => {
    for (const word of Object.keys(KINDS)) {
      expect(Math.abs(entry(mined, word).strength - MULTIPLIERS[word])).toBeLessThan(0.3);
    }
    // From 1 star above the middle to 1 below, less what the ends of the scale cut off.
    expect(entry(mined, 'not').effect).toBeCloseTo(-2, 0);
  });

  it('gives each shifter its counts by star and phrases from the reviews', () => {
    const uses = reviews.filter(({ modifier }) => modifier === 'very');
    const countsFor = (sign) =>
      [1, 2, 3, 4, 5].map((stars) => uses.filter((use) => use.rating === stars && LEXICON[use.word] === sign).length);
    const very = entry(mined, 'very');
    expect(very).toMatchObject({ pattern: 'advmod(*, very)', position: 'before', count: uses.length });
    expect([very.positive.counts, very.negative.counts]).toEqual([countsFor(1), countsFor(-1)]);
    expect(very.examples).toHaveLength(5);
    for (const phrase of very.examples) expect(uses.some(({ text }) => text.includes(phrase))).toBe(true);
  });

  it.each(['blorvishly', 'zarp'])('learns the made-up adverb %s from its ratings alone', (adverb) => {
    const renamed = reviews.map((review) => ({ ...review, text: review.text.replace('very', adverb) }));
    expect(entry(mine(renamed), adverb)).toMatchObject({ kind: 'intensifier', count: entry(mined, 'very').count });
  });

  it.each(['__proto__', 'constructor'])('takes %s in a given parse for an ordinary word', (adverb) => {
    const parsed = reviews.map(({ rating, modifier, word }) => {
      const isKept = modifier === 'very' || modifier === 'not';
      const words = isKept
        ? `${modifier.replace('very', adverb)}/ADV/2/advmod ${word}/ADJ/0/root`
        : `${word}/ADJ/0/root`;
      return { rating, conllu: conlluOf(words) };
    });
    expect(kindsOf(mine(parsed))).toEqual({ not: 'inverser', [adverb]: 'intensifier' });
  });

  it('follows the ratings, not what a word usually means', () => {
    const swapped = inventReviews(2000, { multipliers: { '': 1, very: -1, slightly: 1.7 } });
    expect(kindsOf(mine(swapped))).toEqual({ very: 'inverser', slightly: 'intensifier' });
  });

  it('leaves out a polar word that the lexicon lacks, which moves praise and blame the same way', () => {
    const sad = inventReviews(600, { multipliers: { '': 1 }, seed: 2 }).map(({ noun, word, rating }) => ({
      text: `The ${noun} was sadly ${word}.`,
      rating: Math.max(1, rating - (LEXICON[word] > 0 ? 2 : 1)),
    }));
    expect(kindsOf(mine([...reviews, ...sad]))).toEqual(KINDS);
  });

  it('is not misled by a modifier that merely prefers the strongest words', () => {
    const lexicon = { ...LEXICON, wonderful: 1, excellent: 1, perfect: 1, awful: -1, terrible: -1, horrible: -1 };
    const extremes = Object.keys(lexicon).slice(-6);
    const strong = extremes.flatMap((word) =>
      Array.from({ length: 200 }, (_, index) => ({
        text: `The room was ${index % 2 ? 'simply ' : ''}${word}.`,
        rating: 3 + 2 * lexicon[word],
      })),
    );
    expect(entry(mine([...reviews, ...strong], { lexicon }), 'simply')).toBeUndefined();
  });

  it('calls a conjunction that comes with middling ratings a concessive', () => {
    const conceded = inventReviews(600, { multipliers: { '': 1 }, seed: 3 }).map(({ noun, word, id }) => ({
      text: `Although the ${noun} was ${word}, we stayed for a week.`,
      rating: 3 + (id % 3 === 0 ? LEXICON[word] : 0),
    }));
    expect(entry(mine([...reviews, ...conceded]), 'although')).toMatchObject({ kind: 'concessive' });
  });

  it('finds phrases whose inner structure the parser gets wrong', () => {
    const hedged = inventReviews(2000, { multipliers: { '': 1, 'kind of': 0.3, 'far from': -1 } });
    expect(kindsOf(mine(hedged))).toEqual({ 'kind of': 'attenuator', 'far from': 'inverser' });
  });

  it('tests a phrase that outnumbers the single words in its ratings', () => {
    const hedged = Object.entries(LEXICON).flatMap(([word, sign]) => [
      ...Array(30).fill({ text: `It was a bit ${word}.`, rating: 3 }),
      ...Array(30).fill({ text: `It was ${word}.`, rating: 3 + 2 * sign }),
    ]);
    expect(kindsOf(mine(hedged))).toEqual({ 'a bit': 'attenuator' });
  });

  it('finds nothing when ratings have nothing to do with the text', () => {
    const ratings = shuffled(reviews, seededRandom(1));
    expect(mine(reviews.map(({ text }, index) => ({ text, rating: ratings[index].rating }))).shifters).toEqual([]);
  });

  it('reports "ne … pas" as "pas", with or without "ne" and accents', () => {
    const words = ['propre', 'bon', 'aimable', 'efficace', 'confortable', 'agréable'];
    words.push('sale', 'mauvais', 'désagréable', 'bruyant', 'lent', 'froid');
    const lexicon = Object.fromEntries(words.map((word, index) => [word, index < 6 ? 1 : -1]));
    const multipliers = { '': 1, très: 1.6, tres: 1.6, assez: 0.3, pas: -1 };
    const inFrench = inventReviews(3000, { multipliers }).map(({ id, rating, modifier, word }) => {
      const verb = modifier === 'pas' && id % 5 > 0 ? "n'est" : 'est';
      return { rating, text: `Le service ${verb} ${modifier} ${words[Object.keys(LEXICON).indexOf(word)]}.` };
    });
    const result = mineShifters(inFrench, { language: french, lexicon });
    expect(kindsOf(result)).toEqual({ pas: 'inverser', très: 'intensifier', assez: 'attenuator' });
  });
});

describe("the paper's method", () => {
  const paper = mine(reviews, { method: 'paper', candidates: true });

  it('names patterns with their parts of speech, and classes them by their residuals', () => {
    expect(entry(paper, 'not')).toMatchObject({ kind: 'inverser', pattern: 'advmod(ADJ:*, PART:not)' });
    expect(entry(paper, 'very')).toMatchObject({ kind: 'intensifier', pattern: 'advmod(ADJ:*, ADV:very)' });
  });

  it('tests each row against all the other patterns', () => {
    const all = mine(reviews, { method: 'paper', candidates: true, minCount: 1 }).candidates;
    const { counts, residuals } = entry(paper, 'not').positive;
    const others = counts.map((count, star) => all.reduce((sum, { positive }) => sum + positive.counts[star], -count));
    expect(residuals).toEqual(adjustedResiduals([counts, others])[0]);
  });

  it('keeps only patterns seen more than 20 times', () => {
    const seen = (count) => {
      const extra = Array.from({ length: count }, () => ({ text: 'The room was truly clean.', rating: 5 }));
      const { candidates } = mine([...reviews.slice(0, 300), ...extra], { method: 'paper', candidates: true });
      return candidates.some(({ word }) => word === 'truly');
    };
    expect([seen(20), seen(21)]).toEqual([false, true]);
  });

  it('obeys each of its three thresholds', () => {
    const count = (options) => mine(reviews.slice(0, 1500), { method: 'paper', ...options }).shifters.length;
    expect(count({ minScore: 2 })).toBeGreaterThan(count({}));
    expect(count({ alpha2: 1e-200 })).toBe(0);
    expect(count({ alpha1: 1e-300 })).toBe(0);
  });
});

describe.each(['effect', 'paper'])('with the method %s, the result', (method) => {
  const result = mine(reviews, { method });

  it('is the same in any order of reviews', () => {
    expect(mine(shuffled(reviews, seededRandom(2)), { method })).toEqual(result);
  });

  it('is plain JSON', () => {
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    expect(result).toMatchObject({ format: 1, language: 'en', method, ratings: [1, 2, 3, 4, 5], reviews: 4000 });
  });

  it('has the same shifters on a ten-point scale and on thumbs', () => {
    const rerated = (ratingScale, rate) =>
      mine(
        reviews.map((review) => ({ ...review, rating: rate(review) })),
        { method, ratingScale },
      );
    const tenPoint = rerated([1, 10], ({ id, rating }) => 2 * rating - (id % 2));
    const thumbs = rerated([0, 1], ({ id, rating }) => (rating === 3 ? id % 2 : Number(rating > 3)));
    expect(kindsOf(tenPoint)).toEqual(kindsOf(result));
    expect(thumbs.ratings).toEqual([0, 1]);
    expect(kindsOf(thumbs)).toMatchObject({ not: 'inverser', very: 'intensifier' });
  });
});

describe('closing the loop', () => {
  it('gives lexiconPolarity a shifter that it did not know', () => {
    const shifters = JSON.parse(JSON.stringify(mine(inventReviews(2000, { multipliers: { '': 1, hardly: -1 } }))));
    const score = (table) =>
      aspectPolarity(
        'The room was hardly clean.',
        { start: 4, end: 8 },
        { polarity: lexiconPolarity(LEXICON, { shifters: table }) },
      );
    expect([score([]), score(shifters)].map(Math.sign)).toEqual([1, -1]);
  });
});

describe('reviews that cannot be mined', () => {
  it('lists those that it skips', () => {
    const extra = [{ text: 'Clean.' }, { text: ' ', rating: 3 }, { ...reviews[0] }];
    const { skipped, reviews: used } = mine([...reviews, ...extra]);
    expect(skipped.map(({ reason }) => reason).sort()).toEqual(['duplicate-id', 'empty-text', 'no-rating']);
    expect(used).toBe(reviews.length);
  });

  it.each([
    ['no reviews', [], /None of the 0 reviews with text has a rating/],
    ['no ratings', reviews.map(({ text }) => ({ text })), /None of the 4000 reviews with text has a rating/],
    ['one rating', reviews.map(({ text }) => ({ text, rating: 5 })), /Every rated review has the rating 5/],
    ['too few reviews', reviews.slice(0, 12), /Too few reviews to test anything: in these 12/],
    ['praise only', reviews.filter(({ word }) => LEXICON[word] > 0), /positive and 0 negative words/],
  ])('says what is needed when there is %s', (_, input, message) => {
    expect(() => mine(input)).toThrow(message);
    expect(() => mine(input)).toThrow(expect.objectContaining({ code: 'not-enough-data' }));
  });

  it('notices a scale that runs the other way', () => {
    expect(() => mine(reviews.map(({ text, rating }) => ({ text, rating: 6 - rating })))).toThrow(/rated higher/);
  });

  it.each([
    [{ alpha1: 0.01 }, /no part in the method 'effect'/],
    [{ method: 'paper', falseDiscoveryRate: 0.1 }, /no part in the method 'paper'/],
    [{ alpha2: 2 }, /Option alpha2 of mineShifters is 2/],
    [{ lexicon: {} }, /no polar words/],
    [{ language: { code: 'constructor', name: 'Klingon' } }, /no parser for "Klingon"/],
  ])('rejects the options %j', (options, message) => {
    expect(() => mine(reviews, options)).toThrow(message);
  });
});
