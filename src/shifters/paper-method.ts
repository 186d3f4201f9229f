import { type FoundShifter, type Observations, testEffects } from './candidates.js';
import { multiplierOf } from './kinds.js';
import { classifyResiduals } from './scores.js';
import type { ShifterCandidate, ShifterScores } from './types.js';

/** The three thresholds of Boubel et al. 2013. */
export interface PaperSettings {
  /** α1: a pattern is a candidate if its chi-square test passes at this level in either table. */
  readonly alpha1: number;
  /** α2: the level at which a residual is significant. */
  readonly alpha2: number;
  /** fs: the lowest score, out of 10, that makes a candidate a shifter. */
  readonly minScore: number;
}

/** A pattern's class and its score under the given thresholds, or `null` if it is no shifter. */
export function paperVerdict(
  { positive, negative }: Pick<ShifterCandidate, 'positive' | 'negative'>,
  bands: readonly number[],
  { alpha1, alpha2, minScore }: PaperSettings,
): { kind: keyof ShifterScores; score: number } | null {
  if (Math.min(positive.pValue, negative.pValue) >= alpha1) return null;
  const residuals = { positive: positive.residuals, negative: negative.residuals };
  const { kind, scores } = classifyResiduals(residuals, bands, alpha2);
  return kind !== null && scores[kind] >= minScore ? { kind, score: scores[kind] } : null;
}

/** The measured strength, kept on the side of 1 that the class implies. The paper's inversers include attenuators. */
function strengthWithin(kind: keyof ShifterScores, strength: number): number {
  if (kind === 'concessive') return multiplierOf(kind, strength);
  return kind === 'intensifier' ? Math.max(1, strength) : Math.min(1, strength);
}

/** The paper's method. Effects are measured too, so that a scorer can use the result, but they decide nothing. */
export function findByResiduals(observations: Observations, settings: PaperSettings): FoundShifter[] {
  return testEffects(observations).flatMap((candidate) => {
    const verdict = paperVerdict(candidate, observations.bands, settings);
    if (verdict === null) return [];
    const { kind, score } = verdict;
    return { ...candidate, kind, strength: strengthWithin(kind, candidate.effect.strength), merit: score };
  });
}
