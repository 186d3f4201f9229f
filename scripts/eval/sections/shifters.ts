import { mean } from 'simple-statistics';
import { french } from '../../../src/languages/french/index.js';
import { aspectPolarity } from '../../../src/sentiment/aspect-polarity.js';
import { lexiconPolarity, type ShifterTable } from '../../../src/sentiment/index.js';
import { type MinedShifters, mineShifters, type ShifterKind } from '../../../src/shifters/index.js';
import { seededRandom } from '../../support/random.js';
import type { CorpusReview, Data } from '../../support/data.js';
import { shuffled } from '../../support/shuffle.js';
import type { Figure, Section } from '../../support/figure.js';
import { agreementWithLists } from '../shifter-lists.js';
import { balancedAccuracy, readSpans } from '../spans.js';

const SPAN_SETS = ['semeval14-rest', 'semeval14-laptop', 'roast-coursera', 'mams', 'arts-rest'];
const FRENCH_CORPORA = ['fr-restaurants', 'fr-insurance', 'fr-shops'];
const FRENCH_WORDS: Readonly<Record<string, readonly ShifterKind[]>> = {
  pas: ['inverser'],
  aucun: ['inverser'],
  très: ['intensifier'],
  assez: ['attenuator', 'concessive'],
};
const MADE_UP_ADVERB = 'blorvishly';

function listFigures(data: Data, hotels: readonly CorpusReview[], { shifters }: MinedShifters): Figure[] {
  const ours = agreementWithLists(data, shifters);
  const papers = agreementWithLists(data, mineShifters(hotels, { method: 'paper' }).shifters);
  const figure = (name: string, key: keyof typeof ours, target: number, limit: number, digits = 2): Figure => ({
    name: `hotels, ${name}`,
    value: ours[key],
    peers: { "method: 'paper'": papers[key] },
    target,
    limit,
    digits,
  });
  return [
    figure('top 60 words that are in a published list', 'topShare', 0.66, 0.72),
    figure("words of sentimentr's list found", 'found', 40, 38, 0),
    figure('of those, share of the right kind', 'rightShare', 0.8, 0.75),
    figure("Spearman of strength with SO-CAL's weights", 'spearman', 0.75, 0.76),
  ];
}

function frenchFigures(data: Data): Figure[] {
  const corpora = FRENCH_CORPORA.map((corpus) => data.reviews(corpus));
  const [restaurants, ...others] = [...corpora, corpora.flat()].map((reviews) => {
    const { shifters } = mineShifters(reviews, { language: french });
    const hasKind = ([word, kinds]: [string, readonly ShifterKind[]]): boolean =>
      kinds.some((kind) => kind === shifters.find((shifter) => shifter.word === word)?.kind);
    return Object.entries(FRENCH_WORDS).filter(hasKind).length;
  });
  const peers = Object.fromEntries([...FRENCH_CORPORA.slice(1), 'all three'].map((name, at) => [name, others[at]]));
  const name = `${FRENCH_CORPORA[0]}, right of ${Object.keys(FRENCH_WORDS).join(', ')}`;
  return [{ name, value: restaurants, target: 4, limit: 4, peers, digits: 0 }];
}

function controlFigures(reviews: readonly CorpusReview[]): Figure[] {
  const renamed = reviews.map((review) => ({
    ...review,
    text: review.text.replace(/\bextremely\b/gi, MADE_UP_ADVERB),
  }));
  const madeUp = mineShifters(renamed).shifters.find(({ word }) => word === MADE_UP_ADVERB);
  const ratings = shuffled(reviews, seededRandom(1)).map(({ rating }) => rating);
  const byChance = mineShifters(reviews.map((review, index) => ({ ...review, rating: ratings[index] }))).shifters
    .length;
  return [
    { name: 'restaurants, strength of a made-up "extremely"', value: madeUp?.strength ?? 0, limit: 1.6 },
    { name: 'restaurants, shifters with shuffled ratings', value: byChance, limit: 1, lowerIsBetter: true, digits: 0 },
  ];
}

function scorerFigures(data: Data, mined: MinedShifters): Figure[] {
  const sets = SPAN_SETS.map((set) => readSpans(data, `eval/${set}.test`).filter(({ label }) => label !== 'neutral'));
  const accuracies = (shifters?: ShifterTable): number[] => {
    const polarity = lexiconPolarity(undefined, { shifters });
    return sets.map((spans) =>
      balancedAccuracy(
        spans,
        spans.map((span) => aspectPolarity(span.text, span, { polarity })),
      ),
    );
  };
  const [none, negation, withMined] = [[], undefined, mined].map(accuracies);
  const figure = (name: string, pick: (values: number[]) => number): Figure => ({
    name: `lexiconPolarity with the hotels' shifters, ${name}`,
    value: pick(withMined),
    peers: { 'no shifters': pick(none), 'negation only': pick(negation) },
    digits: 1,
  });
  return [
    ...SPAN_SETS.map((set, index) => figure(set, (values) => values[index])),
    figure('mean', mean),
    { name: 'its gain over negation only, mean', value: mean(withMined) - mean(negation), limit: 0.8 },
  ];
}

export const measure: Section = (data) => {
  const hotels = data.reviews('hotels');
  const mined = mineShifters(hotels);
  return [
    ...listFigures(data, hotels, mined),
    ...frenchFigures(data),
    ...controlFigures(data.reviews('restaurants')),
    ...scorerFigures(data, mined),
  ];
};
