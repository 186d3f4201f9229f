import { expect, it, vi } from 'vitest';
import { contradictionIntensity } from '../../src/index.js';
import { contradictionIntensityParallel } from '../../src/node/threads.js';

const worker = vi.hoisted(() => ({ exec: undefined }));

vi.mock('workerpool', () => ({
  default: { pool: () => ({ exec: async (...task) => worker.exec(...task), terminate: async () => {} }) },
}));

// Long enough for two threads, and quick to read.
const REVIEWS = ['a', 'b', 'c'].map((resource) => ({ resource, text: 'Good.'.padEnd(6_000_000) }));

const OPTIONS = { aspects: ['bed'] };
const fail = () => Promise.reject(new Error('Out of memory.'));

it.each([
  ['never starts', 'start', fail],
  ['fails', 'extract', fail],
  ['never answers', 'extract', () => new Promise(() => {})],
])('does the work itself when a worker %s', async (_, method, outcome) => {
  const spy = vi.fn(outcome);
  worker.exec = (called) => (called === method ? spy() : undefined);
  expect(await contradictionIntensityParallel(REVIEWS, { ...OPTIONS, threads: 2 })).toEqual(
    contradictionIntensity(REVIEWS, OPTIONS),
  );
  expect(spy).toHaveBeenCalledOnce();
});
