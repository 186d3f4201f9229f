import { mean } from 'simple-statistics';
import { pearson } from '../../src/evaluation/index.js';
import { groupBy } from '../../src/core/groups.js';
import type { Finder, Pair, Place } from './aspect-stars.js';

export type PairScore = (pair: Pair) => number;

export const starsAlone: PairScore = ({ starSpread }) => starSpread;
export const truthOf: PairScore = ({ truth }) => truth;

/** A pair that the report lacks scores 0. */
export function intensityIn(find: Finder): PairScore {
  return (pair) => find(pair)?.intensity ?? 0;
}

/** A score that never varies tells nothing, and so correlates 0. */
function correlation(pairs: readonly Pair[], first: PairScore, second: PairScore): number {
  const columns = [pairs.map(first), pairs.map(second)];
  return columns.some((column) => new Set(column).size < 2) ? 0 : pearson(columns[0], columns[1]);
}

export function agreement(pairs: readonly Pair[], score: PairScore): number {
  return correlation(pairs, score, truthOf);
}

/** The mean, over aspects, of the correlation with the truth once the spread of overall stars is partialled out. */
export function beyondStars(pairs: readonly Pair[], score: PairScore): number {
  const partials = Array.from(groupBy(pairs, ({ aspect }) => aspect).values(), (own) => {
    const ofStars = agreement(own, starsAlone);
    const withStars = correlation(own, score, starsAlone);
    return (agreement(own, score) - withStars * ofStars) / Math.sqrt((1 - withStars ** 2) * (1 - ofStars ** 2));
  });
  return mean(partials);
}

/** The correlation with the truth after each resource's mean, and then each aspect's, is taken from both. */
export function withinResource(pairs: readonly Pair[], score: PairScore): number {
  const lessMean = (value: PairScore, by: keyof Place): PairScore => {
    const groups = groupBy(pairs, (pair) => pair[by]);
    const means = new Map(Array.from(groups, ([key, group]) => [key, mean(group.map(value))]));
    return (pair) => value(pair) - (means.get(pair[by]) ?? 0);
  };
  const residual = (value: PairScore): PairScore => lessMean(lessMean(value, 'resource'), 'aspect');
  return correlation(pairs, residual(score), residual(truthOf));
}

export function shareOf<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length / items.length;
}
