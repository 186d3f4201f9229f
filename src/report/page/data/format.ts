import type { Level, Period, PointCluster, TimelineStep } from '../../../dispersion/types.js';
import type { Attributed } from '../../../explain/attributes.js';
import type { AgreementChange, Segment, TakenSide } from '../../../explain/types.js';
import type { RatingScale } from '../../../reviews/review.js';
import type { Shifter, ShifterProfile } from '../../../shifters/types.js';
import type { Totals } from '../../totals.js';
import type { Compressed } from './compress.js';
import type { PackedSentences } from './sentences.js';

// What a page carries. Whatever comes in tens of thousands is a tuple or a column, which compresses far better.

export type Split = [positive: number, neutral: number, negative: number];

export interface CountedPhrase {
  phrase: string;
  count: number;
}

/** What follows from a finding's rows. It is stored only for a finding whose rows the page lacks. */
export interface Details {
  reasons: Record<TakenSide, CountedPhrase[]>;
  ratingGap: number | null;
  timeline: TimelineStep[];
  points: PointCluster[];
}

/** What few findings have. */
export interface Extras {
  change?: AgreementChange;
  opposites?: CountedPhrase[];
  segments?: Omit<Segment, 'qValue'>[];
  details?: Details;
}

export type PackedDispute = [
  level: Level,
  intensity: number,
  low: number,
  high: number,
  dispersion: number,
  centroidPolarity: number,
  centroidRating: number,
];

/**
 * A contradiction, an agreement or both. `period` counts from 1, and 0 is all time. The split of a traced pair follows
 * from its rows.
 */
export type PackedFinding = [
  pair: number,
  period: number,
  split: Split | null,
  dispute: PackedDispute | null,
  agreed: TakenSide | null,
  extras: Extras,
];

/** An item and an aspect. Its rows follow those of the pair before it, and are all of them if it is traced. */
export type PackedPair = [item: number, aspect: number, rows: number, isTraced: boolean, reasons: number[]];

export interface Tables {
  periods: Period[];
  reasons: string[];
  /** Each distinct set of attributes. */
  profiles: Attributed[];
  /** For each item, where its reviews begin in the columns of `reviews`. */
  firstReviews: number[];
  reviews: { id: string[]; rating: (number | null)[]; day: (number | null)[]; profile: number[] };
}

/** A polarity is stored as a whole step that leaves its side and its place in the scatter as they were. */
export const POLARITY_STEPS = 10;

/**
 * The columns of the rows. `review` is the step from the review of the pair's last row, and `polarity` counts from -1.
 * `reason`, among the pair's, and `period` count from 1, and 0 is none.
 */
export type RowColumn = 'review' | 'polarity' | 'reason' | 'period';

/**
 * The columns that tie rows to sentences. `place` is a row's on its side, from 1, or 0 if it has no sentence; the others
 * skip such rows. `sentence` is 0 for the next sentence, or how far back an earlier one is.
 */
export type QuoteColumn = 'place' | 'sentence' | 'mentionStart' | 'mentionLength';

export interface PackedQuotes {
  columns: Record<QuoteColumn, Compressed<Uint32Array>>;
  sentences: PackedSentences;
}

export interface PackedReport {
  kind: 'report';
  language: string;
  ratingScale: RatingScale;
  totals: Totals;
  skipped: string;
  items: [name: string, intensity: number, reviews: number, meanRating: number | null][];
  aspects: [name: string, terms: string[], reviews: number, split: Split][];
  pairs: Compressed<PackedPair[]>;
  /** The contradictions, strongest first, and then the other agreements. */
  findings: Compressed<PackedFinding[]>;
  tables: Compressed<Tables>;
  rows: Record<RowColumn, Compressed<Uint32Array>>;
  quotes: PackedQuotes;
  /** Whether some sentences were left out for lack of room. */
  isCut: boolean;
}

export type Profile = Pick<ShifterProfile, 'counts' | 'residuals'>;

export type PackedCandidate = Pick<Shifter, 'word' | 'forms' | 'pattern' | 'count'>;

export interface PackedShifter extends PackedCandidate, Pick<Shifter, 'kind' | 'strength' | 'examples'> {
  positive: Profile;
  negative: Profile;
}

export interface PackedShifters {
  kind: 'shifters';
  language: string;
  ratings: number[];
  reviews: number;
  patterns: number;
  skipped: string;
  shifters: PackedShifter[];
  /** The patterns that were tested and are not shifters, if the result lists them. */
  rejected?: PackedCandidate[];
}

export type PageData = PackedReport | PackedShifters;
