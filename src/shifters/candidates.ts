import { sumSimple } from 'simple-statistics';
import { chiSquareTest } from '../contingency/chi-square.js';
import { qValues } from '../contingency/false-discovery.js';
import { adjustedResiduals } from '../contingency/residuals.js';
import { twoSidedTail } from '../contingency/tail.js';
import { compareStrings } from '../core/strings.js';
import type { Baseline } from './baseline.js';
import type { UseCounts } from './counts.js';
import { type Effect, type Interference, measureEffects } from './effects.js';
import { BANDS } from './levels.js';
import type { Pattern } from './patterns.js';
import { classifyResiduals } from './scores.js';
import type { ShifterKind, ShifterProfile, ShifterScores } from './types.js';

/** A pattern that is frequent enough to test, with its rows of the paper's two tables. */
export interface Candidate {
  readonly pattern: Pattern;
  readonly positive: ShifterProfile;
  readonly negative: ShifterProfile;
  readonly scores: ShifterScores;
}

export interface TestedCandidate extends Candidate {
  readonly effect: Effect;
  readonly qValue: number;
}

/** A candidate that a method takes for a shifter. */
export interface FoundShifter extends TestedCandidate {
  readonly kind: ShifterKind;
  readonly strength: number;
  /** Higher is better. */
  readonly merit: number;
}

/** What was counted in the reviews, from which either method picks its shifters. */
export interface Observations extends UseCounts {
  readonly candidates: readonly Candidate[];
  readonly baseline: Baseline;
  /** The bands that any review falls in. */
  readonly bands: readonly number[];
}

/** Tests each frequent pattern's rows against all the others together. Their order does not depend on the reviews'. */
export function candidatesAmong(
  patterns: readonly Pattern[],
  bands: readonly number[],
  { minCount, alpha2 }: { readonly minCount: number; readonly alpha2: number },
): Candidate[] {
  const totals = Array.from({ length: 2 * BANDS }, (_, column) =>
    sumSimple(patterns.map(({ cells }) => cells[column])),
  );
  const profileOf = ({ cells }: Pattern, first: number): ShifterProfile => {
    const counts = bands.map((band) => cells[first + band]);
    const table = [counts, bands.map((band) => totals[first + band] - cells[first + band])];
    const { statistic, pValue } = chiSquareTest(table);
    return { counts, residuals: adjustedResiduals(table)[0], chiSquare: statistic, pValue };
  };
  return patterns
    .filter(({ count }) => count >= minCount)
    .sort((first, second) => compareStrings(first.name, second.name) || first.afterCount - second.afterCount)
    .map((pattern) => {
      const [positive, negative] = [profileOf(pattern, 0), profileOf(pattern, BANDS)];
      const { scores } = classifyResiduals(
        { positive: positive.residuals, negative: negative.residuals },
        bands,
        alpha2,
      );
      return { pattern, positive, negative, scores };
    });
}

/**
 * The effects of all candidates, tested as one family. `priors` say how likely each is to shift, and must owe
 * nothing to the ratings: weighting the tests by them finds more at the same false discovery rate.
 */
export function testEffects(
  { baseline, candidates }: Observations,
  priors: readonly number[] = candidates.map(() => 1),
  interference?: Interference,
): TestedCandidate[] {
  const patterns = candidates.map(({ pattern }) => pattern);
  const effects = measureEffects(baseline, patterns, interference);
  const meanPrior = sumSimple(priors) / priors.length;
  const rates = qValues(
    effects.map(({ shift, error }, index) => Math.min(1, (twoSidedTail(shift / error) * meanPrior) / priors[index])),
  );
  return candidates.map((candidate, index) => ({ ...candidate, effect: effects[index], qValue: rates[index] }));
}
