import { ContradictionError, show } from '../core/error.js';
import { isBlank } from '../core/strings.js';
import { checkReview } from './check.js';
import { repeatedIds, without } from './deduplicate.js';
import { FIVE_STARS } from './rating.js';
import { type CheckedReview, FIELDS, type RatingScale, type Review, skip, type SkippedReview } from './review.js';

/** The reviews that can be used, and the others. */
export interface Admitted {
  readonly reviews: readonly CheckedReview[];
  readonly skipped: SkippedReview[];
}

export function isEmpty(review: CheckedReview): boolean {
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

/** Checks every review, and sets aside the empty ones. */
export function checkReviews(input: Iterable<Review>, scale: RatingScale = FIVE_STARS): Admitted {
  const rows = listReviews(input);
  const checked = Array.from(rows, (row, index) => checkReview(row, index, scale));
  requireTextField(rows[0], rows.some(hasTextField));
  const skipped = checked.filter(isEmpty).map((review) => skip(review, 'empty-text'));
  return { reviews: without(checked, skipped), skipped };
}

/** As {@link checkReviews}, and also sets aside those whose id comes again. */
export function admitReviews(input: Iterable<Review>, scale?: RatingScale): Admitted {
  const { reviews, skipped } = checkReviews(input, scale);
  const replaced = repeatedIds(reviews);
  return { reviews: without(reviews, replaced), skipped: skipped.concat(replaced) };
}
