import { ContradictionError } from '../core/error.js';
import type { Pattern } from './patterns.js';
import type { PolarWord } from './uses.js';

/** Negative words that are this many standard errors better rated than positive ones are no accident. */
const REVERSED_BY = 6;

/** What polar words do on their own, in levels. */
export interface Baseline {
  /** The words that are polar in these reviews: positive ones rated above `neutral`, negative ones below it. */
  readonly polarWords: readonly PolarWord[];
  /** Halfway between the mean levels of positive and of negative words. */
  readonly neutral: number;
  /** The variance of the level over all uses. */
  readonly variance: number;
}

/**
 * A lexicon is never quite right for a corpus, and a word that says nothing here cannot be shifted.
 * Uses with one of the `inversers` are passed over, or "complaints", which is mostly negated, would seem to be praise.
 */
export function baselineOf(polarWords: readonly PolarWord[], inversers: ReadonlySet<Pattern> = new Set()): Baseline {
  const [positive, negative] = [0, 1].map(() => ({ count: 0, sum: 0 }));
  let squares = 0;
  const means = polarWords.map((polarWord) => {
    let count = 0;
    let sum = 0;
    for (const { level, links } of polarWord.uses()) {
      if (links.some(({ pattern }) => inversers.has(pattern))) continue;
      count++;
      sum += level;
      squares += level ** 2;
    }
    const side = polarWord.isPositive ? positive : negative;
    side.count += count;
    side.sum += sum;
    return sum / count;
  });
  if (positive.count === 0 || negative.count === 0) {
    throw new ContradictionError(
      'not-enough-data',
      `The reviews use ${positive.count} positive and ${negative.count} negative words of the lexicon, and mining ` +
        'compares the two. Pass more reviews (some thousands), or a lexicon that has their words of both kinds.',
    );
  }

  const uses = positive.count + negative.count;
  const variance = Math.max(1, squares / uses - ((positive.sum + negative.sum) / uses) ** 2);
  const gap = positive.sum / positive.count - negative.sum / negative.count;
  if (gap < -REVERSED_BY * Math.sqrt(variance / positive.count + variance / negative.count)) {
    throw new ContradictionError(
      'invalid-input',
      'Reviews with negative words are rated higher than those with positive words. ' +
        'Make the highest rating the best one, and check the signs of the lexicon.',
    );
  }
  const neutral = positive.sum / positive.count - gap / 2;
  const isPolarHere = ({ isPositive }: PolarWord, index: number): boolean =>
    isPositive ? means[index] > neutral : means[index] < neutral;
  return { polarWords: polarWords.filter(isPolarHere), neutral, variance };
}
