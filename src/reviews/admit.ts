import { ContradictionError, show } from '../core/error.js';
import { isBlank } from '../core/strings.js';
import { checkReview } from './check.js';
import { repeatedIds, without } from './deduplicate.js';
import { type CheckedReview, FIELDS, type RatingScale, type Review, skip, type SkippedReview } from './review.js';

/** What a call asks of its reviews. */
export interface Requirements {
  readonly ratingScale?: RatingScale;
  readonly needsDate?: boolean;
}

/** The reviews that can be used, and the others. */
export interface Admitted {
  readonly reviews: readonly CheckedReview[];
  readonly skipped: SkippedReview[];
}

function isEmpty(review: CheckedReview): boolean {
  return isBlank(review.text) && isBlank(review.title) && isBlank(review.pros) && isBlank(review.cons);
}

export function hasTextField(review: Review): boolean {
  return FIELDS.some((field) => (field === 'title' ? review.title : field in review));
}

/** Rejects a corpus whose text is under another name, which would otherwise be skipped whole. */
export function requireTextField(first: Review | undefined, anyHasText: boolean): void {
  if (first === undefined || anyHasText) return;
  throw new ContradictionError(
    'invalid-review',
    `Review 0 has no text field, and nor has any other: its fields are ${show(Object.keys(first).join(', '))}. ` +
      'Put what each reviewer wrote in text.',
  );
}

/** The reviews in an array or any other iterable, or an error that says what to pass. */
export function listReviews<Item>(reviews: Iterable<Item>, what = 'reviews'): readonly Item[] {
  if (Array.isArray(reviews)) return reviews as readonly Item[];
  const candidate = Object(reviews) as object;
  if (typeof reviews !== 'string' && Symbol.iterator in candidate) return [...reviews];
  const remedy =
    Symbol.asyncIterator in candidate
      ? 'Collect them in an array, or use contradictionIntensityAsync, which reads streams.'
      : 'Pass an array of objects.';
  throw new ContradictionError('invalid-input', `Got ${show(reviews)} in place of the ${what}. ${remedy}`);
}

/** Sets aside the reviews that are empty, or have no date though the call needs one. */
export function setAsideUnusable(checked: readonly CheckedReview[], { needsDate }: Requirements): Admitted {
  const reviews: CheckedReview[] = [];
  const skipped: SkippedReview[] = [];
  for (const review of checked) {
    if (isEmpty(review)) skipped.push(skip(review, 'empty-text'));
    else if (needsDate && review.time === null) skipped.push(skip(review, 'no-date'));
    else reviews.push(review);
  }
  return { reviews, skipped };
}

/** Checks every review, and sets aside those that cannot be used. */
export function checkReviews(input: Iterable<Review>, requirements: Requirements = {}): Admitted {
  const rows = listReviews(input);
  const checked = Array.from(rows, (row, index) => checkReview(row, index, requirements.ratingScale));
  requireTextField(rows[0], rows.some(hasTextField));
  return setAsideUnusable(checked, requirements);
}

/** As {@link checkReviews}, and also sets aside those whose id comes again. */
export function admitReviews(input: Iterable<Review>, ratingScale?: RatingScale): Admitted {
  const { reviews, skipped } = checkReviews(input, { ratingScale });
  const replaced = repeatedIds(reviews);
  return { reviews: without(reviews, replaced), skipped: skipped.concat(replaced) };
}
