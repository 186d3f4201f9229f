/** One way of writing a term. */
export interface Form {
  readonly spelling: string;
  readonly uses: number;
}

/**
 * The columns of a row of counts. All are whole numbers, so that sums do not depend on their order.
 * `REVIEWS` name the term, and `OPINIONS` of them do so beside an opinion (in the paper's method, mentions do).
 */
export const REVIEWS = 0;
export const OPINIONS = 1;
/** The sum, over reviews, of how surely each makes it the target of an opinion. */
export const EVIDENCE = 2;
/** Reviews that point at it as one does at the resource: "this hotel". */
export const POINTED = 3;
/** Uses written as a name is, and uses in lower case. Acronyms are neither. */
export const AS_NAME = 4;
export const AS_NOUN = 5;
export const COLUMNS = 6;

/** Single nouns and the compounds that the language lists, by number, in parallel arrays. */
export interface Terms {
  readonly keys: string[];
  readonly rows: number[];
  /** The number of the last of its forms to be met. */
  readonly latestForms: number[];
}

/** The ways of writing those terms, by number. */
export interface Forms {
  readonly spellings: string[];
  readonly uses: number[];
  /** The same term's form before this one, or -1. */
  readonly earlier: number[];
}

/** The terms that one resource's reviews most often hold opinions on. */
export interface ResourceCounts {
  readonly resource: string;
  readonly reviews: number;
  readonly terms: { readonly key: string; readonly opinions: number; readonly pointed: number }[];
}

/** Nouns with the word that qualifies them, in parallel arrays. Most are seen once, and never need a string. */
export interface Pairs {
  /** The number of the main noun. */
  readonly heads: Int32Array;
  /** The other word as written, after its link if it has one. */
  readonly modifiers: readonly string[];
  readonly rows: readonly number[];
}

/** What a survey saw, as plain data that crosses threads quickly. */
export interface Tally {
  readonly reviews: number;
  /** `COLUMNS` numbers for each term and pair, from its `row` on. */
  readonly counts: Int32Array;
  readonly terms: Terms;
  readonly forms: Forms;
  readonly pairs: Pairs;
  /** Leaves out resources with no term that two reviews share. */
  readonly resources: readonly ResourceCounts[];
}
