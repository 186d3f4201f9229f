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
  const table = new Map<string, Phrase<Value>[]>();
  for (const [text, value] of entries) {
    const { tokens, from, to } = reader.split(text);
    const words = Array.from(tokens.words.subarray(from, to), (word) => reader.vocabulary.spelling(word));
    if (words.length === 0) continue;
    const phrases = table.get(words[0]);
    if (phrases) phrases.push({ words, value });
    else table.set(words[0], [{ words, value }]);
  }
  for (const phrases of table.values()) phrases.sort((first, second) => second.words.length - first.words.length);
  return table;
}

/** The longest of a word's phrases that the tokens from `token` up to `limit` begin with. */
export function phraseAt<Value>(
  phrases: readonly Phrase<Value>[],
  vocabulary: Vocabulary,
  words: Int32Array,
  token: number,
  limit: number,
): Phrase<Value> | undefined {
  for (const phrase of phrases) {
    const { length } = phrase.words;
    if (token + length > limit) continue;
    let matched = 1;
    while (matched < length && vocabulary.spelling(words[token + matched]) === phrase.words[matched]) matched++;
    if (matched === length) return phrase;
  }
  return undefined;
}
