/** All the reviewers of one resource, whether or not they name a given aspect. */
export interface Audience {
  readonly reviews: number;
  /** How many of them gave a rating. */
  readonly rated: number;
  /** The mean of those ratings, rescaled to [-1, 1]; 0 if there are none. */
  readonly mean: number;
  /** Their variance; 0 if there are none. */
  readonly variance: number;
}

/** `reviews` also counts any that are left out of `ratings` for having none. */
export function describeAudience(ratings: readonly (number | null)[], reviews: number = ratings.length): Audience {
  let rated = 0;
  let sum = 0;
  let squares = 0;
  for (const rating of ratings) {
    if (rating === null) continue;
    rated++;
    sum += rating;
    squares += rating * rating;
  }
  const mean = sum / (rated || 1);
  return { reviews, rated, mean, variance: Math.max(0, squares / (rated || 1) - mean * mean) };
}
