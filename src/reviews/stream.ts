import { ContradictionError } from '../core/error.js';
import { mix } from '../core/hash.js';
import { detach } from '../core/strings.js';
import { setAsideUnusable } from './admit.js';
import { checkReview } from './check.js';
import { type Chunk, type Corpus, type Selection, toChunks } from './corpus.js';
import { findDuplicates, without } from './deduplicate.js';
import { ReviewKeys } from './keys.js';
import type { CheckedReview, SkippedReview } from './review.js';
import { createSampler, drawSample } from './sample.js';
import { isRereadable, readSource, type ScannedSource, type StreamedSource } from './source.js';

type Chunks = AsyncIterable<Chunk>;
type Stream = Required<Corpus>;

/** A review that keeps no part of its source alive, such as the piece of a file that its text was cut from. */
function detached(review: CheckedReview): CheckedReview {
  const { title, text, pros, cons } = review;
  return { ...review, title: detach(title), text: detach(text), pros: detach(pros), cons: detach(cons) };
}

/** Adds reviews to a hash of which review stood at which position. */
function hashOrder(hash: number, reviews: readonly CheckedReview[]): number {
  return reviews.reduce((sum, { index, textHash }) => mix(mix(sum, index), textHash | 0), hash);
}

/** A source that is read once, as it is scored. Repeats are known only at its end, since a later review may win. */
export function openStream(source: StreamedSource, selection: Selection, signal?: AbortSignal): Stream {
  let skipped: SkippedReview[] = [];
  async function* unread(): Chunks {
    const keys = new ReviewKeys();
    for await (const chunk of readSource(source, selection, signal)) {
      for (const entry of chunk.skipped) skipped.push(entry);
      for (const review of chunk.reviews) keys.add(review);
      yield chunk.reviews;
    }
    skipped = skipped.concat(keys.duplicates());
  }
  return { sample: [], rest: [], unread: unread(), size: null, skipped: () => skipped };
}

/** A source that has been read through already, and so is read only once more. */
function openScanned(source: ScannedSource, selection: Selection, signal?: AbortSignal): Stream {
  const checked = source.candidates().map(([index, review]) => checkReview(review, index, selection.ratingScale));
  const candidates = setAsideUnusable(checked, selection).reviews;
  const sample = without(drawSample(candidates), findDuplicates(candidates));
  const sampled = new Set(sample.map(({ index }) => index));
  const stream = openStream(source, selection, signal);
  async function* unread(): Chunks {
    for await (const chunk of stream.unread) yield chunk.filter(({ index }) => !sampled.has(index));
  }
  return { ...stream, sample: toChunks(sample), unread: unread() };
}

/** Reads a source through to draw its sample, keeping no other text. Reading `unread` opens it a second time. */
export async function sampleStream(
  source: StreamedSource,
  selection: Selection,
  onChunk: (reviewsRead: number) => Promise<void>,
  signal?: AbortSignal,
): Promise<Stream> {
  if ('candidates' in source && selection.drawSample === drawSample) {
    return openScanned(source as ScannedSource, selection, signal);
  }
  if (!isRereadable(source)) {
    throw new ContradictionError(
      'invalid-input',
      'A stream can be read only once, and discovering aspects takes two passes. ' +
        'Give the aspects option, or pass a function that opens the stream, such as () => openReviews().',
    );
  }
  const firstPass = openStream(source, selection, signal);
  const sampler = createSampler(selection.drawSample, detached);
  let read = 0;
  let firstOrder = 0;
  for await (const reviews of firstPass.unread) {
    reviews.forEach(sampler.add);
    firstOrder = hashOrder(firstOrder, reviews);
    await onChunk((read += reviews.length));
  }
  const skipped = firstPass.skipped();
  const sample = without(sampler.drawn(), skipped);
  const size = read - skipped.filter(({ reason }) => reason.startsWith('duplicate')).length;
  const settled = new Set([...skipped, ...sample].map(({ index }) => index));
  const isAllSampled = sample.length === size;

  async function* unread(): Chunks {
    if (isAllSampled) return;
    let total = 0;
    let order = 0;
    for await (const chunk of readSource(source, selection, signal)) {
      total += chunk.reviews.length + chunk.skipped.length;
      order = hashOrder(order, chunk.reviews);
      yield chunk.reviews.filter(({ index }) => !settled.has(index));
    }
    const firstTotal = size + skipped.length;
    if (total === firstTotal && order === firstOrder) return;
    const then = total === firstTotal ? 'other texts, or the same in another order' : total;
    throw new ContradictionError(
      'invalid-input',
      `The source gave ${firstTotal} reviews when first read, and then ${then}. ` +
        'Pass a function that opens the same reviews afresh on each call, in the same order, or give the aspects option.',
    );
  }
  return { sample: toChunks(sample), rest: [], unread: unread(), size, skipped: () => skipped };
}
