import type { Workload } from '../aspects/sample.js';
import type { CheckedReview } from '../reviews/review.js';

/** The calling thread gets through about this many characters in the time that a worker loses by starting cold. */
const HEAD_START = 10_000_000;
/** A smaller share is not worth a worker. */
const LEAST_SHARE = 2_000_000;

/** Deals whole resources into at most `threads` shares that take about equally long, the calling thread's first. */
export function splitByResource(workload: Workload, threads: number): Workload[] {
  const lengths = new Map<string, number>();
  let total = 0;
  for (const { resource, text, title } of workload.sample.concat(workload.rest)) {
    lengths.set(resource, (lengths.get(resource) ?? 0) + text.length + title.length);
    total += text.length + title.length;
  }
  const count = Math.max(1, Math.min(threads, lengths.size, Math.floor((total - HEAD_START) / LEAST_SHARE)));
  const shares = Array.from({ length: count }, (_, share) => ({
    length: share === 0 ? 0 : HEAD_START,
    sample: [] as CheckedReview[],
    rest: [] as CheckedReview[],
  }));
  const shareOf = new Map<string, (typeof shares)[number]>();
  for (const [resource, length] of [...lengths].sort(([, first], [, second]) => second - first)) {
    const lightest = shares.reduce((best, share) => (share.length < best.length ? share : best));
    lightest.length += length;
    shareOf.set(resource, lightest);
  }
  for (const part of ['sample', 'rest'] as const) {
    for (const review of workload[part]) shareOf.get(review.resource)?.[part].push(review);
  }
  return shares.filter(({ sample, rest }, share) => share === 0 || sample.length + rest.length > 0);
}
