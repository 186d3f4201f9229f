import { mean } from 'simple-statistics';
import { groupBy } from '../core/groups.js';
import type { Language } from '../languages/language.js';
import { lemmaOf, nounLemma } from '../text/lemmas.js';
import type { Reader } from '../text/reader.js';
import { Tag } from '../text/tags.js';
import { boundariesOf, NO_BOUNDARY } from './clauses.js';
import { type Phrase, type PhraseTable, phraseTable } from './phrases.js';
import type { Shift, Shifts } from './shifter-table.js';

/** A lexicon and its shifters, spelled for one language. A word of polarity 0 takes none from its stem. */
export interface LexiconTables {
  readonly opinions: PhraseTable<number>;
  /** The mean polarity of the single words that share a singular or stem. */
  readonly stems: ReadonlyMap<string, number>;
  readonly shifters: PhraseTable<Shift>;
}

/** What the tables say of one word. */
export interface WordEntry {
  readonly boundary: number;
  /** The opinion phrases and the shifters that begin with it. */
  readonly opinions: readonly Phrase<number>[];
  readonly shifters: readonly Phrase<Shift>[];
}

function meanByStem(language: Language, opinions: PhraseTable<number>): Map<string, number> {
  const singles = [...opinions.values()].flatMap((phrases) => phrases.find(({ words }) => words.length === 1) ?? []);
  const byStem = groupBy(
    singles.filter(({ value }) => value !== 0),
    ({ words }) => nounLemma(language, words[0]),
  );
  return new Map(Array.from(byStem, ([stem, own]) => [stem, mean(own.map(({ value }) => value))]));
}

/** A lexicon's polarities, divided by their mean size. */
export function scaled(lexicon: ReadonlyMap<string, number>): Map<string, number> {
  const meanSize = [...lexicon.values()].reduce((sum, polarity) => sum + Math.abs(polarity) / lexicon.size, 0);
  return new Map(Array.from(lexicon, ([word, polarity]) => [word, polarity / (meanSize || 1)]));
}

export function lexiconTables(
  language: Language,
  lexicon: ReadonlyMap<string, number>,
  shifters: Shifts,
): LexiconTables {
  const opinions = phraseTable(language, lexicon);
  return { opinions, stems: meanByStem(language, opinions), shifters: phraseTable(language, shifters) };
}

/** Looks a word up as it is spelled, then by its singular or stem, then by its dictionary form. */
export function entryOf({ opinions, stems, shifters }: LexiconTables, reader: Reader, word: number): WordEntry {
  const spelling = reader.vocabulary.spelling(word);
  const boundary = boundariesOf(reader.language).get(spelling) ?? NO_BOUNDARY;
  let phrases = opinions.get(spelling) ?? [];
  if (phrases.at(-1)?.words.length !== 1 && boundary === NO_BOUNDARY) {
    const value = stems.get(reader.singular(word)) ?? stems.get(lemmaOf(reader.language, spelling, Tag.VERB));
    if (value) phrases = [...phrases, { words: [spelling], value }];
  }
  return { boundary, opinions: phrases, shifters: shifters.get(spelling) ?? [] };
}
