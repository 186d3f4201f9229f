import type { OpinionDoc } from '../aspects/doc.js';
import type { Aspect } from '../aspects/options.js';
import { DEFAULT_CODE } from '../languages/shipped.js';
import type { OpinionTable } from '../ranking/rank.js';
import { openList } from '../reviews/corpus.js';
import { without } from '../reviews/deduplicate.js';
import { inInputOrder, type Review, type SkippedReview } from '../reviews/review.js';
import type { ExtractedReview } from '../rows/to-rows.js';
import { checkLanguage } from '../text/language-shares.js';
import { languagesIn } from '../text/options.js';
import type { AsyncOptions, Options } from './options.js';
import { type Steps, stepsFor } from './steps.js';

/** One chunk's documents as rows. A review's rows depend on that review and the aspects alone. */
export function extractChunk(docs: readonly OpinionDoc[], aspects: readonly Aspect[], steps: Steps): ExtractedReview[] {
  const mentions = steps.find(docs, aspects);
  const polarities = steps.score.now(mentions);
  return steps.toRows(docs, mentions, polarities);
}

/** From reviews to rows, on this thread and at once. */
export function extract(reviews: Iterable<Review>, options: Options): OpinionTable<Aspect> {
  const steps = stepsFor(options);
  const corpus = openList(reviews, steps.selection);
  const sample = corpus.sample.map(steps.analyze);
  const aspects = steps.discover(sample.flat());
  const chunks = [
    ...sample.map((docs) => extractChunk(docs, aspects, steps)),
    ...corpus.rest.map((chunk) => extractChunk(steps.analyze(chunk), aspects, steps)),
  ];
  return toTable(chunks, aspects, corpus.skipped(), options);
}

/** Joins the chunks in the order of the input. */
export function toTable(
  chunks: readonly ExtractedReview[][],
  aspects: Aspect[],
  setAside: readonly SkippedReview[],
  options: AsyncOptions,
): OpinionTable<Aspect> {
  const extracted = without(inInputOrder(chunks.flat()), setAside);
  checkLanguage(extracted, options, true);
  return {
    reviews: extracted.filter(({ skipped }) => skipped === undefined),
    aspects,
    skipped: inInputOrder(setAside.concat(extracted.flatMap(({ skipped }) => skipped ?? []))),
    languages: options.language ? languagesIn(options).map(({ code }) => code) : [DEFAULT_CODE],
  };
}
