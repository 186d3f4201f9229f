import { groupBy } from '../core/groups.js';
import type { Language } from '../languages/language.js';
import { Reader } from '../text/reader.js';
import type { Vocabulary } from '../text/vocabulary.js';

/** A word or several, as tokens, with what a table says of them. */
export interface Phrase<Value> {
  readonly words: readonly string[];
  readonly value: Value;
}

/** Phrases by their first word, longest first. */
export type PhraseTable<Value> = ReadonlyMap<string, readonly Phrase<Value>[]>;

/** Cuts each entry into tokens as the language's texts are cut. Of entries that come out the same, the first wins. */
export function phraseTable<Value>(
  language: Language,
  entries: Iterable<readonly [string, Value]>,
): PhraseTable<Value> {
  const reader = new Reader(language);
  const phrases = Array.from(entries, ([text, value]) => {
    const passage = reader.split(text);
    return { words: reader.spellings(passage, passage.from, passage.to), value };
  }).filter(({ words }) => words.length > 0);
  phrases.sort((first, second) => second.words.length - first.words.length);
  return groupBy(phrases, ({ words }) => words[0]);
}

/** The longest of a word's phrases that the tokens from `token` up to `limit` begin with. */
export function phraseAt<Value>(
  phrases: readonly Phrase<Value>[],
  vocabulary: Vocabulary,
  words: Int32Array,
  token: number,
  limit: number,
): Phrase<Value> | undefined {
  return phrases.find(
    (phrase) =>
      token + phrase.words.length <= limit &&
      phrase.words.every((word, at) => word === vocabulary.spelling(words[token + at])),
  );
}
