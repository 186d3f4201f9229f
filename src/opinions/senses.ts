import type { WordMap } from '../core/word-map.js';
import type { Senses } from '../languages/language.js';
import { listSpelling, modelSpelling } from './word-index.js';

/** For the row of each word that takes its meaning from synonyms, their rows. */
export function synonymRows(index: WordMap, senses: Senses): ReadonlyMap<number, readonly number[]> {
  const rowsOf = (words: string): number[] =>
    words.split(' ').flatMap((word) => index.get(listSpelling(word)) ?? index.get(modelSpelling(word)) ?? []);
  return new Map(
    Object.entries(senses).flatMap(([synonyms, words]) => {
      const rows = rowsOf(synonyms);
      return rows.length > 0 ? rowsOf(words).map((word) => [word, rows] as const) : [];
    }),
  );
}
