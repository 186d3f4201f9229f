const FNV_SEED = 0x811c9dc5 | 0;
const FNV_FACTOR = 0x01000193;

/** Combines two integers into a well-spread 32-bit hash. Trained weights depend on it. */
export function mix(first: number, second: number): number {
  const product = Math.imul(first ^ Math.imul(second + 1, 0x9e3779b1), 0x85ebca6b);
  return product ^ (product >>> 15);
}

/** The {@link hashString} of a text with one more UTF-16 unit. */
export function hashOn(hash: number, code: number): number {
  return Math.imul(hash ^ code, FNV_FACTOR);
}

/** 32-bit FNV-1a over UTF-16 units. Trained weights depend on it. */
export function hashString(text: string): number {
  let hash = FNV_SEED;
  for (let index = 0; index < text.length; index++) hash = hashOn(hash, text.charCodeAt(index));
  return hash;
}

/** A second 32-bit hash, unrelated to {@link hashString}. Together they all but rule out a clash. */
function otherHash(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** The two halves of the key that was made last, as by {@link hashTwice}. */
export const HASHES = /* @__PURE__ */ new Int32Array(2);

/** Sets `HASHES` in one scan, from `position` up to the end or the first `separator`. Returns where it stopped. */
export function hashTwice(text: string, position = 0, separator = -1): number {
  let first = FNV_SEED;
  let second = 0;
  for (; position < text.length; position++) {
    const code = text.charCodeAt(position);
    if (code === separator) break;
    first = hashOn(first, code);
    second = Math.imul(second + code + 1, 0x5bd1e995);
  }
  HASHES[0] = first;
  HASHES[1] = second;
  return position;
}

/** A short name for a text, from both its hashes and its length. Users' caches depend on it. */
export function digest(text: string): string {
  return [hashString(text), otherHash(text), text.length].map((part) => (part >>> 0).toString(36)).join('.');
}
