import type { FoundShifter } from './candidates.js';
import { apartShareOf, type Pattern } from './patterns.js';
import type { PolarWord } from './uses.js';

/** A phrase that holds this share of the uses of one of its parts is that part's usual form. */
const USUAL_SHARE = 0.4;
/** Otherwise its effect must be this many standard errors from that of each part. */
const DISTINCT_BY = 3;
/** Patterns weaker than this undo most of a word's polarity. */
const UNDOING_STRENGTH = 0.4;
/** An adverb with a larger share of uses apart from its polar word is a distant one. */
export const MOSTLY_APART = 0.65;
/** Just enough to put one pattern ahead of another. */
const NUDGE = 1e-6;

function isPartOf(part: Pattern, phrase: Pattern): boolean {
  if (part.isAfter !== phrase.isAfter || part.words.length >= phrase.words.length) return false;
  return phrase.words.some((_, start) => part.words.every((word, index) => phrase.words[start + index] === word));
}

function partsOf(phrase: FoundShifter, shifters: readonly FoundShifter[]): FoundShifter[] {
  return shifters.filter((part) => isPartOf(part.pattern, phrase.pattern));
}

function isUsualForm(phrase: FoundShifter, part: FoundShifter): boolean {
  return phrase.pattern.count >= USUAL_SHARE * part.pattern.count;
}

/** "Not very" is one of the ways to use "not", whereas "a little" is no way to use "little". */
function refines(phrase: FoundShifter, part: FoundShifter): boolean {
  return phrase.kind === part.kind && !isUsualForm(phrase, part);
}

/** Keeps "a little" and "far from", but not "also very", which adds nothing to "very". */
export function withoutIdlePhrases(shifters: readonly FoundShifter[]): FoundShifter[] {
  return shifters.filter((phrase) => {
    const parts = partsOf(phrase, shifters);
    const differs = ({ effect: { shift, error } }: FoundShifter): boolean =>
      Math.abs(shift - phrase.effect.shift) > DISTINCT_BY * Math.hypot(error, phrase.effect.error);
    return parts.some((part) => isUsualForm(phrase, part)) || parts.every(differs);
  });
}

/**
 * Finds the patterns that seem to undo a word's polarity only because they mostly come with one that does, as "ne"
 * comes with "pas". Of two that mostly come together, the one nearer to the polar word is the shifter.
 */
function redundantAmong(shifters: readonly FoundShifter[], polarWords: readonly PolarWord[]): Set<Pattern> {
  const undoers = shifters.filter(({ effect }) => effect.strength < UNDOING_STRENGTH).map(({ pattern }) => pattern);
  const othersByUse = new Map(undoers.map((pattern) => [pattern, [] as Pattern[][]]));
  for (const polarWord of polarWords) {
    for (const { links } of polarWord.uses()) {
      const present = links.map(({ pattern }) => pattern).filter((pattern) => othersByUse.has(pattern));
      for (const pattern of present) {
        const others = present.filter(({ words }) => !words.some((word) => pattern.words.includes(word)));
        if (others.length > 0) othersByUse.get(pattern)?.push(others);
      }
    }
  }
  const redundant = new Set<Pattern>();
  for (const pattern of undoers.sort((first, second) => apartShareOf(second) - apartShareOf(first))) {
    const accompanied = othersByUse.get(pattern)?.filter((others) => others.some((other) => !redundant.has(other)));
    // Far from the polar word, the parser often hangs the two on different heads.
    const isDistantAdverb = pattern.relation === 'advmod' && apartShareOf(pattern) > MOSTLY_APART;
    if ((accompanied?.length ?? 0) / pattern.count > (isDistantAdverb ? 1 / 3 : 1 / 2)) redundant.add(pattern);
  }
  return redundant;
}

/**
 * Settles which pattern answers for a use that has several: the one that changes polarity most, and a phrase before
 * its parts, unless it only refines one. Also returns the patterns that only come with others.
 */
export function settlePrecedence(
  shifters: readonly FoundShifter[],
  polar: readonly Pattern[],
  polarWords: readonly PolarWord[],
): { precedence: Map<Pattern, number>; redundant: Set<Pattern> } {
  const distinct = withoutIdlePhrases(shifters);
  const redundant = redundantAmong(distinct, polarWords);
  const precedence = new Map<Pattern, number>();
  // "Sadly dirty" is no plain use of "dirty" either.
  for (const pattern of polar) {
    const { words, relation } = pattern;
    if (words.length === 1 && (relation === 'advmod' || relation === 'amod')) precedence.set(pattern, NUDGE);
  }
  for (const shifter of distinct.sort((first, second) => first.pattern.words.length - second.pattern.words.length)) {
    const parts = partsOf(shifter, distinct);
    const own = Math.max(
      parts.some((part) => refines(shifter, part)) ? 0 : Math.abs(shifter.effect.strength - 1),
      ...parts.map((part) => (precedence.get(part.pattern) ?? 0) + (refines(shifter, part) ? 0 : NUDGE)),
    );
    precedence.set(shifter.pattern, redundant.has(shifter.pattern) ? NUDGE : own);
  }
  return { precedence, redundant };
}
