import { nounLemma } from '../text/lemmas.js';
import type { Doc } from '../text/corpus.js';
import { SENTENCE_START } from '../text/passage.js';
import type { Reader } from '../text/reader.js';

/** How the words of some reviews are used, in opinions or not. Both lists are by word id. */
export interface WordCounts {
  /** How many reviews use each word. */
  readonly uses: Int32Array;
  /** For some nouns, the word before each use, such as "this" or "the". */
  readonly openers: readonly (number[] | undefined)[];
}

export function countWords(docs: readonly Doc[], { vocabulary }: Reader, nouns: readonly number[]): WordCounts {
  const uses = new Int32Array(vocabulary.size);
  const lastUser = new Int32Array(vocabulary.size).fill(-1);
  const openers = new Array<number[] | undefined>(vocabulary.size).fill(undefined);
  for (const noun of nouns) openers[noun] = [];
  docs.forEach(({ passages }, doc) => {
    for (const { tokens, from, to } of passages) {
      const { words, flags } = tokens;
      for (let token = from; token < to; token++) {
        const word = words[token];
        // The sign bit is set where the last user came earlier.
        uses[word] += (lastUser[word] - doc) >>> 31;
        lastUser[word] = doc;
        if ((flags[token] & SENTENCE_START) === 0) openers[word]?.push(words[token - 1]);
      }
    }
  });
  return { uses, openers };
}

/** How many reviews use the rarest word of a name, in either number. */
export function usesOfName(name: readonly string[], { uses }: WordCounts, { vocabulary, language }: Reader): number {
  const usesOf = (word: string): number => uses[vocabulary.intern(word)] ?? 0;
  return Math.min(...name.map((word) => Math.max(usesOf(word), usesOf(nounLemma(language, word)))));
}
