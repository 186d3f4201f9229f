import { POLARITY_STEPS } from '../core/polarity.js';
import type { CheckedReview } from '../reviews/review.js';
import type { Book } from './book.js';

const NO_QUOTE = 0;
const IN_TEXT = 1;
const IN_TITLE = 2;

/** A book as bare numbers, which cross threads many times faster than its findings would. It holds no text. */
export function packBook(book: Book): Float64Array {
  const numbers: number[] = [];
  for (const reviewers of book.resources.values()) {
    for (const reviewer of reviewers) {
      const { from, to } = book.opinionsOf(reviewer);
      numbers.push(book.reviewers.indexOf(reviewer), to - from);
      for (let opinion = from; opinion < to; opinion++) {
        const quote = book.draftOf(opinion);
        const place = !quote ? NO_QUOTE : quote.field === 'title' ? IN_TITLE : IN_TEXT;
        numbers.push(book.aspectOf(opinion), book.hasEvidence(opinion) ? book.stepsOf(opinion) : NaN, place);
        if (quote)
          numbers.push(quote.start, quote.end, quote.mentionStart, quote.mentionEnd, quote.polarity, quote.quality);
      }
    }
  }
  return new Float64Array(numbers);
}

/** Enters a packed book's opinions in another, taking the text from the reviews that it was made from. */
export function unpackBook(numbers: Float64Array, reviews: readonly CheckedReview[], book: Book): Book {
  const byIndex = new Map<number, CheckedReview>();
  for (const review of reviews) byIndex.set(review.index, review);
  let read = 0;
  const next = (): number => numbers[read++];
  while (read < numbers.length) {
    const review = byIndex.get(next()) as CheckedReview;
    book.addReview(review);
    for (let left = next(); left > 0; left--) {
      const aspect = next();
      const steps = next();
      const place = next();
      book.addOpinion(aspect, Number.isNaN(steps) ? null : steps / POLARITY_STEPS);
      if (place === NO_QUOTE) continue;
      const field = place === IN_TITLE ? 'title' : 'text';
      book.addQuote(book.shortlistFor(aspect, steps), {
        field,
        source: review[field],
        start: next(),
        end: next(),
        mentionStart: next(),
        mentionEnd: next(),
        polarity: next(),
        quality: next(),
      });
    }
  }
  return book;
}
