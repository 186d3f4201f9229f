import type { Change, PointCluster, TimelineStep } from '../dispersion/types.js';
import type { Field } from '../reviews/review.js';

/** A reviewer's own words. Offsets count UTF-16 units in the original field. */
export interface Quote {
  /** The review's `id`, or its position in the input if it has none. */
  reviewId: string | number;
  /** The field of the review that the quote comes from. */
  field: Field;
  /** That field sliced at `start` and `end`, with any markup that it holds. */
  text: string;
  /** Where the quote begins. */
  start: number;
  /** Where the quote ends. */
  end: number;
  /** Where the field speaks of the aspect. */
  mention: { start: number; end: number };
  /** The polarity of this mention. */
  polarity: number;
  /** The review's rating as given, or `null`. */
  rating: number | null;
}

/** Up to three quotes from each side, best first. */
export interface Evidence {
  /** From those in favour. */
  positive: Quote[];
  /** From those against. */
  negative: Quote[];
}

/** What a report shows of the opinions behind a finding. */
export interface Explanation {
  /** Up to three quotes from each side, best first. */
  evidence: Evidence;
  /** The opinions on the paper's polarity-rating plane, for plotting. */
  points: PointCluster[];
  /** The opinions over time, where they have dates. */
  timeline?: TimelineStep[];
  /** Present when a shift in time explains most of the disagreement. */
  change?: Change;
}
