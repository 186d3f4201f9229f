import { insertInOrder, overlaps } from '../core/ranges.js';
import type { Passage, TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import type { Opinion } from './find-opinions.js';
import { NameMatcher } from './match-names.js';
import { termMatcher } from './match-terms.js';
import type { EncodedAspect } from './names.js';

/** An opinion counts for a name that it does not hold from this confidence on. Chosen on held-out fields. */
const LEAST_CONFIDENCE = 0.3;
/** A name or term in a candidate counts only if that is more likely an opinion than not: "last night" is seldom one. */
export const LIKELY = 0.5;

/** An opinion on an aspect. Its range is the aspect's term, or else the opinion's target, or else its words. */
export interface OpinionMention extends TokenRange {
  /** The aspect's index. */
  readonly aspect: number;
  readonly opinion: Opinion;
  /** Whether the opinion was matched by its meaning alone. */
  readonly isImplied: boolean;
  /** The chance that this is an opinion, and on this aspect. */
  readonly confidence: number;
}

/**
 * Gives a function that assigns a passage's opinions to aspects, in reading order. An opinion counts for each aspect
 * whose name or term is its target or among its words, and for the one that its meaning fits best, if that fits well
 * enough. A bystander must be its target: "ten minutes from the beach" does not judge minutes.
 */
export function opinionAssigner(
  reader: Reader,
  aspects: readonly EncodedAspect[],
): (passage: Passage, opinions: readonly Opinion[]) => OpinionMention[] {
  const matchTerms = termMatcher(reader, aspects);
  const names = new NameMatcher(reader.language, aspects);
  return (passage, opinions) => {
    const mentions: OpinionMention[] = [];
    for (const opinion of opinions) {
      let match = names.match(opinion);
      if (opinion.confidence >= LIKELY) {
        for (const { aspect, from, to } of matchTerms(passage, opinion)) {
          if (aspects[aspect].isBystander && !overlaps({ from, to }, opinion.target)) continue;
          insertInOrder(mentions, { aspect, from, to, opinion, isImplied: false, confidence: opinion.confidence });
          if (aspect === match?.aspect) match = undefined;
        }
      }
      const confidence = opinion.confidence * (match?.chance ?? 0);
      if (!match || confidence < LEAST_CONFIDENCE) continue;
      const { from, to } = opinion.target ?? opinion;
      insertInOrder(mentions, { aspect: match.aspect, from, to, opinion, isImplied: true, confidence });
    }
    return mentions;
  };
}
