import workerpool from 'workerpool';
import type { OpinionDoc } from '../aspects/doc.js';
import type { Aspect } from '../aspects/options.js';
import { loadLanguages } from '../languages/load.js';
import type { ShippedCode } from '../languages/shipped.js';
import { extractChunk } from '../pipeline/extract.js';
import type { Options } from '../pipeline/options.js';
import { type Steps, stepsFor } from '../pipeline/steps.js';
import type { Chunk } from '../reviews/corpus.js';

// A worker lives for one call.
let steps: Steps;
let aspects: readonly Aspect[] | undefined;
let analyzed: OpinionDoc[][] = [];

workerpool.worker({
  async start(options: Options, languageCodes: readonly ShippedCode[]): Promise<void> {
    const language = languageCodes.length > 0 ? await loadLanguages(languageCodes) : undefined;
    steps = stepsFor({ ...options, language });
  },
  analyze(chunks: readonly Chunk[]): void {
    analyzed = chunks.map(steps.analyze);
  },
  /** Emits the rows of each chunk that was analysed ahead, and then of each of these. */
  extract(chunks: readonly Chunk[], given: readonly Aspect[]): void {
    // The steps prepare once for each list of aspects, and every task brings a new copy.
    const kept = (aspects ??= given);
    // The calling thread parses JSON quicker than it copies objects.
    const emit = (docs: OpinionDoc[]): void => workerpool.workerEmit(JSON.stringify(extractChunk(docs, kept, steps)));
    for (let docs; (docs = analyzed.shift());) emit(docs);
    for (const chunk of chunks) emit(steps.analyze(chunk));
  },
});
