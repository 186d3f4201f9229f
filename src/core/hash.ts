/** The {@link hashString} of the empty text. */
export const FNV_SEED = 0x811c9dc5 | 0;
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
export function hashString(text: string, start = 0, end: number = text.length): number {
  let hash = FNV_SEED;
  for (let index = start; index < end; index++) hash = hashOn(hash, text.charCodeAt(index));
  return hash;
}

/** The {@link secondHash} of a text with one more UTF-16 unit. */
export function secondHashOn(hash: number, code: number): number {
  return Math.imul(hash + code + 1, 0x5bd1e995);
}

/** A hash that is unrelated to {@link hashString}. The two together identify a word. */
export function secondHash(text: string, start = 0, end: number = text.length): number {
  let hash = 0;
  for (let index = start; index < end; index++) hash = secondHashOn(hash, text.charCodeAt(index));
  return hash;
}

/** A short name for a text, from two hashes and its length. Users' caches depend on it. */
export function digest(text: string): string {
  let mixed = 0;
  for (let index = 0; index < text.length; index++) mixed = mix(mixed, text.charCodeAt(index));
  return [hashString(text), mixed, text.length].map((part) => (part >>> 0).toString(36)).join('.');
}
