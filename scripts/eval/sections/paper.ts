import { standardDeviation } from 'simple-statistics';
import { CENTROID_METHODS } from '../../../src/dispersion/plane.js';
import {
  type AsyncOptions,
  contradictionIntensityAsync,
  rankOpinions,
  type RankOptions,
  type Report,
} from '../../../src/index.js';
import { FIVE_STARS, rescale } from '../../../src/reviews/rating.js';
import { seededRandom } from '../../support/random.js';
import type { CorpusReview } from '../../support/data.js';
import { shuffled } from '../../support/shuffle.js';
import {
  byResource,
  finderIn,
  isKeptAside,
  type Pair,
  type RatedAspects,
  termPattern,
  withoutTruth,
} from '../aspect-stars.js';
import { agreement, intensityIn, starsAlone } from '../correlations.js';
import type { Figure, Section } from '../../support/figure.js';
import { imdbNaiveBayes } from '../imdb.js';
import { loadTransformer } from '../transformer.js';

/** Nouns alone, as in the paper. */
const HOTEL_ASPECTS: RatedAspects = {
  rooms: ['room', 'rooms'],
  location: ['location'],
  service: ['service', 'staff'],
  value: ['value', 'price'],
};
const FEWEST_STARS = 30;
const FEWEST_MENTIONS = 15;

/** The transformer reads about a hundred mentions a second, so it gets this many small hotels. */
const SAMPLE_HOTELS = 30;
const SMALL_HOTEL = { fewest: 50, most: 80 };

/** For stars alone, and then for each polarity in turn. */
const LIMITS = [undefined, 0.69, 0.67, 0.82];

type Ranker = (reviews: readonly CorpusReview[], options: RankOptions) => Report | Promise<Report>;

/** Dispersion is a distance, so its truth is the standard deviation of the aspect's stars. */
function pairsByDeviation(reviews: readonly CorpusReview[]): Pair[] {
  return byResource(reviews).flatMap((group) => {
    const starSpread = standardDeviation(group.flatMap(({ rating }) => rating ?? []));
    return Object.entries(HOTEL_ASPECTS).flatMap(([aspect, terms]) => {
      const stars = group.flatMap(({ aspectRatings }) => aspectRatings?.[aspect] ?? []);
      if (stars.length < FEWEST_STARS) return [];
      const pattern = termPattern(terms);
      if (group.filter(({ text }) => pattern.test(text)).length < FEWEST_MENTIONS) return [];
      return { resource: group[0].resource, aspect, truth: standardDeviation(stars), starSpread };
    });
  });
}

function readingWith(model: Pick<AsyncOptions, 'polarity' | 'cache'>): Ranker {
  return (reviews, options) =>
    contradictionIntensityAsync(withoutTruth(reviews), { ...options, ...model, aspects: HOTEL_ASPECTS });
}

/** Stands in for the paper's human polarity: a guest who names an aspect speaks through the stars given to it. */
const guestsOwnStars: Ranker = (reviews, options) => {
  const rows = Object.entries(HOTEL_ASPECTS).flatMap(([aspect, terms]) => {
    const pattern = termPattern(terms);
    return reviews.flatMap(({ id, resource, rating, text, aspectRatings }) => {
      const stars = aspectRatings?.[aspect];
      if (stars === undefined || !pattern.test(text)) return [];
      return { id, resource, rating, aspect, polarity: rescale(stars, FIVE_STARS) };
    });
  });
  return rankOpinions(rows, options);
};

async function row(
  name: string,
  ranker: Ranker,
  reviews: readonly CorpusReview[],
  pairs: readonly Pair[],
): Promise<Figure> {
  const pearsonOf = async (options: RankOptions): Promise<number> =>
    agreement(pairs, intensityIn(finderIn(await ranker(reviews, { ...options, minLevel: 'none' }))));
  const results: Record<string, number> = {};
  for (const centroid of CENTROID_METHODS) results[centroid] = await pearsonOf({ preset: 'paper', centroid });
  const { mean, ...peers } = results;
  return { name: `  ${name}, mean centroid`, value: mean, peers };
}

async function grid(
  title: string,
  reviews: readonly CorpusReview[],
  rankers: Record<string, Ranker>,
): Promise<Figure[]> {
  const pairs = pairsByDeviation(reviews);
  const figures: Figure[] = [
    { name: `${title}, ${pairs.length} pairs: stars alone`, value: agreement(pairs, starsAlone) },
  ];
  for (const [name, ranker] of Object.entries(rankers)) figures.push(await row(name, ranker, reviews, pairs));
  return figures;
}

export const measure: Section = async (data) => {
  const hotels = data.reviews('hotels').filter(isKeptAside);
  const rankers = {
    'Naive Bayes on IMDb': readingWith({ polarity: imdbNaiveBayes(data), cache: new Map() }),
    'built-in model': readingWith({}),
    "guests' aspect stars": guestsOwnStars,
  };
  const measured = await grid('hotels kept aside', hotels, rankers);
  const figures = measured.map((figure, index) => ({ ...figure, limit: LIMITS[index] }));

  const polarity = await loadTransformer({ excerpt: 'window' });
  if (polarity === undefined) return figures;
  const small = byResource(hotels).filter(({ length }) => length >= SMALL_HOTEL.fewest && length <= SMALL_HOTEL.most);
  const sample = shuffled(small, seededRandom(1)).slice(0, SAMPLE_HOTELS).flat();
  const transformer = readingWith({ polarity, cache: new Map() });
  return [...figures, ...(await grid('sample', sample, { ...rankers, transformer }))];
};
