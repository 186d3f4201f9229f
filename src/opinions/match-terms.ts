import type { Passage, TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { CallColumn } from '../text/word-columns.js';
import { familyFinder } from './families.js';
import type { Opinion } from './find-opinions.js';
import type { EncodedAspect } from './names.js';

/** A name or term of an aspect, as it stands in a passage. */
export interface TermMatch extends TokenRange {
  readonly aspect: number;
}

interface Phrase {
  readonly aspect: number;
  readonly words: readonly string[];
}

/** The words of the phrases that a word of the text stands for, and the phrases that have any of them. */
interface Kin {
  readonly words: readonly string[];
  readonly phrases: readonly Phrase[];
}

const NO_MATCHES: readonly TermMatch[] = [];

function covers(outer: TokenRange, inner: TokenRange): boolean {
  return outer.from <= inner.from && inner.to <= outer.to && outer.to - outer.from > inner.to - inner.from;
}

/**
 * Gives a function that finds the names and terms that overlap an opinion's target or its words, each word in any form
 * of its family. An aspect is found once, and not by a term inside another aspect's: "sound quality" is not "quality".
 */
export function termMatcher(
  { language, vocabulary }: Reader,
  aspects: readonly EncodedAspect[],
): (passage: Passage, opinion: Opinion) => readonly TermMatch[] {
  const phrasesByWord = new Map<string, Phrase[]>();
  aspects.forEach(({ phrases }, aspect) => {
    for (const words of phrases) {
      for (const word of words) phrasesByWord.set(word, [...(phrasesByWord.get(word) ?? []), { aspect, words }]);
    }
  });
  const familyOf = familyFinder(language, [...phrasesByWord.keys()]);
  const kins: Kin[] = [{ words: [], phrases: [] }];
  const kinByWord = new CallColumn(vocabulary, (word) => {
    const words = familyOf(vocabulary.spelling(word));
    const phrases = words.flatMap((other) => phrasesByWord.get(other) ?? []);
    return words.length === 0 ? 0 : kins.push({ words, phrases }) - 1;
  });

  const matchesIn = (passage: Passage, range: TokenRange, found: readonly TermMatch[]): readonly TermMatch[] => {
    const kinAt = (token: number): Kin => kins[kinByWord.at(passage.tokens.words[token])];
    for (let token = range.from; token < range.to; token++) {
      const kin = kinAt(token);
      for (const { aspect, words } of kin.phrases) {
        const from = token - words.findIndex((word) => kin.words.includes(word));
        const to = from + words.length;
        const fits = from >= passage.from && to <= passage.to;
        if (fits && words.every((word, at) => kinAt(from + at).words.includes(word))) {
          found = [...found, { aspect, from, to }];
        }
      }
    }
    return found;
  };

  return (passage, opinion) => {
    const inTarget = opinion.target ? matchesIn(passage, opinion.target, NO_MATCHES) : NO_MATCHES;
    const found = matchesIn(passage, opinion, inTarget);
    if (found.length < 2) return found;
    const longest = found.filter((match) => !found.some((other) => covers(other, match)));
    return longest.filter((match) => longest.find(({ aspect }) => aspect === match.aspect) === match);
  };
}
