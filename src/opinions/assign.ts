import { firstEndingAfter, insertInOrder, overlaps } from '../core/ranges.js';
import type { Passage, TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { CallColumn } from '../text/word-columns.js';
import { familyFinder } from './families.js';
import type { Opinion } from './find-opinions.js';
import { NameMatcher } from './match-names.js';
import type { EncodedAspect } from './names.js';

/** An opinion counts for a name that it does not hold from this confidence on. Chosen on held-out fields. */
const LEAST_CONFIDENCE = 0.3;
/** A name or term in a candidate counts only if that is more likely an opinion than not: "last night" is seldom one. */
const LIKELY = 0.5;

/** In place of an aspect's index: a phrase that the user excluded, and an idiom such as "of course". */
export const EXCLUDED = -1;
export const IDIOM = -2;

/** A range of tokens that spells a term, or a phrase that hides the terms inside it. */
export interface TermSpan extends TokenRange {
  /** An index into the aspects, `EXCLUDED` or `IDIOM`. */
  readonly aspect: number;
}

/** An opinion on an aspect. Its range is the aspect's term, or else the opinion's target, or else its words. */
export interface OpinionMention extends TermSpan {
  readonly opinion: Opinion;
  /** Whether the opinion was matched by its meaning alone. */
  readonly isImplied: boolean;
  /** The chance that this is an opinion, and on this aspect. */
  readonly confidence: number;
}

/** Gives a function from a word's id to the aspects that have a term of one word in its family. */
function familyAspects(reader: Reader, aspects: readonly EncodedAspect[]): (word: number) => readonly number[] {
  const terms = aspects.flatMap(({ phrases }, aspect) =>
    phrases.filter(({ length }) => length === 1).map(([word]) => ({ word, aspect })),
  );
  const familyOf = familyFinder(
    reader,
    terms.map(({ word }) => word),
  );
  const lists: number[][] = [[]];
  const places = new CallColumn(reader.vocabulary, (id) => {
    const family = familyOf(id);
    if (family.length === 0) return 0;
    return lists.push(terms.filter(({ word }) => family.includes(word)).map(({ aspect }) => aspect)) - 1;
  });
  return (word) => lists[places.at(word)];
}

function isExcluded({ from, to }: TokenRange, terms: readonly TermSpan[]): boolean {
  for (let at = firstEndingAfter(terms, from); at < terms.length && terms[at].from < to; at++) {
    if (terms[at].aspect === EXCLUDED) return true;
  }
  return false;
}

/**
 * Gives a function that assigns a passage's opinions to aspects, in reading order. An opinion counts for each aspect
 * whose term, or a word of its family, is its target or among its words, and for the one that its meaning fits best, if
 * that fits well enough. A bystander must be its target: "ten minutes from the beach" does not judge minutes.
 */
export function opinionAssigner(
  reader: Reader,
  aspects: readonly EncodedAspect[],
): (passage: Passage, opinions: readonly Opinion[], terms: readonly TermSpan[]) => OpinionMention[] {
  const aspectsOf = familyAspects(reader, aspects);
  const names = new NameMatcher(reader.language, aspects);

  const addNamed = (named: OpinionMention[], opinion: Opinion, aspect: number, from: number, to: number): void => {
    if (aspect < 0 || named.some((other) => other.aspect === aspect)) return;
    if (aspects[aspect].isBystander && !overlaps({ from, to }, opinion.target)) return;
    named.push({ aspect, from, to, opinion, isImplied: false, confidence: opinion.confidence });
  };

  /** A word inside a term stands for nothing else: "sound quality" is not "quality". */
  const addNamedIn = (
    named: OpinionMention[],
    opinion: Opinion,
    { from, to }: TokenRange,
    words: Int32Array,
    terms: readonly TermSpan[],
  ): void => {
    for (let token = from, next = firstEndingAfter(terms, from); token < to; token++) {
      if (next < terms.length && terms[next].from <= token) {
        const term = terms[next++];
        addNamed(named, opinion, term.aspect, term.from, term.to);
        token = term.to - 1;
      } else for (const aspect of aspectsOf(words[token])) addNamed(named, opinion, aspect, token, token + 1);
    }
  };

  return ({ tokens: { words } }, opinions, terms) => {
    const mentions: OpinionMention[] = [];
    for (const opinion of opinions) {
      const named: OpinionMention[] = [];
      if (opinion.confidence >= LIKELY) {
        if (opinion.target) addNamedIn(named, opinion, opinion.target, words, terms);
        addNamedIn(named, opinion, opinion, words, terms);
        for (const mention of named) insertInOrder(mentions, mention);
      }
      const match = names.match(opinion);
      if (match === undefined || named.some(({ aspect }) => aspect === match.aspect)) continue;
      const confidence = opinion.confidence * match.chance;
      const { from, to } = opinion.target ?? opinion;
      if (confidence < LEAST_CONFIDENCE || isExcluded({ from, to }, terms)) continue;
      insertInOrder(mentions, { aspect: match.aspect, from, to, opinion, isImplied: true, confidence });
    }
    return mentions;
  };
}
