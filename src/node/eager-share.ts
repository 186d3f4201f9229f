import type { LocalShare, Share } from '../pipeline/share.js';

/** About two milliseconds of work, after which the plan may have come. */
const REVIEWS_A_TURN = 64;

/** A share that reads on while it waits for the other threads and the plan. `stop` ends that if no plan will come. */
export function eagerShare(share: LocalShare): Share & { stop(): void } {
  let nextTurn: NodeJS.Immediate | undefined;
  let isStopped = false;
  const turn = (): void => {
    if (!isStopped) nextTurn = setImmediate(() => share.readAhead(REVIEWS_A_TURN) && turn());
  };
  const stop = (): void => {
    isStopped = true;
    clearImmediate(nextTurn);
  };
  return {
    async read() {
      const tallies = await share.read();
      turn();
      return tallies;
    },
    measure(plan) {
      stop();
      return share.measure(plan);
    },
    stop,
  };
}
