import { compareStrings } from '../core/strings.js';
import type { TokenColumns, TokenRange } from '../text/passage.js';
import { maskOf, Tag } from '../text/tags.js';
import type { Vocabulary } from '../text/vocabulary.js';
import type { LevelTotal } from './levels.js';
import type { Tree } from './parser/parser.js';
import type { LinkFinder, PatternTable, Sentence } from './patterns.js';
import { PolarWord } from './uses.js';

const POLAR_TAGS = /* @__PURE__ */ maskOf([Tag.ADJ, Tag.ADV, Tag.NOUN, Tag.VERB]);

/** A sentence of a rated review. It is parsed only if it has a polar word. */
export interface RatedSentence extends TokenRange {
  readonly tokens: TokenColumns;
  readonly level: number;
  readonly parse: () => Tree;
}

/** All that is kept of the reviews' text. */
export interface UseCounts {
  /** In an order that does not depend on that of the reviews, so that nor does any sum over them. */
  readonly polarWords: readonly PolarWord[];
  /** The levels at which each word occurs, whether or not it is near a polar word. */
  readonly wordLevels: ReadonlyMap<string, LevelTotal>;
}

/** Records the uses of a lexicon's words, and counts their patterns. */
export function countUses(
  sentences: Iterable<RatedSentence>,
  vocabulary: Vocabulary,
  lexicon: ReadonlyMap<string, number>,
  patterns: PatternTable,
  findLinks: LinkFinder,
): UseCounts {
  const polarWords = new Map<string, PolarWord>();
  const wordLevels = new Map<string, LevelTotal>();
  // Several ids can have one spelling, if an analyser gave it several lemmas.
  const byId: { word: string; polarity: number; total: LevelTotal }[] = [];
  const entryOf = (word: string): (typeof byId)[number] => {
    const total = wordLevels.get(word) ?? { count: 0, sum: 0 };
    wordLevels.set(word, total);
    return { word, polarity: lexicon.get(word) ?? 0, total };
  };
  for (const { tokens, from, to, level, parse } of sentences) {
    let sentence: Sentence | undefined;
    for (let token = from; token < to; token++) {
      const id = tokens.words[token];
      const { word, polarity, total } = (byId[id] ??= entryOf(vocabulary.spelling(id)));
      total.count++;
      total.sum += level;
      const tag = tokens.tags[token];

      if (polarity === 0 || (POLAR_TAGS & (1 << tag)) === 0) continue;
      const key = `${tag} ${word}`;
      let polarWord = polarWords.get(key);
      if (polarWord === undefined) polarWords.set(key, (polarWord = new PolarWord(word, tag, polarity > 0, patterns)));
      sentence ??= { tokens, from, length: to - from, tree: parse() };
      polarWord.add(level, findLinks(sentence, token - from + 1));
    }
  }
  const sorted = [...polarWords.values()].sort((a, b) => compareStrings(a.word, b.word) || a.tag - b.tag);
  return { polarWords: sorted, wordLevels };
}
