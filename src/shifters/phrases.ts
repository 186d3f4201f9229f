import { maskOf, Tag } from '../text/tags.js';
import type { Vocabulary } from '../text/vocabulary.js';
import type { Sentence } from './patterns.js';

const LONGEST_PHRASE = 3;
const PHRASE_TAGS = /* @__PURE__ */ maskOf([Tag.ADV, Tag.ADJ, Tag.NOUN, Tag.DET, Tag.ADP, Tag.PART, Tag.PRON]);
/** A phrase after the polar word that ends in one of these is only the start of a complement. */
const OPENING_TAGS = /* @__PURE__ */ maskOf([Tag.DET, Tag.ADP, Tag.PART]);
/** How a noun that is a measure, as in "a bit", can hang on a polar word or on the rest of its phrase. */
const MEASURE_RELATIONS = ['advmod', 'obl', 'fixed'];

/** Whether the tagger knows a word as an adverb too, like "peu", which no aspect noun is. */
function mayBeAdverb(word: number, vocabulary: Vocabulary): boolean {
  return ((vocabulary.familiar.classes.get(vocabulary.spelling(word)) ?? 0) & (1 << Tag.ADV)) !== 0;
}

/** Whether the words at some positions may be one modifier. Parsers often get their inner structure wrong. */
function mayModify(
  { tokens: { words, tags }, from, tree }: Sentence,
  polar: number,
  phrase: number[],
  vocabulary: Vocabulary,
): boolean {
  const origin = from - 1;
  const last = phrase[phrase.length - 1];
  const isAfter = last > polar;
  if (isAfter && OPENING_TAGS & (1 << tags[origin + last])) return false;
  let isLinked = false;
  for (const position of phrase) {
    const tag = tags[origin + position];
    const head = tree.heads[position];
    const hangsInside = phrase.includes(head);
    isLinked ||= head === polar;
    if (tag === Tag.DET && !hangsInside && tree.relationOf(position) === 'det') return false;
    if (tag !== Tag.NOUN && tag !== Tag.PRON) continue;

    const governs = !isAfter && tree.heads[polar] === position && tags[origin + polar] !== Tag.NOUN;
    isLinked ||= governs;
    // A preposition has no adjective for its object, so the noun in "kind of bland" is a hedge.
    const hedges = (governs || head === polar) && tags[origin + last] === Tag.ADP && tags[origin + polar] === Tag.ADJ;
    if (mayBeAdverb(words[origin + position], vocabulary) || (hedges && tag === Tag.NOUN)) continue;
    if (tag === Tag.PRON || isAfter || !(hangsInside || head === polar)) return false;
    if (!MEASURE_RELATIONS.includes(tree.relationOf(position))) return false;
  }
  return isLinked;
}

/** The positions of each phrase that may modify the polar word: after it if `step` is 1, and before it if -1. */
export function phrasesBeside(sentence: Sentence, polar: number, step: number, vocabulary: Vocabulary): number[][] {
  const { tokens, from, length } = sentence;
  const phrases: number[][] = [];
  let phrase: number[] = [];
  for (let next = polar + step; next >= 1 && next <= length && phrase.length < LONGEST_PHRASE; next += step) {
    if ((PHRASE_TAGS & (1 << tokens.tags[from + next - 1])) === 0) break;
    phrase = step > 0 ? [...phrase, next] : [next, ...phrase];
    if (phrase.length > 1 && mayModify(sentence, polar, phrase, vocabulary)) phrases.push(phrase);
  }
  return phrases;
}
