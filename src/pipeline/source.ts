import { unlessAborted } from '../core/abort.js';
import { ContradictionError, show } from '../core/error.js';
import { detach } from '../core/strings.js';
import { checkReview } from '../reviews/check.js';
import { isEmpty, requireTextField } from '../reviews/intake.js';
import { fingerprintOf, Ledger } from '../reviews/ledger.js';
import { type CheckedReview, type RatingScale, type Review, skip, type SkippedReview } from '../reviews/review.js';

/** Reviews that arrive over time, one by one or, which is quicker, in arrays. */
export type ReviewStream = AsyncIterable<Review | readonly Review[]>;

/**
 * Where {@link contradictionIntensityAsync} gets its reviews. A stream is read once, and needs the `aspects` option.
 * A function is called for each pass, and must give the same reviews each time.
 */
export type ReviewSource = Iterable<Review> | ReviewStream | (() => Iterable<Review> | ReviewStream);

export type StreamedSource = Exclude<ReviewSource, Iterable<Review>>;

export function isStreamed(source: ReviewSource): source is StreamedSource {
  return typeof source === 'function' || Symbol.asyncIterator in Object(source);
}

/** Iterators, Node streams and web streams are used up by reading. */
export function isRereadable(source: object): boolean {
  return typeof source === 'function' || !['next', 'pipe', 'getReader'].some((method) => method in source);
}

const SYNC_CHUNK = 256;

async function* chunksOf(
  rows: Iterable<Review> | ReviewStream,
  signal?: AbortSignal,
): AsyncGenerator<readonly Review[]> {
  if (Symbol.asyncIterator in rows) {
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
  let chunk: Review[] = [];
  for (const row of rows) {
    if (chunk.push(row) < SYNC_CHUNK) continue;
    yield chunk;
    chunk = [];
  }
  yield chunk;
}

/** Checks a streamed source's reviews as they pass, keeping none of their text. */
export class StreamIntake {
  readonly ledger = new Ledger();
  /** How many reviews the source holds, once it has been read. */
  total: number | null = null;
  private readonly empty: SkippedReview[] = [];

  constructor(
    private readonly source: StreamedSource,
    private readonly scale: RatingScale,
    private readonly signal: AbortSignal | undefined,
  ) {}

  /** How many reviews a later pass yields. */
  get usable(): number | null {
    return this.total === null ? null : this.total - this.empty.length - this.ledger.losers.size;
  }

  /** One pass. Only the first can yield a review that a later one with the same id replaces. */
  async *pass(): AsyncGenerator<readonly CheckedReview[]> {
    const isFirst = this.total === null;
    let index = 0;
    let firstRow: Review | undefined;
    let anyHasText = false;
    for await (const rows of chunksOf(this.open(), this.signal)) {
      const admitted: CheckedReview[] = [];
      for (const row of rows) {
        const review = forKeeping(checkReview(row, index++, this.scale), isFirst);
        const lacksText = isEmpty(review);
        firstRow ??= row;
        anyHasText ||= !lacksText || 'text' in row;
        if (isFirst && lacksText) this.empty.push(skip(review, 'empty-text'));
        else if (isFirst) this.ledger.enter(review);
        if (!lacksText && !this.ledger.losers.has(review.index)) admitted.push(review);
      }
      yield admitted;
    }
    requireTextField(firstRow, anyHasText);
    if (!isFirst && index !== this.total) {
      throw new ContradictionError(
        'invalid-input',
        `The source gave ${this.total} reviews when first read, and then ${index}. ` +
          'Pass a function that opens the same reviews afresh on each call, or give the aspects option.',
      );
    }
    this.total = index;
    this.ledger.close();
  }

  /** The reviews set aside here, with those that later stages skipped. */
  skippedWith(later: readonly SkippedReview[]): SkippedReview[] {
    const { losers } = this.ledger;
    return [...this.empty, ...losers.values(), ...later.filter(({ index }) => !losers.has(index))];
  }

  private open(): Iterable<Review> | ReviewStream {
    const rows = typeof this.source === 'function' ? this.source() : this.source;
    if (typeof rows === 'object' && rows !== null && (Symbol.iterator in rows || Symbol.asyncIterator in rows))
      return rows;
    throw new ContradictionError(
      'invalid-input',
      `The function given as the reviews returned ${show(rows)}. Return a stream or another iterable of reviews.`,
    );
  }
}

/** Ids and resources are kept to the end, and may be slices of a whole line of the source. */
function forKeeping(review: CheckedReview, isFirstPass: boolean): CheckedReview {
  const { index, id, resource, title, text, rating, time } = review;
  // The ledger needs it for a review with an id, and sampling may then ask for it again.
  const fingerprint = isFirstPass && id !== null ? fingerprintOf(review) : undefined;
  return {
    index,
    id: typeof id === 'string' ? detach(id) : id,
    resource: detach(resource),
    title,
    text,
    rating,
    time,
    fingerprint,
  };
}
