/** An opinion on the paper's plane. Both coordinates lie in [-1, 1]. */
export interface OpinionPoint {
  /** What the text says about the aspect. */
  readonly polarity: number;
  /** The review's rating, rescaled: (stars - 3) / 2 for five stars. */
  readonly rating: number;
}

/** One voice on one aspect. */
export interface Opinion {
  /** What the text says about the aspect, in [-1, 1]. */
  readonly polarity: number;
  /** The review's rating rescaled to [-1, 1], or `null` if it has none. */
  readonly rating: number | null;
  /** The review's date in milliseconds since 1970, or `null` if it has none. */
  readonly time: number | null;
}

export type Point = Pick<Opinion, 'polarity' | 'rating'>;

/** The paper's five steps, weakest first. */
export const LEVELS = ['none', 'very-low', 'low', 'strong', 'very-strong'] as const;

/** How divided reviewers are, in the paper's words. `none` is its "not contradictory". */
export type Level = (typeof LEVELS)[number];

/** How the centre of the points is found. `weighted-as-published` is for replication only. */
export type CentroidMethod = 'mean' | 'weighted' | 'weighted-as-published';

/** What ranks contradictions: a built-in measure, or a function of one aspect's opinions with a result in [0, 1]. */
export type Measure = 'intensity' | 'dispersion' | 'sentiment-variance' | ((opinions: readonly Opinion[]) => number);

/** How many opinions stand on each side. */
export interface Counts {
  /** Polarity of 0.2 or more. */
  positive: number;
  /** Polarity of -0.2 or less. */
  negative: number;
  /** In between. */
  neutral: number;
}

/** How divided one resource's reviewers are on one aspect. */
export interface Assessment {
  /** From 0 (they agree) to 1 (two equal, opposite camps). */
  intensity: number;
  /** A 90% interval for `intensity`. */
  interval: [low: number, high: number];
  /** `intensity` in words, or `none` if the minority is negligible once misreading is allowed for. */
  level: Level;
  /** The paper's figure: the mean distance of the points from `centroid`. */
  dispersion: number;
  /** The centre of the points. */
  centroid: OpinionPoint;
  /** How many opinions stand on each side. */
  counts: Counts;
}

/** Opinions that lie close together on the paper's plane. */
export interface PointCluster {
  /** Their polarity, to the nearest 0.2. */
  polarity: number;
  /** Their rating rescaled to [-1, 1], or `null` if they have none. */
  rating: number | null;
  /** How many there are. */
  count: number;
}

/** How reviews are split in time. `gaps` splits at long silences. */
export type PeriodUnit = 'month' | 'quarter' | 'year' | 'gaps';

/** A stretch of whole days, in UTC. */
export interface Period {
  /** Such as `2024-03`, `2024-Q1`, `2024` or `2024-03-02/2024-05-17`. */
  label: string;
  /** Its first day, as `YYYY-MM-DD`. */
  start: string;
  /** Its last day, as `YYYY-MM-DD`. */
  end: string;
}

/** The opinions of one month, quarter or year. Steps with no opinion are left out. */
export interface TimelineStep extends Counts {
  /** Its first day, as `YYYY-MM-DD`. */
  start: string;
  /** Its length: 1, 3, 12, or more where the dates span decades. */
  months: number;
}

/** A shift in time that explains most of a contradiction. */
export interface Change {
  /** The day of the first opinion after the shift, as `YYYY-MM-DD`. */
  date: string;
  /** The mean polarity before that day. */
  before: number;
  /** The mean polarity from that day on. */
  after: number;
}
