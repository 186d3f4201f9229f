import { overlaps } from '../core/ranges.js';
import type { TokenRange } from '../text/passage.js';
import { type Sense, senseOf, type Term, termAt, type Word } from './reason-terms.js';
import { GENERAL_REASON } from './row.js';

/** What an opinion's words mean. Its range runs from their negation, if any, to the term that says it. */
export interface Reading extends TokenRange {
  readonly reason: string;
  readonly opposite: string | null;
  /** Whether the reason is a word's own stem, and no listed meaning. */
  readonly isOwn: boolean;
}

/** An opinion to read. Its range holds its own words. */
export interface OpinionWords extends TokenRange {
  readonly wordAt: (token: number) => Word;
  /** The tokens around it in which a negation or the rest of a phrase may stand. */
  readonly context: TokenRange;
  /** The words that only name the aspect. */
  readonly target: TokenRange;
  /** Whether those are not the noun that it judges, so that their meaning is its reason: "comfortable" for comfort. */
  readonly isSelfNamed?: boolean;
  /** The aspect's name. */
  readonly aspect: string;
  readonly isComplaint: boolean;
  /** Whether its side is sure. */
  readonly isSure: boolean;
  /** Whether to pass over words that no list has. */
  readonly isListedOnly: boolean;
}

/** A term in its place. */
interface Use extends TokenRange {
  readonly term: Term;
  readonly isDenied: boolean;
  readonly isExcessive: boolean;
  readonly isTarget: boolean;
  /** Whether it is beyond doubt a complaint, which a bare "large" may not be. */
  readonly isPlain: boolean;
}

/** Stands for no token, and comes after every one. */
const NONE = 2 ** 30 - 1;

/** The range of no token. */
export const NOWHERE: TokenRange = { from: -1, to: -1 };

/** What one sense says here, or `undefined` if it does not fit the opinion's side. */
function readSense(
  sense: Sense,
  { from, to, isDenied, isExcessive, isPlain }: Use,
  isComplaint: boolean,
): Reading | undefined {
  const reading = (reason: string, opposite: string | null = null): Reading => ({
    reason,
    opposite: isPlain ? opposite : null,
    isOwn: false,
    from,
    to,
  });
  if (sense.end === 'better' || sense.end === 'worse') {
    // The side settles it, so "couldn't be more helpful" is helpful.
    if ((sense.end === 'worse') === isComplaint) return reading(sense.meaning);
    return isDenied ? reading(sense.contrary) : undefined;
  }
  const contrary = senseOf(sense.contrary);
  if (!isComplaint) {
    // "Not slow" is fast, but "not too tight" is not loose.
    if (!isDenied || (sense.end === 'wanted' && !isExcessive)) return reading(sense.meaning);
    return reading(contrary.end === 'wanted' ? contrary.meaning : `not ${sense.meaning}`);
  }
  if (isDenied) {
    // "Not too big" and "no noise" are seldom complaints, so they may have been misread.
    if (isExcessive || (contrary.end === 'wanted' && !isPlain)) return undefined;
    return reading(contrary.meaning, contrary.end === 'loose' ? null : sense.meaning);
  }
  if (sense.end === 'either' || isExcessive) return reading(sense.meaning, sense.contrary);
  return sense.end === 'loose' ? reading(sense.meaning) : undefined;
}

function readMeaning(use: Use, isComplaint: boolean): Reading | undefined {
  const { 0: first, 1: second } = use.term.senses;
  // Of two senses, "cheap" has that of its side, and "not cheap" the other.
  const isSecond = second !== undefined && (second.end === 'worse') === (isComplaint !== use.isDenied);
  return readSense(isSecond ? second : first, use, isComplaint);
}

/** A word that no list has is its own reason. Too much of it is the opposite of too little. */
function readContent({ term, from, to, isExcessive }: Use, isDenied: boolean, isComplaint: boolean): Reading {
  const stem = term.stems[0];
  if (isDenied) return { reason: `not ${stem}`, opposite: isComplaint ? stem : null, isOwn: true, from, to };
  return { reason: stem, opposite: isComplaint && isExcessive ? `not ${stem}` : null, isOwn: true, from, to };
}

/** Whether a word such as "big" only strengthens the one after it, as in "a big problem". */
function onlyIntensifies(token: number, { wordAt, to, target }: OpinionWords): boolean {
  if (!wordAt(token).intensifies || token + 1 >= to || token + 1 === target.from) return false;
  const { role } = wordAt(token + 1);
  return role === 'praise' || role === 'blame' || role === 'meaning' || role === 'content';
}

/** The terms of substance among an opinion's words, each with the negation, wish or excess that bears on it. */
function usesIn(opinion: OpinionWords): Use[] {
  const { wordAt, context, isComplaint } = opinion;
  const uses: Use[] = [];
  let negation = NONE;
  let wish = NONE;
  let excess = NONE;
  for (let token = context.from, next; token < opinion.to; token = next) {
    const term = termAt(wordAt, token, context.to);
    const { role } = term;
    next = token + term.length;
    if (role === 'filler') continue;
    if (role === 'excess') excess = Math.min(excess, token);
    else if (role === 'negator' || role === 'trailing-negator') negation = Math.min(negation, token);
    else if (role === 'wish') wish = isComplaint ? Math.min(wish, token) : NONE;
    else if (role === 'mark' || role === 'conjunction') negation = wish = excess = NONE;
    // Only a wish reaches the opinion past other words: "I wish the cord was longer".
    else if (next <= opinion.from) negation = excess = NONE;
    else if (next > token + 1 || !onlyIntensifies(token, opinion)) {
      const isTrailed = next < opinion.to && wordAt(next).role === 'trailing-negator';
      const isDenied = (negation !== NONE || isTrailed) !== (wish !== NONE);
      const from = Math.min(token, negation, wish, excess);
      const isOwnMeaning = role === 'meaning' && opinion.isSelfNamed;
      const isTarget = !isOwnMeaning && overlaps({ from: token, to: next }, opinion.target);
      // In "I wish it was a bit longer", nothing is too long.
      const isExcessive = excess !== NONE && !(isDenied && wish !== NONE);
      const isPlain = opinion.isSure || isExcessive || wish !== NONE;
      uses.push({ term, from, to: isTrailed ? next + 1 : next, isDenied, isExcessive, isTarget, isPlain });
    }
  }
  return uses;
}

function firstMeaning(uses: readonly Use[], isTarget: boolean, isComplaint: boolean): Reading | undefined {
  for (const use of uses) {
    const reading = use.term.role === 'meaning' && use.isTarget === isTarget && readMeaning(use, isComplaint);
    if (reading) return reading;
  }
  return undefined;
}

/** Praise may be denied and still be praise, as in "couldn't be better". */
function isVerdict({ term: { role }, isDenied }: Use, isComplaint: boolean): boolean {
  return role === 'praise' ? isDenied || !isComplaint : role === 'blame' && isDenied !== isComplaint;
}

/**
 * Why an opinion is for or against: the first listed meaning that fits its side, or else its first other word of
 * substance, or else bare praise or blame.
 */
export function readReason(opinion: OpinionWords): Reading | undefined {
  const { isComplaint, isListedOnly, aspect } = opinion;
  const uses = usesIn(opinion);
  const meaning = firstMeaning(uses, false, isComplaint) ?? firstMeaning(uses, true, isComplaint);
  if (meaning) return meaning;
  const verdict = uses.find((use) => isVerdict(use, isComplaint));
  // Beside a verdict, the aspect's own words add nothing: "great quality".
  // Nor do they when they are all that is said, as in a list of pros.
  const isBare = uses.length === opinion.to - opinion.from;
  const adds = ({ term, isTarget }: Use): boolean =>
    !(verdict || isBare) || !(isTarget || aspect.includes(term.stems[0]));
  const content = isListedOnly ? undefined : uses.find((use) => use.term.role === 'content' && adds(use));
  // "Not good at maths" denies the praise, and not the maths.
  if (content) return readContent(content, content.isDenied && !(verdict && verdict.to < content.to), isComplaint);
  return verdict && { reason: GENERAL_REASON, opposite: null, isOwn: false, from: verdict.from, to: verdict.to };
}
