import { withoutAccents } from '../core/strings.js';
import type { Language } from '../languages/language.js';
import { nounLemma } from '../text/lemmas.js';
import { plain } from './keys.js';

/** In text, a term that is written as one word may be two if each has this many letters: "touch screen", not "me at". */
export const SHORTEST_PART = 4;

/** A term that ends at some letters. */
export interface IndexedTerm<Value> {
  readonly value: Value;
  /** For a single word with accents, its singular with them. Other accents make another word: "pâté" is not "pâte". */
  readonly accented: string | undefined;
}

/** What some letters are to the terms, which are known by their plain letters with no spaces. */
export interface IndexEntry<Value> {
  readonly letters: string;
  readonly terms: IndexedTerm<Value>[];
  /** The letters that come next in longer terms, as the bits of {@link letterBit}. */
  nextLetters: number;
  /** Whether a longer term has a space or hyphen after these letters. */
  endsWord: boolean;
  /** Whether a longer term goes on for enough letters to be a word of their own. */
  mayEndWord: boolean;
}

/** One of 30 bits for a text's first character, or none if it is empty. */
export function letterBit(text: string): number {
  return text === '' ? 0 : 1 << (text.charCodeAt(0) % 30);
}

export function accentedSingular(language: Language, word: string): string | undefined {
  const singular = nounLemma(language, word);
  return withoutAccents(singular) === singular ? undefined : singular;
}

/** Indexes terms by every beginning, as written and in the singular. A term as written comes before another's singular. */
export function indexTerms<Value>(
  language: Language,
  terms: readonly (readonly [words: readonly string[], value: Value])[],
): ReadonlyMap<string, IndexEntry<Value>> {
  const index = new Map<string, IndexEntry<Value>>();
  const entryAt = (letters: string, rest = ''): IndexEntry<Value> => {
    const entry = index.get(letters) ?? { letters, terms: [], nextLetters: 0, endsWord: false, mayEndWord: false };
    index.set(letters, entry);
    entry.nextLetters |= letterBit(rest);
    return entry;
  };
  const spellings = [
    (word: string) => word,
    (word: string) => nounLemma(language, word),
    // A stemmer may cut a word elsewhere when its accents are missing.
    (word: string) => nounLemma(language, withoutAccents(word)),
  ];
  for (const spell of spellings) {
    for (const [words, value] of terms) {
      if (spell !== spellings[0] && words.every((word) => spell(word) === word)) continue;
      let letters = '';
      for (const word of words.map((word) => plain(spell(word))).filter(Boolean)) {
        if (letters !== '') entryAt(letters, word).endsWord = true;
        for (let length = 1; length < word.length; length++) {
          entryAt(letters + word.slice(0, length), word[length]).mayEndWord ||=
            Math.min(length, word.length - length) >= SHORTEST_PART;
        }
        letters += word;
      }
      const accented = words.length === 1 ? accentedSingular(language, words[0]) : undefined;
      if (letters !== '') entryAt(letters).terms.push({ value, accented });
    }
  }
  return index;
}
