import type { OpinionDoc } from '../aspects/doc.js';
import type { Aspect } from '../aspects/options.js';
import type { OpinionTable } from '../ranking/rank.js';
import { type Corpus, openList } from '../reviews/corpus.js';
import type { CheckedReview } from '../reviews/review.js';
import { isStreamed, type ReviewSource } from '../reviews/source.js';
import { openStream, sampleStream } from '../reviews/stream.js';
import type { ExtractedReview } from '../rows/to-rows.js';
import { toTable } from './extract.js';
import type { AsyncOptions } from './options.js';
import { reportProgress } from './progress.js';
import { type Steps, stepsFor } from './steps.js';

type Chunk = readonly CheckedReview[];
type AnyCorpus = Corpus<Iterable<Chunk> | AsyncIterable<Chunk>>;

/** Offers a chunk to another thread. It gives the chunk's rows to come, or `undefined` if this thread should do it. */
export type Delegate = (chunk: Chunk, aspects: readonly Aspect[]) => Promise<ExtractedReview[]> | undefined;

/** Opens the source, and analyses the sample that discovery needs. */
async function readSample(
  source: ReviewSource,
  { selection, analyze }: Steps,
  options: AsyncOptions,
): Promise<{ corpus: AnyCorpus; sample: OpinionDoc[][] }> {
  const { aspects, signal } = options;
  if (aspects) {
    return {
      corpus: isStreamed(source) ? openStream(source, selection, signal) : openList(source, selection),
      sample: [],
    };
  }
  // A stream's progress is that of its first pass, and a list's that of analysing its sample.
  const firstPass = reportProgress('reading', null, options);
  const corpus = isStreamed(source)
    ? await sampleStream(source, selection, firstPass.pause, signal)
    : openList(source, selection);
  const total = isStreamed(source) ? (corpus.size ?? 0) + corpus.skipped().length : corpus.sample.flat().length;
  const progress = reportProgress('reading', total, options);
  const sample: OpinionDoc[][] = [];
  let done = isStreamed(source) ? total : 0;
  for (const chunk of corpus.sample) {
    sample.push(analyze(chunk));
    await progress.pause((done = Math.min(total, done + chunk.length)));
  }
  progress.finish(total);
  return { corpus, sample };
}

/** From reviews to rows, for a source, provider or cache that answers later. */
export async function extractAsync(
  source: ReviewSource,
  options: AsyncOptions,
  delegate?: Delegate,
): Promise<OpinionTable<Aspect>> {
  options.signal?.throwIfAborted();
  const steps = stepsFor(options);
  const { corpus, sample } = await readSample(source, steps, options);
  const aspects = steps.discover(sample.flat());

  const progress = reportProgress('scoring', corpus.size, options);
  const chunks: (ExtractedReview[] | Promise<ExtractedReview[]>)[] = [];
  let done = 0;
  const extractHere = async (docs: readonly OpinionDoc[]): Promise<void> => {
    const mentions = steps.find(docs, aspects);
    const polarities = await steps.score.later(mentions, (share) =>
      progress.report(done + Math.floor(share * docs.length)),
    );
    chunks.push(steps.toRows(docs, mentions, polarities));
    await progress.pause((done += docs.length));
  };
  for await (const chunk of corpus.rest) {
    const elsewhere = delegate?.(chunk, aspects);
    if (elsewhere === undefined) await extractHere(steps.analyze(chunk));
    else {
      chunks.push(elsewhere);
      done += chunk.length;
    }
  }
  for (const docs of sample) await extractHere(docs);
  const extracted = await Promise.all(chunks);
  progress.finish(done);
  return toTable(extracted, aspects, corpus.skipped(), options);
}
