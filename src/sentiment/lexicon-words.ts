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

/** The entry of every word that the tables say nothing of. */
export const PLAIN_WORD: WordEntry = { boundary: NO_BOUNDARY, opinions: [], shifters: [] };

function meanByStem(language: Language, opinions: PhraseTable<number>): Map<string, number> {
  const totals = new Map<string, { sum: number; count: number }>();
  for (const [word, phrases] of opinions) {
    const single = phrases.find(({ words }) => words.length === 1);
    if (!single?.value) continue;
    const stem = nounLemma(language, word);
    const { sum, count } = totals.get(stem) ?? { sum: 0, count: 0 };
    totals.set(stem, { sum: sum + single.value, count: count + 1 });
  }
  return new Map(Array.from(totals, ([stem, { sum, count }]) => [stem, sum / count]));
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
  let phrases = opinions.get(spelling) ?? PLAIN_WORD.opinions;
  if (phrases.at(-1)?.words.length !== 1 && boundary === NO_BOUNDARY) {
    const value = stems.get(reader.singular(word)) ?? stems.get(lemmaOf(reader.language, spelling, Tag.VERB));
    if (value) phrases = [...phrases, { words: [spelling], value }];
  }
  const rules = shifters.get(spelling);
  if (phrases.length === 0 && !rules && boundary === NO_BOUNDARY) return PLAIN_WORD;
  return { boundary, opinions: phrases, shifters: rules ?? PLAIN_WORD.shifters };
}
