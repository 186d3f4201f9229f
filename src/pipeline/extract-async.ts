import type { OpinionDoc } from '../aspects/doc.js';
import type { Aspect } from '../aspects/options.js';
import type { Extracted } from '../ranking/rank.js';
import { type Chunk, type Corpus, openList, type Selection } from '../reviews/corpus.js';
import { isStreamed, type ReviewSource } from '../reviews/source.js';
import { openStream, sampleStream } from '../reviews/stream.js';
import { packedTexts } from '../rows/texts.js';
import type { ExtractedReview } from '../rows/to-rows.js';
import { collectRows } from './collect.js';
import type { AsyncOptions } from './options.js';
import { reportProgress } from './progress.js';
import { type Steps, stepsFor } from './steps.js';

/**
 * The steps remember every word that they meet, so a stream gets new ones this often. Those with a user's provider
 * stay, since they also remember what it has been asked.
 */
const CHUNKS_A_VOCABULARY = 64;

/**
 * Other threads. They work from the end of the pending chunks and the calling thread from their start. A chunk is
 * pending until its rows are in, so the calling thread never waits: it does what the others have not finished.
 */
export interface Workers {
  /** Has each analyse up to `count` chunks, which is all that can be done before discovery. */
  readonly analyzeAhead: (pending: Set<Chunk>, count: number) => void;
  /** Has them turn those and further chunks into rows. */
  readonly extract: (aspects: readonly Aspect[], onRows: (rows: ExtractedReview[]) => void) => void;
}

async function openCorpus(source: ReviewSource, selection: Selection, options: AsyncOptions): Promise<Corpus> {
  if (!isStreamed(source)) return openList(source, selection);
  if (options.aspects) return openStream(source, selection, options.signal);
  return sampleStream(source, selection, reportProgress('reading', null, options).pause, options.signal);
}

/** The progress of reading is that of a stream's first pass, or else that of this analysis. */
async function analyzeSample(
  { sample, unread, size, skipped }: Corpus,
  { analyze }: Steps,
  options: AsyncOptions,
): Promise<Map<Chunk, OpinionDoc[]>> {
  const analyzed = new Map<Chunk, OpinionDoc[]>();
  if (options.aspects) return analyzed;
  const hadFirstPass = unread && size !== null;
  const total = hadFirstPass ? size + skipped().length : sample.flat().length;
  const progress = reportProgress('reading', total, options);
  let done = hadFirstPass ? total : 0;
  for (const chunk of sample) {
    analyzed.set(chunk, analyze(chunk));
    await progress.pause((done = Math.min(total, done + chunk.length)));
  }
  progress.finish(total);
  return analyzed;
}

/** From reviews to rows, for a source, provider or cache that answers later. */
export async function extractAsync(
  source: ReviewSource,
  options: AsyncOptions,
  workers?: Workers,
): Promise<Extracted<Aspect>> {
  options.signal?.throwIfAborted();
  let steps = stepsFor(options);
  const corpus = await openCorpus(source, steps.selection, options);
  const pending = new Set([...corpus.sample, ...corpus.rest]);
  workers?.analyzeAhead(pending, corpus.sample.length);
  const analyzed = await analyzeSample(corpus, steps, options);
  const aspects = steps.discover([...analyzed.values()].flat());
  corpus.sample.length = 0;

  const progress = reportProgress('scoring', corpus.size, options);
  const rows = collectRows(options, corpus.unread && packedTexts());
  let done = 0;
  const onRows = (chunk: readonly ExtractedReview[]): void => {
    rows.add(chunk);
    done += chunk.length;
  };
  const extractHere = async (chunk: Chunk): Promise<void> => {
    const docs = analyzed.get(chunk) ?? steps.analyze(chunk);
    analyzed.delete(chunk);
    const mentions = steps.find(docs, aspects);
    const polarities = await steps.score.later(mentions, (share) =>
      progress.report(done + Math.floor(share * docs.length)),
    );
    onRows(steps.toRows(docs, mentions, polarities));
    await progress.pause(done);
  };
  workers?.extract(aspects, onRows);
  for (const chunk of pending) {
    pending.delete(chunk);
    await extractHere(chunk);
  }
  let streamed = 0;
  for await (const chunk of corpus.unread ?? []) {
    await extractHere(chunk);
    if (++streamed % CHUNKS_A_VOCABULARY === 0 && options.polarity === undefined) steps = stepsFor(options);
  }
  progress.finish(done);
  return rows.finish(aspects, corpus.skipped());
}
