import { mix } from '../../src/core/hash.js';

/** A repeatable source of numbers in [0, 1). */
export function seededRandom(seed: number): () => number {
  let counter = 0;
  const stream = mix(seed, 0);
  return () => (mix(mix(stream, counter++), seed) >>> 0) / 2 ** 32;
}
