import type { CheckedReview } from '../reviews/review.js';

/** Reviews with one array for each field, so that crossing threads does not copy the names of the fields for each. */
export type ReviewColumns = {
  readonly [Field in Exclude<keyof CheckedReview, 'fingerprint'>]: readonly CheckedReview[Field][];
};

export function toColumns(reviews: readonly CheckedReview[]): ReviewColumns {
  return {
    index: reviews.map(({ index }) => index),
    id: reviews.map(({ id }) => id),
    resource: reviews.map(({ resource }) => resource),
    title: reviews.map(({ title }) => title),
    text: reviews.map(({ text }) => text),
    rating: reviews.map(({ rating }) => rating),
    time: reviews.map(({ time }) => time),
  };
}

export function fromColumns({ index, id, resource, title, text, rating, time }: ReviewColumns): CheckedReview[] {
  return index.map((_, row) => ({
    index: index[row],
    id: id[row],
    resource: resource[row],
    title: title[row],
    text: text[row],
    rating: rating[row],
    time: time[row],
  }));
}
