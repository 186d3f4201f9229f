/**
 * Fits the three constants of the split to guests' aspect stars, on the hotels that are not kept aside.
 * Run it again whenever the opinion or polarity model changes.
 */
import { writeFileSync } from 'node:fs';
import { sum } from 'simple-statistics';
import { groupBy } from '../../src/core/groups.js';
import { estimateIntensity } from '../../src/dispersion/intensity.js';
import { LISTED_FROM } from '../../src/dispersion/levels.js';
import { estimateSplit, type SplitModel } from '../../src/dispersion/split.js';
import type { Point } from '../../src/dispersion/types.js';
import { extractOpinions } from '../../src/index.js';
import { FIVE_STARS, rescale } from '../../src/reviews/rating.js';
import {
  delightedGroups,
  eligiblePairs,
  isKeptAside,
  type Place,
  placeKey,
  type RatedAspects,
  reviewsOf,
  withoutTruth,
} from '../eval/aspect-stars.js';
import { agreement, beyondStars, shareOf, withinResource } from '../eval/correlations.js';
import HOTEL_TERMS from '../eval/hotel-terms.json';
import { type CorpusReview, openData } from '../support/data.js';

const PATH = 'src/dispersion/intensity.weights.json';

/** The allowance is the least at which no more than this share of delighted guests' rooms is listed. */
const FALSE_ALARMS = 0.05;

const steps = (from: number, to: number, perUnit: number): number[] =>
  Array.from({ length: Math.round((to - from) * perUnit) + 1 }, (_, step) => (from * perUnit + step) / perUnit);

const BIASES = steps(-4, 1, 2);
const RATING_SLOPES = steps(0, 5, 2);
/** At 0.5 the allowance is the whole chance that a calibrated polarity has the wrong sign. */
const MISREADINGS = steps(0.05, 0.5, 20);

/** Reads the reviews once, and looks up the points of a hotel and aspect. */
function readOpinions(reviews: readonly CorpusReview[], aspects: RatedAspects | string[]): (place: Place) => Point[] {
  const rows = extractOpinions(withoutTruth(reviews), { aspects }).opinions;
  const points = rows.map(({ resource, aspect, polarity, rating }) => {
    return { resource, aspect, polarity: polarity ?? 0, rating: rating === null ? null : rescale(rating, FIVE_STARS) };
  });
  const groups = groupBy(points, placeKey);
  return (place) => groups.get(placeKey(place)) ?? [];
}

function intensityOf(opinions: readonly Point[], model: SplitModel): number {
  return estimateIntensity(estimateSplit(opinions, model)).value;
}

const data = openData('fitting the intensity', process.argv[2]);
const hotels = data.reviews('hotels').filter((review) => !isKeptAside(review));
const pairs = eligiblePairs(hotels, Object.keys(HOTEL_TERMS));
const opinionsOf = readOpinions(reviewsOf(pairs, hotels), HOTEL_TERMS);
const delighted = delightedGroups(hotels, 'rooms');
const roomsByRun = [HOTEL_TERMS, Object.keys(HOTEL_TERMS)].map((aspects) => {
  const read = readOpinions(delighted.flat(), aspects);
  return delighted.map(([{ resource }]) => read({ resource, aspect: 'rooms' }));
});

/** With the term lists or with the names alone, whichever raises more. */
function falseAlarms(model: SplitModel): number {
  const isListed = (opinions: readonly Point[]): boolean => intensityOf(opinions, model) >= LISTED_FROM;
  return Math.max(...roomsByRun.map((rooms) => shareOf(rooms, isListed)));
}

function correlations(model: SplitModel): number[] {
  const scores = new Map(pairs.map((pair) => [pair, intensityOf(opinionsOf(pair), model)]));
  return [agreement, beyondStars, withinResource].map((correlate) => correlate(pairs, (pair) => scores.get(pair) ?? 0));
}

const [best] = BIASES.flatMap((bias) =>
  RATING_SLOPES.flatMap((ratingSlope) => {
    const candidates = MISREADINGS.map((misreading) => ({ bias, ratingSlope, misreading }));
    const model = candidates.find((candidate) => falseAlarms(candidate) <= FALSE_ALARMS);
    return model ? { model, figures: correlations(model) } : [];
  }),
).sort((first, second) => sum(second.figures) - sum(first.figures));
if (!best) throw new Error(`No allowance keeps false alarms at ${FALSE_ALARMS}. Check the polarity model.`);

writeFileSync(new URL(`../../${PATH}`, import.meta.url), `${JSON.stringify(best.model)}\n`);
const [pooled, beyond, within] = best.figures.map((figure) => figure.toFixed(3));
console.log(`Wrote ${PATH}: ${JSON.stringify(best.model)}`);
console.log(`On ${pairs.length} pairs: Pearson ${pooled}, beyond stars ${beyond}, within a hotel ${within}.`);
console.log(`False alarms in ${delighted.length} hotels: ${falseAlarms(best.model).toFixed(3)}.`);
