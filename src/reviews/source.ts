import { unlessAborted } from '../core/abort.js';
import { ContradictionError, show } from '../core/error.js';
import { type Admitted, hasTextField, type Requirements, requireTextField, setAsideUnusable } from './admit.js';
import { checkReview } from './check.js';
import { CHUNK_LENGTH, lengthOf } from './corpus.js';
import type { CheckedReview, Review } from './review.js';

/** Reviews that arrive over time, one by one or, which is quicker, in arrays. */
export type ReviewStream = AsyncIterable<Review | readonly Review[]>;

/**
 * Where the asynchronous calls get their reviews. A stream is read once, and needs the `aspects` option.
 * A function is called for each pass, and must give the same reviews in the same order each time.
 */
export type ReviewSource = Iterable<Review> | ReviewStream | (() => Iterable<Review> | ReviewStream);

export type StreamedSource = Exclude<ReviewSource, Iterable<Review>>;

/** A source that has been read through once, and has kept what `drawSample` needs of it. */
export interface ScannedSource {
  (): AsyncIterable<Review[]>;
  /** The reviews among which its sample lies, each with its position. */
  readonly candidates: () => [index: number, review: Review][];
}

export function isStreamed(source: ReviewSource): source is StreamedSource {
  return typeof source === 'function' || Symbol.asyncIterator in Object(source);
}

/** Iterators, Node streams and web streams are used up by reading. */
export function isRereadable(source: object): boolean {
  return typeof source === 'function' || !['next', 'pipe', 'getReader'].some((method) => method in source);
}

async function* batchesOf(source: StreamedSource, signal?: AbortSignal): AsyncGenerator<Iterable<Review>> {
  const rows = typeof source === 'function' ? source() : source;
  if (typeof rows !== 'object' || rows === null || !(Symbol.iterator in rows || Symbol.asyncIterator in rows)) {
    throw new ContradictionError(
      'invalid-input',
      `The function given as the reviews returned ${show(rows)}. Return a stream or another iterable of reviews.`,
    );
  }
  if (!(Symbol.asyncIterator in rows)) {
    yield rows;
    return;
  }
  const iterator = rows[Symbol.asyncIterator]();
  try {
    for (;;) {
      const { done, value } = await unlessAborted(iterator.next(), signal);
      if (done) return;
      yield (Array.isArray(value) ? value : [value]) as readonly Review[];
    }
  } finally {
    // Not awaited: a stalled source would hold up an abort.
    void Promise.allSettled([iterator.return?.()]);
  }
}

/** Reads a source once, and gives its checked reviews in chunks, each with the unusable ones that came among them. */
export async function* readSource(
  source: StreamedSource,
  requirements: Requirements,
  signal?: AbortSignal,
): AsyncGenerator<Admitted> {
  const chunk: CheckedReview[] = [];
  let length = 0;
  let index = 0;
  let firstRow: Review | undefined;
  let anyHasText = false;
  for await (const rows of batchesOf(source, signal)) {
    for (const row of rows) {
      const review = checkReview(row, index++, requirements.ratingScale);
      firstRow ??= row;
      anyHasText ||= hasTextField(row);
      chunk.push(review);
      if ((length += lengthOf(review)) < CHUNK_LENGTH) continue;
      yield setAsideUnusable(chunk.splice(0), requirements);
      length = 0;
    }
  }
  requireTextField(firstRow, anyHasText);
  yield setAsideUnusable(chunk, requirements);
}
