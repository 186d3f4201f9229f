import { mean, median, quantile } from 'simple-statistics';
import { LEVELS } from '../../../src/dispersion/index.js';
import { shareOfSplit } from '../../../src/dispersion/split.js';
import { contradictionIntensity, type Level, type RatingScale, type Report } from '../../../src/index.js';
import { seededRandom } from '../../support/random.js';
import type { CorpusReview, Data } from '../../support/data.js';
import type { Figure, Section } from '../../support/figure.js';
import { shuffled } from '../../support/shuffle.js';
import {
  byResource,
  delightedGroups,
  eligiblePairs,
  type Finder,
  finderIn,
  isKeptAside,
  type Pair,
  type Place,
  type RatedAspects,
  reviewsOf,
  withoutTruth,
} from '../aspect-stars.js';
import {
  agreement,
  beyondStars,
  intensityIn,
  type PairScore,
  shareOf,
  starsAlone,
  truthOf,
  withinResource,
} from '../correlations.js';
import HOTEL_TERMS from '../hotel-terms.json';
import { RATED_CORPORA, type RatedCorpus, readRated } from '../rated-corpora.js';

type Aspects = RatedAspects | string[];

/** One way of asking for the hotels' aspects. Targets and limits are in the order of `CORRELATIONS`, then caught. */
interface Run {
  readonly name: string;
  readonly aspects: Aspects;
  readonly targets: readonly number[];
  readonly limits: readonly number[];
}

const HOTEL_NAMES = Object.keys(HOTEL_TERMS);
const TERMS: Run = {
  name: 'terms',
  aspects: HOTEL_TERMS,
  targets: [0.85, 0.64, 0.62, 0.92],
  limits: [0.84, 0.664, 0.627, 0.95],
};
const NAMES: Run = {
  name: 'names',
  aspects: HOTEL_NAMES,
  targets: [0.86, 0.67, 0.66, 0.92],
  limits: [0.821, 0.652, 0.61, 0.95],
};
const CORRELATIONS = { Pearson: agreement, 'beyond stars': beyondStars, 'within a resource': withinResource };

const LARGE_HOTEL = 350;
const SUBSAMPLE_SIZES = [20, 50, 100];
const SUBSAMPLES = 4;
/** With fewer, a partial correlation has no degrees of freedom. */
const FEWEST_RESOURCES = 4;

function rank(reviews: readonly CorpusReview[], aspects: Aspects = HOTEL_TERMS, ratingScale?: RatingScale): Report {
  return contradictionIntensity(withoutTruth(reviews), { aspects, ratingScale, minLevel: 'none' });
}

function shareAbove(level: Level, places: readonly Place[], find: Finder): number {
  return shareOf(places, (place) => LEVELS.indexOf(find(place)?.level ?? 'none') > LEVELS.indexOf(level));
}

/** The share of the most divided quarter that is listed. */
function caught(pairs: readonly Pair[], find: Finder): number {
  const topQuarter = quantile(pairs.map(truthOf), 0.75);
  const divided = pairs.filter(({ truth }) => truth >= topQuarter);
  return shareAbove('none', divided, find);
}

function accuracy({ name, targets, limits }: Run, pairs: readonly Pair[], find: Finder): Figure[] {
  const aside = pairs.filter(isKeptAside);
  const score = intensityIn(find);
  const dispersion: PairScore = (pair) => find(pair)?.dispersion ?? 0;
  const figures = Object.entries(CORRELATIONS).map(([figure, correlate]) => ({
    name: `${name}: ${figure}`,
    value: correlate(pairs, score),
    peers: { 'kept aside': correlate(aside, score), dispersion: correlate(pairs, dispersion) },
  }));
  const listed = { name: `${name}: caught`, value: caught(pairs, find), peers: { 'kept aside': caught(aside, find) } };
  return [...figures, listed].map((figure, at) => ({ ...figure, target: targets[at], limit: limits[at], digits: 3 }));
}

function falseAlarms({ name, aspects }: Run, hotels: readonly CorpusReview[]): Figure[] {
  const groups = delightedGroups(hotels, 'rooms');
  const find = finderIn(rank(groups.flat(), aspects));
  const rooms = groups.map(([{ resource }]) => ({ resource, aspect: 'rooms' }));
  const figure = (level: Level, target: number): Figure => ({
    name: `${name}: false alarms above ${level}, ${rooms.length} hotels`,
    value: shareAbove(level, rooms, find),
    target,
    limit: target,
    lowerIsBetter: true,
    peers: { 'kept aside': shareAbove(level, rooms.filter(isKeptAside), find) },
    digits: 3,
  });
  return [figure('none', 0.1), figure('very-low', 0.02)];
}

/** What each level means in guests' own stars. */
function levels(pairs: readonly Pair[], find: Finder): Figure[] {
  return LEVELS.flatMap((level) => {
    const shares = pairs
      .filter((pair) => (find(pair)?.level ?? 'none') === level)
      .map(({ truth }) => shareOfSplit(truth));
    if (shares.length === 0) return [];
    const [lower, upper] = quantile(shares, [0.25, 0.75]);
    const peers = { 'lower quartile': lower, 'upper quartile': upper, 'share of pairs': shares.length / pairs.length };
    return { name: `${level}: median minority in aspect stars`, value: median(shares), peers };
  });
}

function withoutRatings(reviews: readonly CorpusReview[]): CorpusReview[] {
  return reviews.map((review) => ({ ...review, rating: undefined }));
}

function unrated(hotels: readonly CorpusReview[], pairs: readonly Pair[], rated: Finder): Figure[] {
  const aside = pairs.filter(isKeptAside);
  const score = intensityIn(finderIn(rank(withoutRatings(reviewsOf(aside, hotels)))));
  return [
    {
      name: 'ratings withheld (kept aside): Pearson',
      value: agreement(aside, score),
      limit: 0.72,
      peers: { 'beyond stars': beyondStars(aside, score), 'within a resource': withinResource(aside, score) },
    },
    {
      name: 'ratings withheld (kept aside): mean intensity',
      value: mean(aside.map(score)),
      peers: { 'with ratings': mean(aside.map(intensityIn(rated))), truth: mean(aside.map(truthOf)) },
    },
  ];
}

/** Random subsamples of each hotel, named `hotel/draw`. */
function subsamples(hotels: readonly CorpusReview[][], size: number): CorpusReview[] {
  const random = seededRandom(size);
  return hotels.flatMap((group) =>
    Array.from({ length: SUBSAMPLES }, (_, draw) =>
      shuffled(group, random)
        .slice(0, size)
        .map((review) => ({ ...review, resource: `${review.resource}/${draw}` })),
    ).flat(),
  );
}

/** How often a subsample's interval holds the intensity of its whole hotel. One with no sided opinion always would. */
function coverage({ contradictions }: Report, whole: Finder): number {
  const sided = contradictions.filter(({ counts }) => counts.positive + counts.negative > 0);
  return shareOf(sided, ({ resource, aspect, interval: [low, high] }) => {
    const intensity = whole({ resource: resource.split('/')[0], aspect })?.intensity ?? 0;
    return low <= intensity && intensity <= high;
  });
}

function smallSamples(hotels: readonly CorpusReview[]): Figure[] {
  const large = byResource(hotels).filter(({ length }) => length >= LARGE_HOTEL);
  const [whole, wholeUnrated] = [rank(large.flat()), rank(withoutRatings(large.flat()))];
  const meanScore = ({ resources }: Report): number => mean(resources.map(({ intensity }) => intensity));
  return SUBSAMPLE_SIZES.flatMap((size): Figure[] => {
    const reviews = subsamples(large, size);
    const report = rank(reviews);
    return [
      {
        name: `${size} reviews: 90% interval holds the whole hotel's intensity`,
        value: coverage(report, finderIn(whole)),
        limit: 0.88,
        peers: { 'ratings withheld': coverage(rank(withoutRatings(reviews)), finderIn(wholeUnrated)) },
      },
      { name: `${size} reviews: mean score of a hotel`, value: meanScore(report), peers: { whole: meanScore(whole) } },
    ];
  });
}

function changes(hotels: readonly CorpusReview[], report: Report): Figure {
  const random = seededRandom(1);
  const scrambled = byResource(hotels.filter(isKeptAside)).flatMap((group) =>
    shuffled(group, random).map(({ date }, index) => ({ ...group[index], date })),
  );
  const percentChanged = ({ contradictions }: Report): number => {
    const listed = contradictions.filter((found) => found.level !== 'none' && isKeptAside(found));
    return 100 * shareOf(listed, ({ change }) => change !== undefined);
  };
  const [value, peers] = [percentChanged(rank(scrambled)), { 'real dates': percentChanged(report) }];
  return { name: 'change raised by shuffled dates (%)', value, target: 5, limit: 2, lowerIsBetter: true, peers };
}

/** The hotels' figures for another corpus, from the names alone, as far as it has the resources for them. */
function otherCorpus(data: Data, corpus: RatedCorpus): Figure[] {
  const { file, ratingScale } = corpus;
  const reviews = readRated(data, corpus);
  const names = Object.values(corpus.names);
  const pairs = eligiblePairs(reviews, names);
  const find = finderIn(rank(reviewsOf(pairs, reviews), names, ratingScale));
  const score = intensityIn(find);
  const peers: Record<string, number> = { caught: caught(pairs, find) };
  if (pairs.length > 2) peers.Pearson = agreement(pairs, score);
  if (new Set(pairs.map(({ resource }) => resource)).size >= FEWEST_RESOURCES) {
    peers['stars alone'] = agreement(pairs, starsAlone);
    peers['beyond stars'] = beyondStars(pairs, score);
    peers['within a resource'] = withinResource(pairs, score);
  }
  const error = mean(pairs.map((pair) => Math.abs(score(pair) - pair.truth)));
  const figures: Figure[] = [{ name: `${file}: mean error, ${pairs.length} pairs`, value: error, peers }];

  const alarms = names.flatMap((aspect) =>
    delightedGroups(reviews, aspect, ratingScale?.[1]).map(
      (group) => finderIn(rank(group, names, ratingScale))({ resource: group[0].resource, aspect })?.level ?? 'none',
    ),
  );
  if (alarms.length === 0) return figures;
  const above = { 'above very-low': shareOf(alarms, (level) => level !== 'none' && level !== 'very-low') };
  const value = shareOf(alarms, (level) => level !== 'none');
  return [...figures, { name: `${file}: false alarms, ${alarms.length} pairs`, value, peers: above }];
}

export const measure: Section = (data) => {
  const allHotels = data.reviews('hotels');
  const pairs = eligiblePairs(allHotels, HOTEL_NAMES);
  const hotels = reviewsOf(pairs, allHotels);
  const report = rank(hotels);
  const find = finderIn(report);
  return [
    {
      name: `stars alone: Pearson, ${pairs.length} pairs`,
      value: agreement(pairs, starsAlone),
      peers: { 'kept aside': agreement(pairs.filter(isKeptAside), starsAlone) },
      digits: 3,
    },
    ...accuracy(TERMS, pairs, find),
    ...falseAlarms(TERMS, allHotels),
    ...accuracy(NAMES, pairs, finderIn(rank(hotels, NAMES.aspects))),
    ...falseAlarms(NAMES, allHotels),
    ...levels(pairs, find),
    ...unrated(hotels, pairs, find),
    ...smallSamples(hotels),
    changes(hotels, report),
    ...RATED_CORPORA.flatMap((corpus) => otherCorpus(data, corpus)),
  ];
};
