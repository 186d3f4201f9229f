import type { OpinionDoc } from '../aspects/doc.js';
import type { Aspect } from '../aspects/options.js';
import type { Extracted } from '../ranking/rank.js';
import { openList } from '../reviews/corpus.js';
import type { Review } from '../reviews/review.js';
import type { ExtractedReview } from '../rows/to-rows.js';
import { collectRows } from './collect.js';
import type { Options } from './options.js';
import { type Steps, stepsFor } from './steps.js';

/** One chunk's documents as rows. A review's rows depend on that review and the aspects alone. */
export function extractChunk(docs: readonly OpinionDoc[], aspects: readonly Aspect[], steps: Steps): ExtractedReview[] {
  const mentions = steps.find(docs, aspects);
  const polarities = steps.score.now(mentions);
  return steps.toRows(docs, mentions, polarities);
}

/** From reviews to rows, on this thread and at once. */
export function extract(reviews: Iterable<Review>, options: Options): Extracted<Aspect> {
  const steps = stepsFor(options);
  const corpus = openList(reviews, steps.selection);
  const sample = corpus.sample.map(steps.analyze);
  const aspects = steps.discover(sample.flat());
  const rows = collectRows(options);
  // Each chunk's documents are let go as soon as they have given their rows.
  for (let docs; (docs = sample.shift());) rows.add(extractChunk(docs, aspects, steps));
  for (const chunk of corpus.rest) rows.add(extractChunk(steps.analyze(chunk), aspects, steps));
  return rows.finish(aspects, corpus.skipped());
}
