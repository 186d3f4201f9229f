import { assess, type AssessOptions } from '../dispersion/assess.js';
import { LEVEL_CUT_OFFS, levelOf, LISTED_FROM } from '../dispersion/levels.js';
import { sided } from '../dispersion/counts.js';
import type { Assessment } from '../dispersion/types.js';
import type { OppositeRows } from '../explain/opposites.js';

/**
 * The assessment of the sides, or that of two opposite complaints where they divide reviewers more. The camps are
 * measured as if they were the sides, and that is scaled by their share of all who take a side. Other measures than
 * `intensity` keep their value.
 */
export function withOpposites(
  sides: Assessment,
  opposites: OppositeRows | undefined,
  { measure = 'intensity' }: AssessOptions,
): Assessment {
  if (opposites === undefined) return sides;
  // Both camps are displeased, so neither a rating nor a polarity says which one a reviewer is in. The words do.
  const points = opposites.flatMap((camp, index) =>
    camp.map(() => ({ polarity: index === 0 ? -1 : 1, rating: null, time: null })),
  );
  const camps = assess(points, {});
  const share = points.length / sided(sides.counts);
  const intensity = share * camps.intensity;
  if (intensity < LISTED_FROM) return sides;
  if (measure !== 'intensity') return sides.level === 'none' ? { ...sides, level: 'very-low' } : sides;
  if (intensity <= sides.intensity) return sides;
  const [low, high] = camps.interval;
  return { ...sides, intensity, interval: [share * low, share * high], level: levelOf(intensity, LEVEL_CUT_OFFS) };
}
