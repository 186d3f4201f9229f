import { ContradictionError, show } from '../core/error.js';
import type { Review } from '../reviews/review.js';
import type { Passage } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { conlluSentences } from './parser/conllu.js';
import type { Tree } from './parser/parser.js';

const MAX_PARSED_WORDS = 2000;

/** A review for mining, which may bring its own parse. */
export interface ParsedReview extends Omit<Review, 'text'> {
  /** What the reviewer wrote. It is not needed, and not read, if `conllu` is given. */
  readonly text?: string | null;
  /** Its sentences in CoNLL-U, with Universal Dependencies tags and relations. */
  readonly conllu?: string | null;
}

/**
 * Cuts a CoNLL-U file into reviews for {@link mineShifters}. A review begins at each `# newdoc` comment, and takes
 * its rating from a `# rating = 4` comment. Without `# newdoc`, each `# rating` begins one.
 */
export function reviewsFromConllu(conllu: string): ParsedReview[] {
  if (typeof conllu !== 'string') {
    throw new ContradictionError('invalid-input', `reviewsFromConllu got ${show(conllu)}. Pass the file's text.`);
  }
  const reviews: { id: string | null; rating: string | null; isDocument: boolean; sentences: string[] }[] = [];
  for (const { comments, source } of conlluSentences(conllu, 'the CoNLL-U text')) {
    const id = comments.get('newdoc id') ?? null;
    const rating = comments.get('rating') ?? null;
    let review = reviews.at(-1);
    const isDocument = id !== null || comments.has('newdoc');
    const isRatedAgain =
      rating !== null && review?.rating !== null && (!review?.isDocument || review.rating !== rating);
    if (review === undefined || isDocument || isRatedAgain) {
      reviews.push((review = { id, rating, isDocument, sentences: [] }));
    }
    review.rating ??= rating;
    review.sentences.push(source);
  }
  return reviews.map(({ id, rating, sentences }) => ({ id, rating, conllu: `${sentences.join('\n\n')}\n` }));
}

/** The sentences of the review at `index`, each as a passage with its tree. */
export function* givenParses(conllu: string, index: number, reader: Reader): Generator<[Passage, Tree]> {
  for (const { words } of conlluSentences(conllu, `the conllu of review ${index}`)) {
    if (words.length > MAX_PARSED_WORDS) {
      throw new ContradictionError(
        'limit-exceeded',
        `Review ${index} has a sentence of ${words.length} words, past the limit of ${MAX_PARSED_WORDS}. Split it.`,
      );
    }
    const heads = [0, ...words.map(({ head }) => head + 1)];
    yield [reader.readWords(words), { heads, relationOf: (dependent) => words[dependent - 1].relation }];
  }
}
