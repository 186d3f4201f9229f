import { decodeOnce } from '../core/weights.js';
import { WordMap } from '../core/word-map.js';
import type { PolarityWeights } from '../languages/model-weights.js';

/** The row of each word and alias. Both come with spaces between them, and none comes twice. */
export function indexWords(words: string, aliases: Readonly<Record<string, string>>): WordMap {
  const index = new WordMap({ words });
  index.markAll(words, 0, 1);
  for (const [word, others] of Object.entries(aliases)) index.markAll(others, index.get(word) as number);
  return index;
}

/** The words that a language's networks know. */
export const wordListOf = /* @__PURE__ */ decodeOnce(({ words, aliases }: PolarityWeights) =>
  indexWords(words, aliases),
);
