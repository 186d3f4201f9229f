import { type Passage, SENTENCE_START } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { Tag } from '../text/tags.js';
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
    const { reader } = this;
    const { words, tags, flags } = passage.tokens;
    const precedesNoun = to < passage.to && !(flags[to] & SENTENCE_START) && reader.isNoun(passage, to);
    if (precedesNoun && !this.headFirst && standsAsVerb(passage, this.rolesAround(passage, to), to, reader))
      return true;
    if (to - from === 1) {
      if (!reader.isNoun(passage, from) && !this.mayBeNoun(passage, from)) return false;
      const { isEmpty } = this.nouns.of(words[from]).facts;
      if (isEmpty && isMeasure(passage, this.rolesAround(passage, from), from, to)) return false;
    }
    if (this.headFirst) {
      if (!(flags[from] & SENTENCE_START) && reader.isNoun(passage, from - 1))
        return !this.takesOpinion(words[from - 1]);
      if (from - 2 < passage.from || !(this.roles.all()[words[from - 1]] >> LINK_SHIFT)) return true;
      reader.settle(passage, from - 1, from);
      return !(tags[from - 1] !== Tag.PUNCT && reader.isNoun(passage, from - 2) && this.takesOpinion(words[from - 2]));
    }
    if (from === previousEnd && !(flags[from] & SENTENCE_START) && this.nouns.of(words[from]).facts.isTransparent)
      return false;
    return !(precedesNoun && this.takesOpinion(words[to]));
  }

  private mayBeNoun(passage: Passage, token: number): boolean {
    const roles = this.rolesAround(passage, token);
    return passage.tokens.tags[token] === Tag.X || standsAsNoun(passage, roles, token);
  }

  /** The roles of words, for a rule that also reads the tags of a token's sentence. */
  private rolesAround(passage: Passage, token: number): Int32Array {
    this.reader.settleAround(passage, token, token + 1);
    return this.roles.all();
  }

  /** An unknown word that is tagged as a noun is as often a verb or a slip. */
  private takesOpinion(word: number): boolean {
    const { isTransparent, isEmpty, isNonAspect, prior } = this.nouns.of(word).facts;
    return !isTransparent && (isEmpty || (prior !== undefined && !isNonAspect)) && !(this.roles.all()[word] & COPULA);
  }
}
