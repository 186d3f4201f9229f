import { lemmaOf } from '../text/lemmas.js';
import type { Reader } from '../text/reader.js';
import { maskOf, Tag } from '../text/tags.js';

import { CallColumn } from '../text/word-columns.js';
import { linkTo, type Pattern, type PatternFinder, type Sentence } from './patterns.js';
import { Phrases } from './phrases.js';
import { LINK_BITS } from './uses.js';

/**
 * The relations by which a word can shift a polar word. Only pronouns count as subjects ("none were helpful") or as
 * its `head` ("nothing special"), which keeps aspect nouns out.
 */
const RELATIONS = ['advmod', 'amod', 'det', 'aux', 'case', 'mark', 'cc', 'nsubj', 'head'] as const;
export type ModifierRelation = (typeof RELATIONS)[number];

const NEVER_MODIFIERS = /* @__PURE__ */ maskOf([Tag.PUNCT, Tag.SYM, Tag.NUM, Tag.PROPN, Tag.NOUN, Tag.VERB]);

export interface ModifierPattern extends Pattern {
  /** A phrase counts as an adverb. */
  readonly relation: ModifierRelation;
  readonly isAfter: boolean;
  /** For an auxiliary, how often the same word is a polar word's copula instead. */
  copulaUses: number;
}

/** The relation of the word at `position` to the polar word, if a word with its tag can shift by it. */
function relationTo({ tokens: { tags }, from, tree }: Sentence, polar: number, position: number): string | undefined {
  const tag = tags[from + position - 1];
  const { heads } = tree;
  if (tag === Tag.CCONJ) {
    // "But" hangs on the second of the two things that it joins, yet it is the first that it concedes.
    return heads[position] === polar || (position > polar && heads[heads[position]] === polar) ? 'cc' : undefined;
  }
  if (tag === Tag.PRON && position < polar && heads[polar] === position)
    return tags[from + polar - 1] === Tag.NOUN ? undefined : 'head';
  if (heads[position] !== polar || NEVER_MODIFIERS & (1 << tag)) return undefined;
  const relation = tree.relationOf(position);
  // In "no one", the pronoun is not what negates.
  if (relation === 'nsubj') return tag === Tag.PRON && heads[position - 1] !== position ? relation : undefined;
  // An article in any other relation is the first word of a phrase.
  return tag === Tag.DET && relation !== 'det' ? undefined : relation;
}

/** Finds a polar word's modifiers, and the short runs of words beside it that may be one modifier. */
export class ModifierPatterns implements PatternFinder<ModifierPattern> {
  readonly patterns: ModifierPattern[] = [];
  private readonly idsByName = new Map<string, number>();
  private readonly idsByWord = new Map<number, number>();

  private readonly phrases: Phrases;
  /** By word id, 1 if the tagger never met the word, so that its tag and relation are guesses. */
  private readonly strangers: CallColumn;

  constructor(private readonly reader: Reader) {
    const { vocabulary } = reader;
    const { classes } = vocabulary.familiar;
    this.phrases = new Phrases(vocabulary);
    this.strangers = new CallColumn(vocabulary, (word) => {
      const spelling = vocabulary.spelling(word);
      return Number(classes.size > 0 && !classes.has(spelling) && /^\p{L}/u.test(spelling));
    });
  }

  findLinks(sentence: Sentence, polar: number, links: number[]): void {
    const { tokens, from, length } = sentence;
    for (let position = 1; position <= length; position++) {
      const token = from + position - 1;
      // Slang and misspellings stand where degree words do, whatever the parser made of them.
      const mayGrade = position === polar - 1 && tokens.tags[token + 1] === Tag.ADJ;
      const name =
        mayGrade && this.strangers.at(tokens.words[token]) ? 'advmod' : relationTo(sentence, polar, position);
      const relation = name === undefined ? -1 : RELATIONS.indexOf(name === 'cop' ? 'aux' : (name as ModifierRelation));
      if (relation < 0) continue;
      const pattern = this.wordPattern(tokens.words[token], relation, position > polar);
      if (name === 'cop') this.patterns[pattern].copulaUses++;
      else if (!links.some((link) => link >> LINK_BITS === pattern)) links.push(linkTo(pattern, position - polar));
    }
    this.findPhrases(sentence, polar, -1, links);
    this.findPhrases(sentence, polar, 1, links);
  }

  private wordPattern(word: number, relation: number, isAfter: boolean): number {
    const key = (word * RELATIONS.length + relation) * 2 + Number(isAfter);
    let id = this.idsByWord.get(key);
    if (id === undefined) this.idsByWord.set(key, (id = this.define([word], RELATIONS[relation], isAfter)));
    return id;
  }

  private findPhrases(sentence: Sentence, polar: number, step: number, links: number[]): void {
    const { tokens, from } = sentence;
    for (let size = 2; size <= this.phrases.reach(sentence, polar, step); size++) {
      const first = step > 0 ? polar + 1 : polar - size;
      if (!this.phrases.mayModify(sentence, polar, first, first + size - 1)) continue;
      const words = tokens.words.subarray(from + first - 1, from + first - 1 + size);
      links.push(linkTo(this.define(Array.from(words), 'advmod', step > 0), step));
    }
  }

  private define(wordIds: readonly number[], relation: ModifierRelation, isAfter: boolean): number {
    const { vocabulary, language } = this.reader;
    const spellings = wordIds.map((word) => vocabulary.spelling(word));
    // Contractions and the genders of a determiner are one word, and gain from being measured as one.
    const words = spellings.map((spelling) =>
      relation === 'det' || (relation === 'advmod' && spelling.includes("'"))
        ? lemmaOf(language, spelling, Tag.ADV)
        : spelling,
    );
    const name = relation === 'head' ? `dep(${words[0]}, *)` : `${relation}(*, ${words.join(' ')})`;
    const key = isAfter ? `${name}>` : name;
    let id = this.idsByName.get(key);
    if (id === undefined)
      this.idsByName.set(
        key,
        (id = this.patterns.push({ words, forms: new Set(), name, relation, isAfter, copulaUses: 0 }) - 1),
      );
    this.patterns[id].forms.add(spellings.join(' '));
    return id;
  }
}
