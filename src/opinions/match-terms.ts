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

/** The first match of each aspect that lies inside no other. */
function longestOf(found: readonly TermMatch[]): TermMatch[] {
  const longest: TermMatch[] = [];
  for (const match of found) {
    if (found.some((other) => covers(other, match)) || longest.some(({ aspect }) => aspect === match.aspect)) continue;
    longest.push(match);
  }
  return longest;
}

/**
 * Gives a function that finds the names and terms that overlap an opinion's target or its words, each word in any form
 * of its family. An aspect is found once, and not by a term inside another aspect's: "sound quality" is not "quality".
 */
export function termMatcher(
  reader: Reader,
  aspects: readonly EncodedAspect[],
): (passage: Passage, opinion: Opinion) => readonly TermMatch[] {
  const phrasesByWord = new Map<string, Phrase[]>();
  aspects.forEach(({ phrases }, aspect) => {
    for (const words of phrases) {
      for (const word of words) phrasesByWord.set(word, [...(phrasesByWord.get(word) ?? []), { aspect, words }]);
    }
  });
  const familyOf = familyFinder(reader, [...phrasesByWord.keys()]);
  const kins: Kin[] = [{ words: [], phrases: [] }];
  const kinByWord = new CallColumn(reader.vocabulary, (word) => {
    const words = familyOf(word);
    if (words.length === 0) return 0;
    return kins.push({ words, phrases: words.flatMap((other) => phrasesByWord.get(other) ?? []) }) - 1;
  });

  const spells = (passage: Passage, from: number, words: readonly string[]): boolean =>
    from >= passage.from &&
    from + words.length <= passage.to &&
    words.every((word, at) => kins[kinByWord.at(passage.tokens.words[from + at])].words.includes(word));

  const matchesIn = (passage: Passage, range: TokenRange, found: TermMatch[] | undefined): TermMatch[] | undefined => {
    for (let token = range.from; token < range.to; token++) {
      const place = kinByWord.at(passage.tokens.words[token]);
      if (place === 0) continue;
      const kin = kins[place];
      for (const { aspect, words } of kin.phrases) {
        const isOne = words.length === 1;
        const from = isOne ? token : token - words.findIndex((word) => kin.words.includes(word));
        if (isOne || spells(passage, from, words)) (found ??= []).push({ aspect, from, to: from + words.length });
      }
    }
    return found;
  };

  return (passage, opinion) => {
    const found = matchesIn(passage, opinion, opinion.target && matchesIn(passage, opinion.target, undefined));
    return found === undefined || found.length < 2 ? (found ?? NO_MATCHES) : longestOf(found);
  };
}
