import type { Assessment, Counts, Period, PointCluster, TimelineStep } from '../../../dispersion/types.js';
import type { Attributed } from '../../../explain/attributes.js';
import type { AgreementChange, Reason, Segment, TakenSide } from '../../../explain/types.js';
import type { AspectSummary, ResourceSummary } from '../../../ranking/report.js';
import type { RatingScale } from '../../../reviews/review.js';
import type { MinedShifters, ShifterCandidate } from '../../../shifters/types.js';
import type { Totals } from '../../totals.js';
import type { Columns, Compressed } from './compress.js';
import type { PackedSentences } from './sentences.js';

// What a page carries. Whatever comes in hundreds of thousands is kept in columns, which compress far better.

export type CountedPhrase = Omit<Reason, 'key'>;

/** What follows from a finding's rows. It is stored only for a finding whose rows the page lacks. */
export interface Details {
  reasons: Record<TakenSide, CountedPhrase[]>;
  ratingGap: number | null;
  timeline: TimelineStep[];
  points: PointCluster[];
}

/** What the report says of some opinions. */
export interface Reported {
  dispute?: Omit<Assessment, 'counts'>;
  agreed?: TakenSide;
  change?: AgreementChange;
  opposites?: CountedPhrase[];
  segments?: Segment[];
  details?: Details;
}

/** A contradiction, an agreement or both. The counts of a traced pair follow from its rows. */
export interface PackedFinding extends Reported {
  pair: number;
  period?: number;
  counts?: Counts;
}

export interface Tables {
  items: (Pick<ResourceSummary, 'intensity' | 'reviews' | 'meanRating'> & { name: string })[];
  aspects: Omit<AspectSummary, 'meanPolarity'>[];
  /** The contradictions, strongest first, and then the other agreements. */
  findings: PackedFinding[];
  periods: Period[];
  reasons: string[];
  reviews: { id: string[]; rating: (number | null)[]; day: (number | null)[]; profile: Attributed[] };
}

/** A polarity is stored as a whole step that leaves its side and its place in the scatter as they were. */
export const POLARITY_STEPS = 10;

export interface PackedQuotes {
  /** Each row's place on its side, from 1, or 0 if it has no sentence. */
  places: Compressed<Uint32Array>;
  /** For the rows that have one. `sentence` is 0 for the next sentence, or how far back an earlier one is. */
  quotes: Columns<'sentence' | 'mentionStart' | 'mentionLength'>;
  sentences: PackedSentences;
  /** Whether some sentences were left out for lack of room. */
  isCut: boolean;
}

export interface PackedReport extends PackedQuotes {
  language: string;
  ratingScale: RatingScale;
  totals: Totals;
  skipped: string;
  tables: Compressed<Tables>;
  /** An item and an aspect. Its rows follow those of the pair before it, and are all of them if it is traced. */
  pairs: Columns<'item' | 'aspect' | 'rows' | 'isTraced'>;
  /**
   * `review` is the step from the review of the pair's last row, and `polarity` counts from -1. `reason` and `period`
   * count from 1, and 0 is none.
   */
  rows: Columns<'review' | 'polarity' | 'reason' | 'period'>;
}

export type Candidate = Pick<ShifterCandidate, 'word' | 'forms' | 'pattern' | 'count'>;

export interface PackedShifters extends Omit<MinedShifters, 'skipped' | 'candidates'> {
  skipped: string;
  /** The patterns that were tested and are not shifters, if the result lists them. */
  rejected?: Candidate[];
}

export type PageData = PackedReport | PackedShifters;
