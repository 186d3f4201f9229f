import type { Field } from '../reviews/review.js';
import type { Doc } from '../text/corpus.js';
import type { Passage, TokenRange } from '../text/passage.js';

/** The tokens in which a review speaks of an aspect: its term, or else an opinion's target, or else the opinion. */
export interface MentionSpan extends TokenRange {
  readonly doc: Doc;
  readonly field: Field;
  readonly passage: Passage;
  /** The aspect's name. */
  readonly aspect: string;
  /** The opinion's own words, such as "won't connect", and its target, where the model found one. */
  readonly opinion: (TokenRange & { readonly target?: TokenRange }) | undefined;
  /** The built-in model's reading, where finding the mention gave it. */
  readonly polarity: number | undefined;
  /** Whether it was found by its meaning alone. */
  readonly isImplied: boolean;
  /** The chance that the words judge this aspect. */
  readonly relevance: number;
}
