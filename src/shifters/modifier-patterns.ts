import { lemmaOf } from '../text/lemmas.js';
import type { Reader } from '../text/reader.js';
import { maskOf, Tag } from '../text/tags.js';
import { type Link, type LinkFinder, linkTo, type Pattern, type PatternTable, type Sentence } from './patterns.js';
import { phrasesBeside } from './phrases.js';

/**
 * The relations by which a word can shift a polar word. Only pronouns count as subjects ("none were helpful") or as
 * its `head` ("nothing special"), which keeps aspect nouns out.
 */
const RELATIONS = ['advmod', 'amod', 'det', 'aux', 'case', 'mark', 'cc', 'nsubj', 'head'];

const NEVER_MODIFIERS = /* @__PURE__ */ maskOf([Tag.PUNCT, Tag.SYM, Tag.NUM, Tag.PROPN, Tag.NOUN, Tag.VERB]);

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

/** Finds a polar word's modifiers, and the short runs of words beside it that may be one, which count as adverbs. */
export function modifierFinder({ vocabulary, language }: Reader, patterns: PatternTable): LinkFinder {
  const knownTags = vocabulary.familiar.classes;
  const isUnknown = (spelling: string): boolean =>
    knownTags.size > 0 && !knownTags.has(spelling) && /^\p{L}/u.test(spelling);

  const patternOf = (spellings: string[], relation: string, isAfter: boolean): Pattern => {
    // Contractions and the genders of a determiner are one word, and gain from being measured as one.
    const words = spellings.map((spelling) =>
      relation === 'det' || (relation === 'advmod' && spelling.includes("'"))
        ? lemmaOf(language, spelling, Tag.ADV)
        : spelling,
    );
    const name = relation === 'head' ? `dep(${words[0]}, *)` : `${relation}(*, ${words.join(' ')})`;
    return patterns.intern({ name, words, relation, isAfter }, spellings.join(' '));
  };

  return (sentence, polar) => {
    const { tokens, from, length } = sentence;
    const spellingAt = (position: number): string => vocabulary.spelling(tokens.words[from + position - 1]);
    const links: Link[] = [];
    for (let position = 1; position <= length; position++) {
      // Slang and misspellings stand where degree words do, whatever the parser made of them.
      const mayGrade = position === polar - 1 && tokens.tags[from + position] === Tag.ADJ;
      const found = mayGrade && isUnknown(spellingAt(position)) ? 'advmod' : relationTo(sentence, polar, position);
      const relation = found === 'cop' ? 'aux' : found;
      if (relation === undefined || !RELATIONS.includes(relation)) continue;
      const pattern = patternOf([spellingAt(position)], relation, position > polar);
      if (found === 'cop') pattern.copulaCount++;
      else if (!links.some((link) => link.pattern === pattern)) links.push(linkTo(pattern, position - polar));
    }
    for (const step of [-1, 1]) {
      for (const phrase of phrasesBeside(sentence, polar, step, vocabulary)) {
        links.push(linkTo(patternOf(phrase.map(spellingAt), 'advmod', step > 0), step));
      }
    }
    return links;
  };
}
