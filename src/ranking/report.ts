import type { Assessment, Change, Counts, Level, Period, PointCluster } from '../dispersion/types.js';
import type { AgreementChange, Camp, Explanation, Segment, TakenSide } from '../explain/types.js';
import type { RatingScale, SkippedReview } from '../reviews/review.js';

export type * from '../explain/types.js';

/** What a finding is about. */
export interface Subject {
  /** The course, product or hotel; `''` for reviews that name none. */
  resource: string;
  /** The aspect's name. */
  aspect: string;
  /** The period measured, with the `period` option. */
  period?: Period;
}

/** How divided one resource's reviewers are on one aspect, why, and in whose words. */
export interface Contradiction extends Subject, Assessment, Explanation {
  /** The mean rating of those in favour less that of those against, on the user's scale; `null` if a side has none. */
  ratingGap: number | null;
  /** The opinions on the paper's polarity-rating plane, for plotting. */
  points: PointCluster[];
  /** Present when those against contradict each other, as with "runs small" and "runs large". The larger camp is first. */
  opposites?: [Camp, Camp];
  /** Present when some reviewers' attributes go with their side. Strongest first. */
  segments?: Segment[];
  /** Present when a shift in time explains most of the disagreement. */
  change?: Change;
}

/** An aspect of one resource on which nearly all who speak take one side. */
export interface Agreement extends Subject, Explanation {
  /** The side that they take. */
  side: TakenSide;
  /** How many opinions stand on each side. */
  counts: Counts;
  /** Present when the praise or the complaint began or ended at some time. */
  change?: AgreementChange;
}

/** How contested one resource is. */
export interface ResourceSummary {
  /** The course, product or hotel. */
  resource: string;
  /** From 0 to 1. It does not grow merely with the number of reviews or aspects. */
  intensity: number;
  /** The level of its strongest contradiction. */
  level: Level;
  /** How many of its reviews were used. */
  reviews: number;
  /** The mean of their ratings on the user's scale, or `null` if none has one. */
  meanRating: number | null;
  /** The aspects that its reviewers disagree on, strongest first. */
  contested: string[];
}

/** What all reviews say about one aspect. */
export interface AspectSummary {
  /** The aspect's name. */
  name: string;
  /** The words that count as this aspect. */
  terms: string[];
  /** How many reviews name it. */
  reviews: number;
  /** How many opinions stand on each side. */
  counts: Counts;
  /** The mean of those opinions, or `null` if there are none. */
  meanPolarity: number | null;
}

/** The result of the main call. It is plain JSON. */
export interface Report {
  /** The version of this shape. */
  format: 2;
  /** The code of the language that the reviews were read in, or a list of codes if there were several. */
  language: string | string[];
  /** The scale of the ratings in quotes and resources. */
  ratingScale: RatingScale;
  /** Strongest first. */
  contradictions: Contradiction[];
  /** Most discussed first. */
  agreements: Agreement[];
  /** Most contested first. */
  resources: ResourceSummary[];
  /** Most discussed first. */
  aspects: AspectSummary[];
  /** The reviews that were left out, and why. */
  skipped: SkippedReview[];
}
