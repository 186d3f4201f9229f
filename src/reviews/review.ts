import { compareStrings } from '../core/strings.js';

/** One review. One of `text`, `title`, `pros` and `cons` is enough; `null` counts as left out, and other fields are ignored. */
export interface Review {
  /** What the reviewer wrote. It may hold HTML. */
  readonly text?: string | null;
  /** What the reviewer liked. An opinion here is positive, unless it plainly says the opposite. */
  readonly pros?: string | null;
  /** What the reviewer disliked. An opinion here is negative, unless it plainly says the opposite. */
  readonly cons?: string | null;
  /** The overall rating on `ratingScale`, as a number or a numeric string. */
  readonly rating?: number | bigint | string | null;
  /** The course, product or hotel. Reviews without one share the resource `''`. */
  readonly resource?: string | number | bigint | null;
  /** Unique within its resource. Results name a review without one by its position in the input, from 0. */
  readonly id?: string | number | bigint | null;
  /** The review's headline, which is read like its text. */
  readonly title?: string | null;
  /** A `Date`, an ISO 8601 string (UTC unless it gives an offset), or a Unix time in seconds or milliseconds. */
  readonly date?: Date | string | number | null;
  /** Facts about the review or its writer, such as `{ cabin: 'economy', version: '4.2' }`. No provider sees them. */
  readonly attributes?: Readonly<Record<string, string | number | boolean | null | undefined>> | null;
}

/** The fields of a review that hold its words, in the order in which they are read. */
export const FIELDS: readonly Field[] = ['text', 'title', 'pros', 'cons'];

/** A field of a review that holds its words. */
export type Field = 'text' | 'title' | 'pros' | 'cons';

/** A review's attributes, without those that it left blank. */
export type Attributes = Readonly<Record<string, string | number | boolean>>;

/** The worst and the best rating, such as `[1, 5]`. */
export type RatingScale = readonly [worst: number, best: number];

/** Why a review was left out. */
export type SkipReason = 'empty-text' | 'duplicate-id' | 'duplicate-text' | 'other-language' | 'no-date' | 'no-rating';

/** A review that took no part in the result. */
export interface SkippedReview {
  /** Its position in the input, from 0. */
  index: number;
  /** Its `id`, or its position if it has none. */
  reviewId: string | number;
  /** Its resource. */
  resource: string;
  /** Why it was left out. */
  reason: SkipReason;
}

/** What a review's content comes to, for finding repeats and drawing a sample. */
export interface Fingerprint {
  /** 53 bits that are the same for texts that differ only in white space. */
  readonly textHash: number;
  /** A hash of its text, title, rating and attributes. */
  readonly contentHash: number;
  /** How many words its text has. */
  readonly words: number;
}

/** All that is needed to tell whether a review repeats another. */
export interface ReviewKey extends Fingerprint {
  /** Its position in the input. */
  readonly index: number;
  readonly id: string | number | null;
  readonly resource: string;
  /** Milliseconds since 1970. */
  readonly time: number | null;
}

/** A review after checking, with one type for each field. */
export interface CheckedReview extends ReviewKey, Readonly<Record<Field, string>> {
  /** On the user's scale. */
  readonly rating: number | null;
  readonly attributes: Attributes | null;
}

/** Orders ids the same whether they are numbers or those numbers as strings, with 9 before 10. */
export function compareIds(first: ReviewKey['id'], second: ReviewKey['id']): number {
  const [a, b] = [String(first), String(second)];
  return a.length - b.length || compareStrings(a, b);
}

export function inInputOrder<Item extends { readonly index: number }>(items: Item[]): Item[] {
  return items.sort((first, second) => first.index - second.index);
}

export function skip(
  { index, id, resource }: Pick<CheckedReview, 'index' | 'id' | 'resource'>,
  reason: SkipReason,
): SkippedReview {
  return { index, reviewId: id ?? index, resource, reason };
}
