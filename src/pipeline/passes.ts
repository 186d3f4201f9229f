import type { CheckedReview } from '../reviews/review.js';
import type { AnalyzedReview } from '../text/corpus.js';
import { Asking } from './asking.js';
import type { AsyncOptions } from './options.js';
import { Pace } from './pace.js';
import type { Scoring } from './scoring.js';

const DEFAULT_CONCURRENCY = 4;

type Chunks<Item> = Iterable<readonly Item[]> | AsyncIterable<readonly Item[]>;

/** Hands each review to `visit`, as the stage of reading. */
export async function survey(
  chunks: Chunks<CheckedReview>,
  visit: (review: CheckedReview) => void,
  total: number | null,
  options: AsyncOptions,
): Promise<void> {
  let done = 0;
  const pace = new Pace('reading', total, options, () => done);
  for await (const chunk of chunks) {
    for (const review of chunk) {
      visit(review);
      done++;
      if (pace.isDue) await pace.rest();
    }
  }
  pace.finish();
}

/** Scores the reviews, with a bounded number of the provider's batches under way. */
export async function score<Item>(
  chunks: Chunks<Item>,
  analyze: (item: Item) => AnalyzedReview | undefined,
  scoring: Scoring,
  total: number | null,
  options: AsyncOptions,
): Promise<void> {
  let unusable = 0;
  const pace = new Pace('scoring', total, options, () => scoring.book.reviewers.size + unusable);
  const { concurrency = DEFAULT_CONCURRENCY, signal } = options;
  const asking = scoring.questions && new Asking(scoring.questions, concurrency, signal, () => pace.report());
  for await (const chunk of chunks) {
    for (const item of chunk) {
      const analyzed = analyze(item);
      if (analyzed) scoring.add(analyzed);
      else unusable++;
      if (asking) await asking.send(false);
      if (pace.isDue) await pace.rest();
    }
  }
  await asking?.send(true);
  pace.finish();
}
