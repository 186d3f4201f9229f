import { expect, it, vi } from 'vitest';
import { ContradictionError, contradictionIntensity } from '../../src/index.js';
import { contradictionIntensityParallel } from '../../src/node/threads.js';

const worker = vi.hoisted(() => ({ error: undefined, starts: true }));

vi.mock('workerpool', () => ({
  default: {
    pool: () => ({
      exec: async (method) => (method === 'start' && worker.starts ? undefined : Promise.reject(worker.error)),
      terminate: async () => {},
    }),
  },
}));

// Long enough for two threads, and quick to read.
const REVIEWS = ['a', 'b', 'c'].map((resource) => ({ resource, text: 'Good.'.padEnd(6_000_000) }));

function failureWhenWorkerThrows(fields, starts = true) {
  worker.starts = starts;
  // As workerpool rebuilds an error that has crossed threads.
  worker.error = Object.assign(new Error(''), fields);
  return contradictionIntensityParallel(REVIEWS, { threads: 2, aspects: ['bed'] }).catch((error) => error);
}

it("gives a worker's refusal as a ContradictionError, with its code and message", async () => {
  const fields = { name: 'ContradictionError', code: 'invalid-option', message: 'Give each word a finite number.' };
  const error = await failureWhenWorkerThrows(fields);
  expect(error).toBeInstanceOf(ContradictionError);
  expect(error).toMatchObject(fields);
});

it('leaves any other error of a worker as it is', async () => {
  expect(await failureWhenWorkerThrows({ message: 'Out of memory.' })).toBe(worker.error);
});

it('does the work itself when no worker starts', async () => {
  const report = await failureWhenWorkerThrows({ message: 'Cannot find module.' }, false);
  expect(report).toEqual(contradictionIntensity(REVIEWS, { aspects: ['bed'] }));
});
