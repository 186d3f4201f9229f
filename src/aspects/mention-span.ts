import type { Field } from '../reviews/review.js';
import type { Doc } from '../text/corpus.js';
import type { Passage, TokenRange } from '../text/passage.js';

/** A range of tokens in which a review speaks of an aspect. */
export interface MentionSpan extends TokenRange {
  readonly doc: Doc;
  readonly field: Field;
  readonly passage: Passage;
  /** The aspect's name. */
  readonly aspect: string;
  /** The opinion's own words, where they are known. */
  readonly opinion?: TokenRange;
}
