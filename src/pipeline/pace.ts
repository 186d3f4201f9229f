import type { AsyncOptions, Progress } from './options.js';

const BUSY_MILLISECONDS = 50;

/** Reports one stage's progress, and says when to let the event loop turn, so that timers and aborts get through. */
export class Pace {
  private lastRest = Date.now();
  private reported = -1;

  constructor(
    private readonly stage: Progress['stage'],
    private readonly total: number | null,
    private readonly options: AsyncOptions,
    private readonly countDone: () => number,
  ) {}

  get isDue(): boolean {
    return Date.now() - this.lastRest > BUSY_MILLISECONDS;
  }

  async rest(): Promise<void> {
    this.report();
    await new Promise((resolve) => (globalThis.setImmediate ?? setTimeout)(resolve));
    this.options.signal?.throwIfAborted();
    this.lastRest = Date.now();
  }

  report(): void {
    const done = this.countDone();
    if (done > this.reported && done !== this.total) {
      this.reported = done;
      this.options.onProgress?.({ stage: this.stage, done, total: this.total });
    }
  }

  finish(): void {
    const done = this.countDone();
    this.options.onProgress?.({ stage: this.stage, done, total: done });
    this.options.signal?.throwIfAborted();
  }
}
