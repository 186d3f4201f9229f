import type { AsyncOptions, Progress } from './options.js';

/** Tells the caller how far one stage has come. */
export interface ProgressReporter {
  /** Reports a count, if it is higher than the last and short of the total. */
  readonly report: (done: number) => void;
  /** Reports a count, and lets the event loop turn, so that timers and aborts get through. */
  readonly pause: (done: number) => Promise<void>;
  readonly finish: (done: number) => void;
}

export function reportProgress(
  stage: Progress['stage'],
  total: number | null,
  { onProgress, signal }: AsyncOptions,
): ProgressReporter {
  let reported = 0;
  const report = (done: number): void => {
    if (done > reported && done !== total) onProgress?.({ stage, done: (reported = done), total });
  };
  return {
    report,
    async pause(done) {
      report(done);
      await new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
      signal?.throwIfAborted();
    },
    finish(done) {
      onProgress?.({ stage, done, total: done });
      signal?.throwIfAborted();
    },
  };
}
