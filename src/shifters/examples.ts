import { commonestFirst } from '../core/counts.js';
import type { Pattern } from './patterns.js';
import type { PolarWord } from './uses.js';

const EXAMPLES = 5;

/** The commonest phrases of each pattern, with an ellipsis where other words stand between. */
export function examplesOf(patterns: readonly Pattern[], polarWords: readonly PolarWord[]): string[][] {
  const phrases = new Map(patterns.map((pattern) => [pattern, new Map<string, number>()]));
  for (const polarWord of polarWords) {
    for (const { links } of polarWord.uses()) {
      for (const { pattern, isAfter, isApart } of links) {
        const counts = phrases.get(pattern);
        if (counts === undefined) continue;
        const ends = [pattern.words.join(' '), polarWord.word];
        const phrase = (isAfter ? ends.reverse() : ends).join(isApart ? ' … ' : ' ');
        counts.set(phrase, (counts.get(phrase) ?? 0) + 1);
      }
    }
  }
  return Array.from(phrases.values(), (counts) =>
    commonestFirst(counts)
      .slice(0, EXAMPLES)
      .map(([phrase]) => phrase),
  );
}
