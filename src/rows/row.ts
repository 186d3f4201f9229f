import type { Attributes, CheckedReview, Field } from '../reviews/review.js';

/** What one review says of one aspect. It is plain JSON, and all that ranking needs. */
export interface OpinionRow {
  /** The review's `id`, or its position in the input if it has none. */
  id: string | number;
  /** Whether `id` is only a position, which reviews from different calls may share. */
  idIsPosition: boolean;
  /** The course, product or hotel; `''` for a review that names none. */
  resource: string;
  /** The review's rating as given, or `null`. */
  rating: number | null;
  /** The review's date in ISO 8601 and UTC, with its time unless that is midnight; or `null`. */
  date: string | null;
  /** The review's attributes. */
  attributes: Attributes;
  /** The code of the language that the review was read in; `null` in a row of your own that gives none. */
  language: string | null;
  /** The aspect's name. */
  aspect: string;
  /** From -1 to 1, or `null` for no evidence: the mean of the review's mentions, each weighted by its size. */
  polarity: number | null;
  /** The field of the review that holds its best quote. */
  field: Field;
  /** That field sliced at `start` and `end`, with any markup that it holds. */
  text: string;
  /** Where the quote begins, in UTF-16 units. */
  start: number;
  /** Where the quote ends. */
  end: number;
  /** Where the field speaks of the aspect. */
  mention: { start: number; end: number };
  /** The polarity of that mention alone. */
  mentionPolarity: number | null;
  /** From 0 to 1: how well the quote shows the opinion. A report quotes the rows with the highest. */
  quoteScore: number;
  /** The opinion in a few of the quote's words, such as `runs small`; or `null`. */
  phrase: string | null;
  /** What the phrase means, such as `small`: rows on one side that share it give one reason. `null` if unknown. */
  reason: string | null;
  /** The `reason` that would say the contrary, such as `large`; or `null`. */
  opposite: string | null;
}

/** The `reason` of praise or blame that says no more than that, such as "great" and "terrible". */
export const GENERAL_REASON = 'general';

/** The fields of a row that say why. */
export type Wording = Pick<OpinionRow, 'phrase' | 'reason' | 'opposite'>;

export const NO_WORDING: Wording = { phrase: null, reason: null, opposite: null };

/** A row with its date in milliseconds since 1970. */
export interface CheckedRow extends Readonly<Omit<OpinionRow, 'date'>> {
  readonly time: number | null;
}

type ReviewFields = 'id' | 'idIsPosition' | 'resource' | 'rating' | 'date';
type Attributed = Pick<OpinionRow, 'attributes' | 'language'>;

/** A row less what it has from its review. Only a user's row has attributes and a language of its own. */
export type AspectOpinion = Omit<OpinionRow, ReviewFields | keyof Attributed> & Partial<Attributed>;

/** The rows of one review. A review that speaks of no aspect has none. */
export interface ReviewRows extends Pick<
  CheckedReview,
  'index' | 'id' | 'resource' | 'rating' | 'time' | 'attributes'
> {
  /** The code of the language that it was read in, where that is known. */
  readonly language: string | null;
  readonly opinions: readonly AspectOpinion[];
}
