import { oneOf, type Rules } from '../core/options.js';
import { ASSESS_RULES, type AssessOptions } from '../dispersion/assess.js';
import { PERIOD_UNITS } from '../dispersion/periods.js';
import { type CentroidMethod, type Level, LEVELS, type Measure, type PeriodUnit } from '../dispersion/types.js';
import { A_RATING_SCALE, FIVE_STARS } from '../reviews/rating.js';
import type { RatingScale } from '../reviews/review.js';
import { mergeMentions } from '../rows/merge.js';
import { withOpposites } from './opposites.js';

/** How opinions become a ranking. */
export interface RankOptions {
  /** The worst and the best rating. Default `[1, 5]`. */
  readonly ratingScale?: RatingScale;
  /** How the centre of the paper's points is found. Default `'mean'`. */
  readonly centroid?: CentroidMethod;
  /** What `intensity` holds, and so what ranks. Default `'intensity'`. */
  readonly measure?: Measure;
  /** The weakest level to list. Default `'very-low'`; `'none'` lists every resource and aspect that has an opinion. */
  readonly minLevel?: Level;
  /** Measures within each period instead of over all time. Reviews with no date are then skipped. */
  readonly period?: PeriodUnit;
  /**
   * `'paper'` runs Badache et al. 2018 as written: single nouns, the five-word window, each mention a point,
   * a gate that opens when both polarities occur, and ranking by dispersion.
   */
  readonly preset?: 'default' | 'paper';
}

export const RANK_RULES: Rules<RankOptions> = {
  ...ASSESS_RULES,
  ratingScale: A_RATING_SCALE,
  minLevel: oneOf(LEVELS),
  period: oneOf(PERIOD_UNITS),
  preset: oneOf(['default', 'paper']),
};

/** The ranking options with their defaults filled in. */
export interface RankSettings extends AssessOptions {
  readonly ratingScale: RatingScale;
  readonly minLevel: Level;
  readonly period?: PeriodUnit;
  /** Makes a review's rows from its mentions. */
  readonly merge: typeof mergeMentions;
  readonly withOpposites: typeof withOpposites;
}

const PRESETS: Record<'default' | 'paper', Pick<RankSettings, 'merge' | 'measure' | 'gate' | 'withOpposites'>> = {
  default: { merge: mergeMentions, measure: 'intensity', withOpposites },
  paper: {
    merge: (mentions) => mentions,
    measure: 'dispersion',
    gate: ({ positive, negative }) => positive > 0 && negative > 0,
    withOpposites: (sides) => sides,
  },
};

export function rankSettings(options: RankOptions): RankSettings {
  const preset = PRESETS[options.preset ?? 'default'];
  const { ratingScale = FIVE_STARS, minLevel = 'very-low', measure = preset.measure, centroid, period } = options;
  return { ...preset, ratingScale, minLevel, measure, centroid, period };
}
