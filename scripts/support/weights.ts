import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** The inverse of `decodeBytes`. */
export function encodeBytes(bytes: Int8Array): string {
  return Buffer.from(bytes).toString('base64');
}

/** The inverse of `decodeWordTable`. */
export function encodeWordTable(values: ReadonlyMap<string, number>): Record<string, string> {
  const groups = new Map<number, string[]>();
  for (const [word, value] of values) {
    if (!groups.has(value)) groups.set(value, []);
    groups.get(value)?.push(word);
  }
  const sorted = [...groups].sort(([first], [second]) => first - second);
  return Object.fromEntries(sorted.map(([value, words]) => [value, words.sort().join(' ')]));
}

/** Stores a trained model among its language's data. */
export function writeWeights(language: string, model: string, weights: object): void {
  const path = `src/languages/${language}/${model}.weights.json`;
  const json = `${JSON.stringify(weights)}\n`;
  writeFileSync(new URL(`../../${path}`, import.meta.url), json);
  console.log(`Wrote ${path}: ${Math.round(gzipSync(json).length / 1000)} kB gzipped.`);
}
