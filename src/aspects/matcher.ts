import { nounLemma } from '../text/lemmas.js';
import { type Passage, SENTENCE_START } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { isNoun } from '../text/tags.js';
import { Remembered } from '../text/word-columns.js';
import { mayFold, plain } from './keys.js';
import { NONE, ROOT, type TermTrie } from './term-trie.js';

/** A word shares this many first letters with its singular, unless it is short ("feet"). */
const SHARED_LETTERS = 3;

/** Finds the terms of a trie among a reader's tokens. */
export class Matcher {
  /** One past the last token of the latest match. */
  end = 0;
  /** Each word's singular, as the trie spells it. */
  readonly singulars: Remembered<string>;

  constructor(
    private readonly trie: TermTrie,
    private readonly reader: Reader,
  ) {
    this.singulars = new Remembered(reader.vocabulary, Matcher, (spelling) =>
      plain(nounLemma(reader.language, spelling)),
    );
  }

  /** The node that a word leads to from the root, or `NONE`. */
  opening(word: number): number {
    return this.step(ROOT, word);
  }

  /** The value of the longest term that begins at `first`, whose word opens `node`; or `NONE`. */
  longest(passage: Passage, first: number, node: number): number {
    const { trie } = this;
    const { tokens, to } = passage;
    const { words, starts, ends, tags, flags } = tokens;
    let found = NONE;
    for (let next = first + 1; node !== NONE; next++) {
      const value = trie.values[node];
      if (value !== NONE) {
        found = value;
        this.end = next;
      }
      if (next === to || !trie.hasChildren(node)) break;
      // Without this, "me at" would spell "meat".
      const isJoined = starts[next] === ends[next - 1];
      if (!isJoined && !trie.breaks[node] && !(isNoun(tags[next - 1]) && isNoun(tags[next]))) break;
      if (!isJoined && flags[next] & SENTENCE_START) break;
      const spelling = this.reader.vocabulary.spelling(words[next]);
      const isLink = spelling === '-' ? isJoined : spelling === '/' && trie.breaks[node];
      if (isLink && ++next === to) break;
      node = this.step(node, words[next]);
    }
    return found;
  }

  /** Follows a word from `node`, as written or else in the singular. */
  private step(node: number, word: number): number {
    const { trie } = this;
    let spelling = this.reader.vocabulary.spelling(word);
    let written = trie.walk(node, spelling);
    if (written < ROOT && mayFold(spelling.charCodeAt(NONE - written))) {
      spelling = plain(spelling);
      written = trie.walk(node, spelling);
    }
    if (written === node) return NONE;
    if (written > ROOT && trie.values[written] !== NONE) return written;
    const matched = written < ROOT ? NONE - written : spelling.length;
    const mayInflect = matched > 0 && matched >= Math.min(SHARED_LETTERS, spelling.length - SHARED_LETTERS);
    if (mayInflect && this.singulars.of(word) !== spelling) {
      const singular = trie.walk(node, this.singulars.of(word));
      if (trie.endsWord(singular)) return singular;
    }
    const lemma = this.reader.analyzer && this.reader.vocabulary.givenLemma(word);
    if (lemma) {
      const given = trie.walk(node, plain(lemma));
      if (trie.endsWord(given)) return given;
    }
    return Math.max(written, NONE);
  }
}
