import type { Passage, TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { Tag } from '../text/tags.js';
import { CallColumn } from '../text/word-columns.js';
import { keyOf, wordsOf } from './keys.js';
import { knowledgeOf } from './knowledge.js';
import { MainNouns } from './main-noun.js';
import { Matcher } from './matcher.js';
import type { AspectPlan } from './plan.js';
import { Sieve } from './sieve.js';
import { NONE, TermTrie } from './term-trie.js';

/** A range of tokens that names an aspect. */
export interface Match extends TokenRange {
  /** An index into the plan's aspects. */
  readonly aspect: number;
}

/** The value of a phrase that hides the terms inside it. */
const IGNORED = -2;

function trieOf({ aspects, ignored }: AspectPlan, reader: Reader): TermTrie {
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

/** Finds a plan's aspects, longest match first. */
export class Finder {
  private readonly matcher: Matcher;
  private readonly openings: CallColumn;
  private readonly mainNouns?: MainNouns;
  /** Where the current resource departs from the aspects that resources share. */
  private exceptions?: readonly number[];

  constructor(
    private readonly plan: AspectPlan,
    private readonly reader: Reader,
  ) {
    const trie = trieOf(plan, reader);
    const matcher = (this.matcher = new Matcher(trie, reader));
    const sieve = new Sieve(trie, reader.vocabulary, matcher.singulars);
    this.openings = new CallColumn(reader.vocabulary, (word) => (sieve.passes(word) ? matcher.opening(word) : NONE));
    if (plan.counts === 'main-nouns') this.mainNouns = new MainNouns(reader);
  }

  /** A passage's mentions, in reading order. */
  find(resource: string, passage: Passage): Match[] {
    const { words, tags } = passage.tokens;
    const { matcher, mainNouns, openings, plan } = this;
    const matches: Match[] = [];
    this.exceptions = plan.exceptions?.get(resource);
    let previousEnd = NONE;
    for (let token = passage.from; (token = openings.skip(NONE, words, token, passage.to)) < passage.to; token++) {
      const aspect = matcher.longest(passage, token, openings.at(words[token]), this);
      if (aspect === NONE) continue;
      const from = token;
      const to = matcher.end;
      token = to - 1;
      if (
        aspect === IGNORED ||
        (plan.counts === 'nouns' && !(this.reader.isNoun(passage, from) && tags[from] === Tag.NOUN))
      )
        continue;
      if (mainNouns && !mainNouns.includes(passage, from, to, previousEnd)) continue;
      previousEnd = to;
      matches.push({ aspect, from, to });
    }
    return matches;
  }

  /** Whether the current resource has an aspect. */
  accepts(aspect: number): boolean {
    const { isShared } = this.plan;
    return !isShared || aspect === IGNORED || isShared[aspect] !== (this.exceptions?.includes(aspect) ?? false);
  }
}
