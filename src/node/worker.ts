import workerpool from 'workerpool';
import type { Aspect } from '../aspects/options.js';
import { loadLanguages } from '../languages/load.js';
import type { ShippedCode } from '../languages/shipped.js';
import { extractChunk } from '../pipeline/extract.js';
import type { Options } from '../pipeline/options.js';
import { stepsFor } from '../pipeline/steps.js';
import type { CheckedReview } from '../reviews/review.js';
import type { ExtractedReview } from '../rows/to-rows.js';

/** What a worker needs to turn chunks into rows. It comes with its first chunk. */
export interface WorkerSetup {
  readonly aspects: readonly Aspect[];
  readonly options: Options;
  readonly languageCodes: readonly ShippedCode[];
}

async function extractorFor(setup: WorkerSetup): Promise<(chunk: readonly CheckedReview[]) => ExtractedReview[]> {
  const { aspects, options, languageCodes } = setup;
  const language = languageCodes.length > 0 ? await loadLanguages(languageCodes) : undefined;
  const steps = stepsFor({ ...options, aspects, language });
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
