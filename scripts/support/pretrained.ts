import { normalize } from '../../src/opinions/linear.js';
import type { Data } from './data.js';

/** The full width of the word vectors in `vectors/`. Their strongest directions come first. */
export const PRETRAINED = 128;

/** A language's words, commonest first, each with a vector of length 1 in the space that all languages share. */
export function readPretrained(data: Data, code: string): Map<string, Float64Array> {
  const rows = data.jsonLines<{ word: string; vector: string }>(`vectors/${code}.jsonl.gz`);
  return new Map(
    rows.map(({ word, vector }) => [word, normalize(new Float64Array(new Int8Array(Buffer.from(vector, 'base64'))))]),
  );
}
