import { type Passage, SENTENCE_START, type TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { Tag } from '../text/tags.js';
import { boundariesOf } from './clauses.js';

const WORD = /^[\p{L}\p{N}\p{Extended_Pictographic}]/u;
/** How many words a negator reaches, if its clause goes on that long. */
const NEGATION_REACH = 4;

/** Receives a word, bigram or trigram, with spaces between its words. */
export type FeatureVisitor = (feature: string, isNegated: boolean) => void;

/** Whether two neighbours may stand in an n-gram: "very bad", "bad film", "absolutely recommended". */
function isCombination(first: number, second: number): boolean {
  return first === Tag.ADJ || second === Tag.ADJ || (first === Tag.ADV && second === Tag.VERB);
}

/**
 * The features of Badache et al. 2018: words, marked if negated, and the bigrams and trigrams around adjectives.
 * Where there are no tags, every bigram and trigram is taken.
 */
export function bayesFeatures(reader: Reader): (passage: Passage, range: TokenRange, visit: FeatureVisitor) => void {
  const { language, vocabulary } = reader;
  const isUntagged = !language.tagger && !reader.analyzer;
  const boundaries = boundariesOf(language);
  const negators = new Set(language.grammar?.negators);

  return (passage, { from, to }, visit) => {
    const { words, tags, flags } = passage.tokens;
    let negatedWords = 0;
    let run = 0;
    // A negator just outside the range still reaches into it.
    for (let token = Math.max(passage.from, from - NEGATION_REACH); token < to; token++) {
      const word = vocabulary.spelling(words[token]);
      const isNegator = negators.has(word);
      const isBoundary = boundaries.has(word);
      if (flags[token] & SENTENCE_START || isBoundary) negatedWords = run = 0;
      if (isNegator) negatedWords = NEGATION_REACH;
      if (isNegator || isBoundary || !WORD.test(word)) {
        run = 0;
        continue;
      }
      const isNegated = negatedWords-- > 0;
      if (token < from) continue;
      visit(word, isNegated);
      if (++run === 1) continue;
      const isBigram = isUntagged || isCombination(tags[token - 1], tags[token]);
      const isTrigram = run > 2 && (isBigram || isCombination(tags[token - 2], tags[token - 1]));
      if (!isBigram && !isTrigram) continue;
      const bigram = `${vocabulary.spelling(words[token - 1])} ${word}`;
      if (isBigram) visit(bigram, isNegated);
      if (isTrigram) visit(`${vocabulary.spelling(words[token - 2])} ${bigram}`, isNegated);
    }
  };
}
