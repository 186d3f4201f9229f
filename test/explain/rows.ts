import { rankOpinions } from '../../src/pipeline/rank-opinions.js';

/** `count` rows of a user's own, each from another review. `more` may be a function of the row's number. */
export function times(count, polarity, more = {}) {
  return Array.from({ length: count }, (_, n) => ({
    aspect: 'fit',
    polarity,
    ...(typeof more === 'function' ? more(n) : more),
  }));
}

export function says(count, phrase, polarity = -1) {
  return times(count, polarity, (n) => ({ phrase, text: `Bought ${n} days ago, and it ${phrase}.` }));
}

export function first(rows, options) {
  return rankOpinions(rows, options).contradictions[0];
}
