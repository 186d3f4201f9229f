import { sumSimple } from 'simple-statistics';
import type { Baseline } from './baseline.js';
import { isMiddling, type LevelTotal } from './levels.js';
import type { Pattern } from './patterns.js';
import type { PolarWord } from './uses.js';

/** How much a true effect varies from one polar word to another, in standard deviations of the rating. */
const WORD_SPREAD = 0.17;
/** How much a pattern may move ratings by itself, whatever word it goes with, in the same unit. */
const OWN_SPREAD = 0.2;
/** The spread of strengths about 1, toward which an unsure estimate is drawn. */
const STRENGTH_SPREAD = 0.7;
/** A strength is a ratio, whose divisor is kept above this many standard deviations of the rating. */
const LEAST_POLARITY = 0.1;
/** The most that a yes or no can vary. */
const SHARE_VARIANCE = 0.25;

/** A pattern's effect on positive or on negative words, in levels toward the polar word's own side. */
export interface SideEffect {
  readonly shift: number;
  /** Its standard error, which is infinite if the pattern never goes with such words. */
  readonly error: number;
}

export interface Effect extends SideEffect {
  readonly strength: number;
  /** The size of the shift over an error that is wider where it rests on one side only. */
  readonly evidence: number;
  /** How much more often it occurs in middling reviews than its polar words do alone, in standard errors. */
  readonly middling: number;
  /** How many uses it rests on. */
  readonly uses: number;
  /** How many polar words it rests on, counting those with few uses as fractions. */
  readonly breadth: number;
  readonly positive: SideEffect;
  readonly negative: SideEffect;
}

/** How an earlier measurement found the patterns to interfere with each other. */
export interface Interference {
  /**
   * Above 0 for those that shift. A use counts only for those of its patterns that have its top precedence, and as
   * plain only if that is 0: "not very clean" then tells nothing about "very".
   */
  readonly precedence: ReadonlyMap<Pattern, number>;
  /** Patterns to measure only next to the polar word: further off, "not" often negates something else. */
  readonly nearOnly: ReadonlySet<Pattern>;
}

/** Weighted sums over the polar words of one side. */
class Pool {
  uses = 0;
  weight = 0;
  squaredWeights = 0;
  shift = 0;
  /** How far the same words lie from neutral without the pattern. */
  polarity = 0;
  /** The rise in the share of middling reviews. */
  middling = 0;
}

/** Some uses of one polar word: their levels, and how many of those are middling. */
interface UseTotal extends LevelTotal {
  middling: number;
}

const NO_USES: Readonly<UseTotal> = { count: 0, sum: 0, middling: 0 };

/** The multiplier that turns `polarity` into `polarity + shift`, drawn toward 1 as far as it is unsure. */
function strengthOf(shift: number, error: number, polarity: number, variance: number): number {
  const divisor = Math.max(polarity, LEAST_POLARITY * Math.sqrt(variance));
  return 1 + shift / divisor / (1 + (error / divisor / STRENGTH_SPREAD) ** 2);
}

function combine(pools: readonly Pool[], variance: number): Effect {
  const sides = pools.map(({ weight, shift }) => ({ shift: weight ? shift / weight : 0, error: weight ** -0.5 }));
  // These shares give the least error, given that a pattern's own effect cancels only as far as they are equal.
  const ownVariance = OWN_SPREAD ** 2 * variance;
  const trust = pools.map(({ weight }) => 1 / (1 / weight + 2 * ownVariance));
  const shares = trust.map((value) => value && value / sumSimple(trust));
  const pooled = (value: (pool: Pool, share: number) => number): number =>
    sumSimple(pools.map((pool, side) => pool.weight && (shares[side] * value(pool, shares[side])) / pool.weight));

  const shift = pooled((pool) => pool.shift);
  const error = Math.sqrt(pooled((_, share) => share)) || Infinity;
  const wideError = Math.sqrt(error ** 2 + (shares[0] - shares[1]) ** 2 * ownVariance);
  const middling = pooled((pool) => pool.middling) / (error * Math.sqrt(SHARE_VARIANCE / variance));
  const [positive, negative] = pools;
  const polarity = pooled((pool) => pool.polarity);
  const overall = strengthOf(shift, wideError, polarity, variance);
  // With complaints, inversers and attenuators look alike: "not slow" and "a bit slow" both come from content people.
  // Praise tells them apart, so it counts extra, unless the pattern shuns middling reviews as no attenuator does.
  const onPraise = strengthOf(sides[0].shift, sides[0].error, positive.polarity / positive.weight || 0, variance);
  return {
    shift,
    error,
    strength: overall < 1 ? Math.min(middling < 0 ? overall : 1, (overall + onPraise) / 2) : overall,
    evidence: Math.abs(shift) / wideError,
    middling,
    uses: positive.uses + negative.uses,
    breadth: (positive.weight + negative.weight) ** 2 / (positive.squaredWeights + negative.squaredWeights) || 0,
    positive: sides[0],
    negative: sides[1],
  };
}

/** The totals of a polar word's uses with each pattern, and under `'plain'` of those in which nothing shifts it. */
function totalsOf(polarWord: PolarWord, { precedence, nearOnly }: Interference): Map<Pattern | 'plain', UseTotal> {
  const totals = new Map<Pattern | 'plain', UseTotal>();
  const add = (key: Pattern | 'plain', level: number): void => {
    let total = totals.get(key);
    if (total === undefined) totals.set(key, (total = { ...NO_USES }));
    total.count++;
    total.sum += level;
    if (isMiddling(level)) total.middling++;
  };
  for (const { level, links } of polarWord.uses()) {
    const top = links.reduce((most, { pattern }) => Math.max(most, precedence.get(pattern) ?? 0), 0);
    if (top === 0) add('plain', level);
    for (const { pattern, isApart } of links) {
      if ((precedence.get(pattern) ?? 0) === top && !(isApart && nearOnly.has(pattern))) add(pattern, level);
    }
  }
  return totals;
}

/**
 * Compares the ratings of "very clean" with those of plain "clean", word by word, and pools the differences as a
 * random-effects meta-analysis, so that no single collocation decides. Positive and negative words count alike, which
 * cancels whatever a pattern does to ratings by itself.
 */
export function measureEffects(
  { polarWords, neutral, variance }: Baseline,
  patterns: readonly Pattern[],
  interference: Interference = { precedence: new Map(), nearOnly: new Set() },
): Effect[] {
  const pools = new Map(patterns.map((pattern) => [pattern, [new Pool(), new Pool()]]));
  for (const polarWord of polarWords) {
    const totals = totalsOf(polarWord, interference);
    const plain = totals.get('plain') ?? NO_USES;
    const sign = polarWord.isPositive ? 1 : -1;
    for (const [pattern, own] of totals) {
      if (pattern === 'plain') continue;
      const side = pools.get(pattern)?.[polarWord.isPositive ? 0 : 1];
      const amongPlain = interference.precedence.get(pattern) ? NO_USES : own;
      const controls = plain.count - amongPlain.count;
      if (side === undefined || controls <= 0) continue;
      const controlMean = (plain.sum - amongPlain.sum) / controls;
      const weight = 1 / (variance * (1 / own.count + 1 / controls + WORD_SPREAD ** 2));
      side.uses += own.count;
      side.weight += weight;
      side.squaredWeights += weight ** 2;
      side.shift += weight * sign * (own.sum / own.count - controlMean);
      side.middling += weight * (own.middling / own.count - (plain.middling - amongPlain.middling) / controls);
      side.polarity += weight * sign * (controlMean - neutral);
    }
  }
  return Array.from(pools.values(), (sides) => combine(sides, variance));
}
