import type { Passage, TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { Tag } from '../text/tags.js';
import { CallColumn } from '../text/word-columns.js';
import { keyOf, wordsOf } from './keys.js';
import { knowledgeOf } from './knowledge.js';
import { Matcher } from './matcher.js';
import type { Aspect } from './options.js';
import { Sieve } from './sieve.js';
import { NONE, TermTrie } from './term-trie.js';

/** A range of tokens that names an aspect. */
export interface TermSpan extends TokenRange {
  /** An index into the aspects. */
  readonly aspect: number;
}

/** The value of a phrase that hides the terms inside it. */
const IGNORED = -2;

function trieOf(reader: Reader, aspects: readonly Aspect[], ignored: readonly string[]): TermTrie {
  const { language, vocabulary } = reader;
  const { facts } = knowledgeOf(language);
  const entries: [string[], number][] = [];
  const idioms = new Set<string>();
  const add = (term: string, value: number): void => {
    entries.push([wordsOf(term), value]);
    if (!/[^\p{L}\s-]/u.test(term)) return;
    // The tokeniser respells some symbols, such as the end of "C++".
    const { tokens, from, to } = reader.split(term);
    entries.push([Array.from(tokens.words.subarray(from, to), (word) => vocabulary.spelling(word)), value]);
  };
  aspects.forEach(({ terms }, aspect) => {
    for (const term of terms) {
      add(term, aspect);
      for (const idiom of facts.get(keyOf(language, term))?.idioms ?? []) idioms.add(idiom);
    }
  });
  for (const phrase of ignored) add(phrase, IGNORED);
  for (const idiom of idioms) entries.push([wordsOf(idiom), IGNORED]);
  return new TermTrie(language, entries);
}

/** Makes the function that finds the aspects' terms in a passage, in reading order. The longest term wins. */
export function createTermFinder(
  reader: Reader,
  aspects: readonly Aspect[],
  ignored: readonly string[],
): (passage: Passage) => TermSpan[] {
  const trie = trieOf(reader, aspects, ignored);
  const matcher = new Matcher(trie, reader);
  const sieve = new Sieve(trie, reader.vocabulary, matcher.singulars);
  const openings = new CallColumn(reader.vocabulary, (word) => (sieve.passes(word) ? matcher.opening(word) : NONE));
  return (passage) => {
    const { words, tags } = passage.tokens;
    const spans: TermSpan[] = [];
    for (let from = passage.from; (from = openings.skip(NONE, words, from, passage.to)) < passage.to; from++) {
      const aspect = matcher.longest(passage, from, openings.at(words[from]));
      if (aspect === NONE) continue;
      const counts = aspect !== IGNORED && (!aspects[aspect].nounsOnly || tags[from] === Tag.NOUN);
      if (counts) spans.push({ aspect, from, to: matcher.end });
      from = matcher.end - 1;
    }
    return spans;
  };
}
