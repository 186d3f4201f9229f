import { compareStrings } from '../../../src/core/strings.js';
import type { WordMap } from '../../../src/core/word-map.js';
import { LONGEST_ENDING, indexWords, modelSpelling, RESERVED_WORDS } from '../../../src/sentiment/model/word-index.js';
import type { Passage } from '../../../src/text/passage.js';
import type { Vocabulary } from '../../../src/text/vocabulary.js';

const ENDINGS = 150;
const MIN_FORM_SHARE = 0.1;
/** A word of a lexicon is worth a row even if reviews seldom use it. */
const USES_OF_A_LISTED_WORD = 12;

/** The words that get a row, the commonest first. */
export interface WordList {
  readonly words: readonly string[];
  readonly aliases: Readonly<Record<string, string>>;
  /** How reviews spell each word, accents included. */
  readonly forms: ReadonlyMap<string, readonly string[]>;
  readonly index: WordMap;
}

function commonest(uses: ReadonlyMap<string, number>): string[] {
  return [...uses].sort((a, b) => b[1] - a[1] || compareStrings(a[0], b[0])).map(([word]) => word);
}

/** Word ids in reading order. Sums are taken in that order, which does not depend on how ids are given out. */
function wordsMet(corpora: readonly (readonly Passage[])[]): Set<number> {
  const met = new Set<number>();
  for (const { tokens, from, to } of corpora.flat()) for (const word of tokens.words.subarray(from, to)) met.add(word);
  return met;
}

/** Ranks words by their uses in each corpus, damped so that a large corpus does not crowd out a small one's words. */
export function chooseWords(
  vocabulary: Vocabulary,
  corpora: readonly (readonly Passage[])[],
  listed: Iterable<string>,
  aliases: WordList['aliases'],
  size: number,
): WordList {
  const spellings = vocabulary.spellings();
  const met = wordsMet(corpora);
  const uses = new Map<string, number>();
  const formUses = new Float64Array(spellings.length);
  const add = (counts: Map<string, number>, word: string, count: number): void => {
    counts.set(word, (counts.get(word) ?? 0) + count);
  };
  for (const passages of corpora) {
    const counts = new Float64Array(spellings.length);
    let total = 0;
    for (const { tokens, from, to } of passages) {
      for (let token = from; token < to; token++) counts[tokens.words[token]]++;
      total += to - from;
    }
    const weight = Math.min(3, (2e6 / total) ** 0.7);
    for (const word of met) {
      if (counts[word] > 0) add(uses, modelSpelling(spellings[word]), weight * counts[word]);
      formUses[word] += weight * counts[word];
    }
  }
  for (const word of listed) add(uses, word, uses.has(word) ? USES_OF_A_LISTED_WORD : USES_OF_A_LISTED_WORD / 4);

  const fixed = [...new Set([...RESERVED_WORDS, ...Object.keys(aliases)])];
  const taken = indexWords(fixed.join(' '), aliases);
  const ranked = commonest(uses).filter((word) => !taken.has(word) && /^[^\s~]{1,20}$/.test(word));
  const endings = new Map<string, number>();
  for (const word of ranked.slice(size)) {
    for (let letters = Math.min(LONGEST_ENDING, word.length - 2); letters > 0; letters--) {
      add(endings, `~${word.slice(-letters)}`, 1);
    }
  }
  const words = [...fixed, ...commonest(endings).slice(0, ENDINGS), ...ranked.slice(0, size)];
  const forms = new Map<string, string[]>();
  for (const id of met) {
    const form = spellings[id];
    const word = modelSpelling(form);
    if (formUses[id] >= (uses.get(word) ?? 0) * MIN_FORM_SHARE) forms.set(word, [...(forms.get(word) ?? []), form]);
  }
  return { words, aliases, forms, index: indexWords(words.join(' '), aliases) };
}
