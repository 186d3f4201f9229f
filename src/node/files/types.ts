import type { RatingScale, Review } from '../../reviews/review.js';

/** A file's path, or its bytes as a stream such as `process.stdin`. */
export type FileInput = string | URL | AsyncIterable<Uint8Array | string>;

/** Which column holds each field, by name. `null` leaves a field out. A key in nested JSON is written `a.b`. */
export interface Columns {
  /** What the reviewer wrote. Several columns are joined. Once it is given, no other prose is looked for. */
  readonly text?: string | readonly string[];
  /** What the reviewer liked. */
  readonly pros?: string | readonly string[] | null;
  /** What the reviewer disliked. */
  readonly cons?: string | readonly string[] | null;
  /** The review's headline. */
  readonly title?: string | null;
  /** The overall rating. */
  readonly rating?: string | null;
  /** The course, product or hotel. */
  readonly resource?: string | null;
  /** When the review was written. */
  readonly date?: string | null;
  /** The review's own id. */
  readonly id?: string | null;
  /** Facts that may set groups of reviewers apart, such as the cabin or the version. */
  readonly attributes?: string | readonly string[] | null;
}

/** What `01/02/24` begins with. */
export type DateOrder = 'day-first' | 'month-first' | 'year-first';

/** Settles what a file leaves open. Whatever is left out is found from the file. */
export interface ReadOptions {
  /** Which column holds each field. */
  readonly columns?: Columns;
  /** The worst and the best rating. */
  readonly ratingScale?: RatingScale;
  /** The order of day and month in numeric dates. */
  readonly dateOrder?: DateOrder;
  /** The name of each sheet to read in a workbook. */
  readonly sheet?: string | readonly string[];
  /** What separates the cells of a CSV file. */
  readonly delimiter?: string;
  /** The encoding of a text file, such as `'windows-1252'`. */
  readonly encoding?: string;
}

/** What one file, or one sheet of a workbook, turned out to hold. */
export interface FileSummary {
  /** Its path, or `'input'` for a stream. */
  name: string;
  /** Its format. TSV counts as CSV. */
  format: 'csv' | 'json' | 'jsonl' | 'xlsx';
  /** The encoding that it was read in, unless it is a workbook. */
  encoding?: string;
  /** The sheet that was read, if it is a workbook. */
  sheet?: string;
  /** How many reviews it gave, with or without text, less repeated rows. */
  reviews: number;
  /** The columns taken for each field that has any. */
  columns: Partial<Record<keyof Columns, string[]>>;
  /** Each kind of row or value that was skipped, and each guess to check, with the option that settles it. */
  warnings: string[];
}

/** What was found in the files. */
export interface FoundInFiles {
  /** The scale that the ratings are on. Pass it on as the `ratingScale` option. */
  ratingScale: RatingScale;
  /** One summary for each file, or for each sheet that was read, in the order given. */
  files: FileSummary[];
}

/** The reviews of some files, in memory. */
export interface LoadedReviews extends FoundInFiles {
  /** The reviews, in the order of the files. */
  reviews: Review[];
}

/** The reviews of some files, to be read as often as needed. */
export interface OpenedReviews extends FoundInFiles {
  /** Starts a fresh pass over the reviews, in batches. Pass the function itself to `contradictionIntensityAsync`. */
  reviews: () => AsyncIterable<Review[]>;
}
