import { compareStrings } from '../../../src/core/strings.js';
import type { WordMap } from '../../../src/core/word-map.js';
import {
  listSpelling,
  LONGEST_ENDING,
  modelSpelling,
  RESERVED_WORDS,
  rowOf,
} from '../../../src/opinions/word-index.js';
import type { Passage } from '../../../src/text/passage.js';
import type { Vocabulary } from '../../../src/text/vocabulary.js';
import { indexWords } from '../../../src/text/word-list.js';
import { dot } from '../../../src/opinions/linear.js';

const ENDINGS = 150;
const MIN_FORM_SHARE = 0.1;
/** A word of a lexicon is worth a row even if reviews seldom use it. */
const USES_OF_A_LISTED_WORD = 12;
/** By Zipf's law, a word is credited with this many uses over its rank among the pretrained words. */
const USES_OF_THE_FIRST_WORD = 200_000;
/** A word with no pretrained vector has no meaning to offer, and must be that much commoner. */
const MEANINGLESS_DISCOUNT = 0.15;
/** Spellings that differ in their accents are one word, unless both are used and their vectors are further apart. */
const SAME_WORD = 0.6;
const MIN_USES_APART = 10;
/** A spelling with no accents is mostly a slip, unless it has this share of the uses. */
const MIN_BARE_SHARE = 0.25;
/** Past the commonest words, one needs no row if it would be read as a word with nearly the same vector. */
const ALWAYS_LISTED = 7000;
const REDUNDANT = 0.9;

type Uses = Map<string, number>;
type Vectors = ReadonlyMap<string, Float64Array>;

/** The words that get a row, the commonest first. */
export interface WordList {
  readonly words: readonly string[];
  readonly aliases: Readonly<Record<string, string>>;
  /** How reviews spell each word, accents included, commonest first. */
  readonly forms: ReadonlyMap<string, readonly string[]>;
  readonly index: WordMap;
}

function add(uses: Uses, word: string, count: number): void {
  uses.set(word, (uses.get(word) ?? 0) + count);
}

function commonest(uses: Uses): string[] {
  return [...uses].sort((a, b) => b[1] - a[1] || compareStrings(a[0], b[0])).map(([word]) => word);
}

/** The uses of each spelling, damped so that a large corpus does not crowd out a small one's words. */
export function countUses(vocabulary: Vocabulary, corpora: readonly (readonly Passage[])[]): Uses {
  const uses: Uses = new Map();
  for (const passages of corpora) {
    const counts = new Float64Array(vocabulary.size);
    let total = 0;
    for (const { tokens, from, to } of passages) {
      for (let token = from; token < to; token++) counts[tokens.words[token]]++;
      total += to - from;
    }
    const weight = Math.min(3, (2e6 / total) ** 0.7);
    counts.forEach((count, word) => count > 0 && add(uses, vocabulary.spelling(word), weight * count));
  }
  return uses;
}

/** The spellings of each word, commonest first, under the spelling by which the word is listed. */
function groupSpellings(uses: Uses, pretrained: Vectors): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const form of commonest(uses)) {
    const plain = modelSpelling(form);
    const usual = groups.get(plain)?.[0] ?? form;
    const [vector, usualVector] = [form, usual].map((word) => pretrained.get(listSpelling(word)));
    const [count, usualCount] = [form, usual].map((word) => uses.get(word) ?? 0);
    const isApart = vector && usualVector && dot(vector, usualVector) < SAME_WORD && count >= MIN_USES_APART;
    const isBare = listSpelling(form) === plain;
    if (isApart && isBare && count >= MIN_BARE_SHARE * usualCount) {
      groups.set(listSpelling(usual), groups.get(plain) ?? []).delete(plain);
    }
    const word = isApart && !isBare ? listSpelling(form) : plain;
    groups.set(word, [...(groups.get(word) ?? []), form]);
  }
  return groups;
}

/** The pretrained vector of each of a list's words: that of its commonest spelling that has one. */
export function vectorFinder(pretrained: Vectors, index: WordMap): (row: number) => Float64Array | undefined {
  const vectors = new Map<number | undefined, Float64Array>();
  for (const [word, vector] of [...pretrained].reverse()) {
    vectors.set(index.get(listSpelling(word)) ?? index.get(modelSpelling(word)), vector);
  }
  return (row) => vectors.get(row);
}

export function chooseWords(
  corpusUses: Uses,
  pretrained: Vectors,
  listed: Iterable<string>,
  aliases: WordList['aliases'],
  size: number,
): WordList {
  const formUses = new Map(corpusUses);
  [...pretrained.keys()].forEach((form, rank) => add(formUses, form, USES_OF_THE_FIRST_WORD / (rank + 100)));
  for (const word of listed) add(formUses, word, USES_OF_A_LISTED_WORD / (formUses.has(word) ? 1 : 4));
  const groups = groupSpellings(formUses, pretrained);
  const vectorOf = (word: string): Float64Array | undefined =>
    groups.get(word)?.flatMap((form) => pretrained.get(form) ?? [])[0];
  const uses: Uses = new Map();
  const forms = new Map<string, string[]>();
  for (const [word, spellings] of groups) {
    const counts = spellings.map((form) => formUses.get(form) ?? 0);
    const total = counts.reduce((sum, count) => sum + count);
    uses.set(word, total * (vectorOf(word) ? 1 : MEANINGLESS_DISCOUNT));
    forms.set(
      word,
      spellings.filter((_, at) => counts[at] >= total * MIN_FORM_SHARE),
    );
  }

  const words = [...new Set([...RESERVED_WORDS, ...Object.keys(aliases)])];
  const index = indexWords(words.join(' '), aliases);
  const endings: Uses = new Map();
  for (const word of commonest(uses).filter((word) => !index.has(word) && /^[^\s~]{1,24}$/.test(word))) {
    if (words.length < size) {
      const [vector, nearest] = words.length < ALWAYS_LISTED ? [] : [word, words[rowOf(index, word)]].map(vectorOf);
      if (!vector || !nearest || dot(vector, nearest) < REDUNDANT) index.mark(word, words.push(word) - 1);
    } else {
      for (let letters = Math.min(LONGEST_ENDING, word.length - 2); letters > 0; letters--) {
        add(endings, `~${word.slice(-letters)}`, 1);
      }
    }
  }
  for (const ending of commonest(endings).slice(0, ENDINGS)) index.mark(ending, words.push(ending) - 1);
  return { words, aliases, forms, index };
}
