import { lemmaOf } from '../text/lemmas.js';
import type { Reader } from '../text/reader.js';
import { Tag, TAGS } from '../text/tags.js';
import { type Link, type LinkFinder, linkTo, type PatternTable } from './patterns.js';

/** Finds the paper's patterns: every relation, in either direction, between a polar word and another word. */
export function relationFinder({ vocabulary, language }: Reader, patterns: PatternTable): LinkFinder {
  return ({ tokens: { words, tags }, from, length, tree }, polar) => {
    const links: Link[] = [];
    for (let position = 1; position <= length; position++) {
      const token = from + position - 1;
      const isHead = tree.heads[polar] === position;
      if ((!isHead && tree.heads[position] !== polar) || tags[token] === Tag.PUNCT) continue;
      const relation = tree.relationOf(isHead ? polar : position);
      const spelling = vocabulary.spelling(words[token]);
      const lemma = vocabulary.givenLemma(words[token]) ?? lemmaOf(language, spelling, tags[token]);
      const ends = [`${TAGS[tags[from + polar - 1]]}:*`, `${TAGS[tags[token]]}:${lemma}`];
      const name = `${relation}(${(isHead ? ends.reverse() : ends).join(', ')})`;
      links.push(linkTo(patterns.intern({ name, words: [lemma], relation }, spelling), position - polar));
    }
    return links;
  };
}
