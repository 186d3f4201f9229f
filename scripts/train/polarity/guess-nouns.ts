import type { Passage } from '../../../src/text/passage.js';
import { Tag } from '../../../src/text/tags.js';
import type { Vocabulary } from '../../../src/text/vocabulary.js';
import type { Recipe } from './recipe.js';

const LEAST_SHARE = 0.2;

/** In a language with no tagger, tags as nouns the words that often stand where a noun would. */
export function guessNouns(
  passages: readonly Passage[],
  vocabulary: Vocabulary,
  suggestsNoun: NonNullable<Recipe['suggestsNoun']>,
): void {
  const margins = new Float64Array(vocabulary.size);
  for (const { tokens, from, to } of passages) {
    for (let token = from + 1; token < to; token++) {
      const previous = vocabulary.spelling(tokens.words[token - 1]);
      margins[tokens.words[token]] += +suggestsNoun(previous, tokens.flags[token]) - LEAST_SHARE;
    }
  }
  for (const { tokens, from, to } of passages) {
    for (let token = from; token < to; token++) if (margins[tokens.words[token]] > 0) tokens.tags[token] = Tag.NOUN;
  }
}
