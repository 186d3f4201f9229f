import { maskOf, Tag } from '../text/tags.js';
import type { Vocabulary } from '../text/vocabulary.js';
import { CallColumn } from '../text/word-columns.js';
import type { Sentence } from './patterns.js';

const LONGEST_PHRASE = 3;
const PHRASE_TAGS = /* @__PURE__ */ maskOf([Tag.ADV, Tag.ADJ, Tag.NOUN, Tag.DET, Tag.ADP, Tag.PART, Tag.PRON]);
/** A phrase after the polar word that ends in one of these is only the start of a complement. */
const OPENING_TAGS = /* @__PURE__ */ maskOf([Tag.DET, Tag.ADP, Tag.PART]);
/** How a noun that is a measure, as in "a bit", can hang on a polar word or on the rest of its phrase. */
const MEASURE_RELATIONS = ['advmod', 'obl', 'fixed'];

/** Says which runs of words beside a polar word may be one modifier. Parsers often get their inner structure wrong. */
export class Phrases {
  /** By word id, 1 if the tagger knows it as an adverb too, like "peu", which no aspect noun is. */
  private readonly adverbs: CallColumn;

  constructor(vocabulary: Vocabulary) {
    const knownTags = vocabulary.familiar.classes;
    this.adverbs = new CallColumn(
      vocabulary,
      (word) => ((knownTags.get(vocabulary.spelling(word)) ?? 0) >> Tag.ADV) & 1,
    );
  }

  /** How many words a phrase can have, going from the polar word in steps of 1 or -1. */
  reach({ tokens: { tags }, from, length }: Sentence, polar: number, step: number): number {
    const room = Math.min(LONGEST_PHRASE, step > 0 ? length - polar : polar - 1);
    let size = 0;
    while (size < room && PHRASE_TAGS & (1 << tags[from + polar - 1 + step * (size + 1)])) size++;
    return size;
  }

  mayModify({ tokens: { words, tags }, from, tree }: Sentence, polar: number, first: number, last: number): boolean {
    const origin = from - 1;
    const isAfter = first > polar;
    if (isAfter && OPENING_TAGS & (1 << tags[origin + last])) return false;
    let isLinked = false;
    for (let position = first; position <= last; position++) {
      const tag = tags[origin + position];
      const head = tree.heads[position];
      const hangsInside = head >= first && head <= last;
      isLinked ||= head === polar;
      if (tag === Tag.DET && !hangsInside && tree.relationOf(position) === 'det') return false;
      if (tag !== Tag.NOUN && tag !== Tag.PRON) continue;

      const governs = !isAfter && tree.heads[polar] === position && tags[origin + polar] !== Tag.NOUN;
      isLinked ||= governs;
      // A preposition has no adjective for its object, so the noun in "kind of bland" is a hedge.
      const hedges = (governs || head === polar) && tags[origin + last] === Tag.ADP && tags[origin + polar] === Tag.ADJ;
      if (this.adverbs.at(words[origin + position]) || (hedges && tag === Tag.NOUN)) continue;
      if (tag === Tag.PRON || isAfter || !(hangsInside || head === polar)) return false;
      if (!MEASURE_RELATIONS.includes(tree.relationOf(position))) return false;
    }
    return isLinked;
  }
}
