import type { Change, Counts, TimelineStep } from '../dispersion/types.js';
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

/** Up to three quotes from each side: the best for each of its commonest reasons, and then the best of the rest. */
export interface Evidence {
  /** From those in favour. */
  positive: Quote[];
  /** From those against. */
  negative: Quote[];
}

/** The side of those in favour, or of those against. */
export type TakenSide = 'positive' | 'negative';

/** One thing that several reviewers say, in whatever wording. */
export interface Reason {
  /** Its commonest wording. */
  phrase: string;
  /** How many reviews say it. */
  count: number;
  /** The `reason` of their rows. */
  key: string;
}

/** What each side says, commonest first. */
export interface Reasons {
  /** Why those in favour are. */
  positive: Reason[];
  /** Why those against are. */
  negative: Reason[];
}

/** Those who make one of two opposite complaints. */
export interface Camp extends Reason {
  /** Up to three of their quotes, best first. */
  evidence: Quote[];
}

/** Reviewers who share a value of an attribute, and lean to one side more than the others do. */
export interface Segment {
  /** The attribute's name. */
  attribute: string;
  /** Its value, or the name of a band of numbers, such as `18 to 29`. */
  value: string | number | boolean;
  /** For a band, its lowest and its highest number. */
  range?: [lowest: number, highest: number];
  /** The side that they take more often than the others. It need not be their majority's. */
  side: TakenSide;
  /** Their opinions on the aspect. */
  counts: Counts;
  /** Those of the reviewers with another value. */
  others: Counts;
  /** The lowest false discovery rate, among the resource's tests, at which the lean is significant. */
  qValue: number;
  /** Whether they lean that way as much on everything else, so that this aspect is not what sets them apart. */
  general: boolean;
}

/** A shift in time in what reviewers agree on: in their side, or in how many of them speak up. */
export interface AgreementChange extends Change {
  /**
   * Present when the shift is in how many speak up: the share of the resource's reviews that take the agreed side,
   * before `date` and from then on. The mean polarities are then over those same reviews, with silence as 0.
   */
  share?: { before: number; after: number };
}

/** What a report shows of the opinions behind any finding. */
export interface Explanation {
  /** Up to three quotes from each side. */
  evidence: Evidence;
  /** What each side says. */
  reasons: Reasons;
  /** The opinions over time, where they have dates. */
  timeline?: TimelineStep[];
}
