import { type Passage, SENTENCE_START } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { isNoun, Tag } from '../text/tags.js';
import type { WordRows } from '../text/word-columns.js';
import { isMeasure } from './context.js';
import { knowledgeOf } from './knowledge.js';
import { standsAsNoun, standsAsVerb } from './mistags.js';
import { Nouns } from './nouns.js';
import { COPULA, LINK_SHIFT, roleColumn } from './roles.js';

/**
 * Keeps the matches that a phrase is about. "A great video course" says nothing of the videos,
 * while "poor video quality" is about them and not about quality at large.
 */
export class MainNouns {
  private readonly headFirst: boolean;
  private readonly roles: WordRows;
  private readonly nouns: Nouns;

  constructor(private readonly reader: Reader) {
    this.headFirst = knowledgeOf(reader.language).headFirst;
    this.roles = roleColumn(reader);
    this.nouns = new Nouns(reader);
  }

  /** `previousEnd` is where the mention before this match ended. */
  includes(passage: Passage, from: number, to: number, previousEnd: number): boolean {
    const { words, tags, flags } = passage.tokens;
    const precedesNoun = to < passage.to && isNoun(tags[to]) && !(flags[to] & SENTENCE_START);
    if (precedesNoun && !this.headFirst && standsAsVerb(passage, this.roles.all(), to, this.reader)) return true;
    if (to - from === 1) {
      if (!isNoun(tags[from]) && tags[from] !== Tag.X && !standsAsNoun(passage, this.roles.all(), from)) return false;
      if (this.nouns.of(words[from]).facts.isEmpty && isMeasure(passage, this.roles.all(), from, to)) return false;
    }
    const followsNoun = !(flags[from] & SENTENCE_START) && isNoun(tags[from - 1]);
    if (this.headFirst) {
      if (followsNoun) return !this.takesOpinion(words[from - 1]);
      const isLinked = from - 2 >= passage.from && isNoun(tags[from - 2]) && tags[from - 1] !== Tag.PUNCT;
      return !(isLinked && this.roles.all()[words[from - 1]] >> LINK_SHIFT && this.takesOpinion(words[from - 2]));
    }
    if (from === previousEnd && !(flags[from] & SENTENCE_START) && this.nouns.of(words[from]).facts.isTransparent)
      return false;
    return !(precedesNoun && this.takesOpinion(words[to]));
  }

  /** An unknown word that is tagged as a noun is as often a verb or a slip. */
  private takesOpinion(word: number): boolean {
    const { isTransparent, isEmpty, isNonAspect, prior } = this.nouns.of(word).facts;
    return !isTransparent && (isEmpty || (prior !== undefined && !isNonAspect)) && !(this.roles.all()[word] & COPULA);
  }
}
