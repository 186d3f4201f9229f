import workerpool from 'workerpool';
import type { Aspect } from '../aspects/options.js';
import { extractChunk } from '../pipeline/extract.js';
import type { Options } from '../pipeline/options.js';
import { stepsFor } from '../pipeline/steps.js';
import type { CheckedReview } from '../reviews/review.js';
import type { ExtractedReview } from '../rows/to-rows.js';
import { builtInLanguage } from './language.js';

/** What a worker needs to turn chunks into rows. It comes with its first chunk. */
export interface WorkerSetup {
  readonly aspects: readonly Aspect[];
  readonly options: Options;
  readonly languageCode: string | undefined;
}

async function extractorFor(setup: WorkerSetup): Promise<(chunk: readonly CheckedReview[]) => ExtractedReview[]> {
  const { aspects, options, languageCode } = setup;
  const steps = stepsFor({ ...options, aspects, language: await builtInLanguage(languageCode) });
  return (chunk) => extractChunk(steps.analyze(chunk), aspects, steps);
}

/** A worker lives for one call. */
let extractor: ReturnType<typeof extractorFor>;

workerpool.worker({
  async extract(chunk: readonly CheckedReview[], setup?: WorkerSetup): Promise<string> {
    if (setup) extractor = extractorFor(setup);
    // The calling thread parses JSON quicker than it copies objects.
    return JSON.stringify((await extractor)(chunk));
  },
});
