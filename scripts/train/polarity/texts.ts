import type { WordMap } from '../../../src/core/word-map.js';
import { layOut, readsOn } from '../../../src/opinions/layout.js';
import { BOUNDARY, rowOf } from '../../../src/opinions/word-index.js';
import { type Passage, tokensWithin } from '../../../src/text/passage.js';
import { Tag } from '../../../src/text/tags.js';
import type { Vocabulary } from '../../../src/text/vocabulary.js';
import type { Target } from './example.js';

/** A text with what is known of it, as a data set gives it. */
export interface Document {
  readonly text: string;
  /** The chance that the whole is favourable. */
  readonly verdict?: number;
  /** Targets whose `from` and `to` are character offsets. */
  readonly spans?: readonly Target[];
}

/** A document as the network reads it. */
export interface Text {
  readonly words: Uint16Array;
  readonly tags: Uint8Array;
  readonly targets: readonly Target[];
  readonly verdict?: number;
  /** How far its verdict is above its corpus's mean, damped for a long text. */
  readonly lean: number;
}

/** Lays out a corpus with the scorer's own code. */
export function encodeTexts(
  documents: readonly Document[],
  passages: readonly Passage[],
  vocabulary: Vocabulary,
  index: WordMap,
): Text[] {
  const rowsByWord = Int32Array.from(vocabulary.spellings(), (word) => rowOf(index, word));
  const longest = passages.reduce((most, { from, to }) => Math.max(most, to - from), 0);
  const words = new Uint16Array(2 * longest + 1);
  const positions = new Int32Array(longest);
  const verdicts = documents.flatMap(({ verdict }) => verdict ?? []);
  const meanVerdict = verdicts.reduce((sum, verdict) => sum + verdict, 0) / verdicts.length;

  return documents.map(({ verdict, spans = [] }, number) => {
    const passage = passages[number];
    const length = layOut(passage, passage.from, passage.to, rowsByWord, words, positions) + 1;
    const tags = new Uint8Array(length).fill(Tag.PUNCT);
    for (let token = passage.to - 1; token >= passage.from; token--) {
      const position = positions[token - passage.from];
      if (words[position] !== BOUNDARY) tags[position] = passage.tokens.tags[token];
    }
    const targets = spans.flatMap((span) => {
      const tokens = tokensWithin(passage, span.from, span.to);
      if (tokens.from === tokens.to) return [];
      const from = Math.max(1, positions[tokens.from - passage.from]);
      const to = Math.min(length - 1, positions[tokens.to - 1 - passage.from] + 1);
      return from < to ? [{ ...span, from, to }] : [];
    });
    const lean = verdict === undefined ? 0 : (verdict - meanVerdict) * Math.min(1, Math.sqrt(60 / length));
    return { words: words.slice(0, length), tags, targets, verdict, lean };
  });
}

/** The part of a text from one boundary to another. */
export function excerpt(text: Text, first: number, last: number): Text {
  const targets = text.targets
    .filter(({ from, to }) => from > first && to <= last)
    .map((target) => ({ ...target, from: target.from - first, to: target.to - first }));
  return { ...text, words: text.words.subarray(first, last + 1), tags: text.tags.subarray(first, last + 1), targets };
}

export function sentencesOf(text: Text): Text[] {
  const sentences: Text[] = [];
  for (let first = 0; first < text.words.length - 1;) {
    const last = text.words.indexOf(BOUNDARY, first + 1);
    sentences.push(excerpt(text, first, last));
    first = last;
  }
  return sentences;
}

/** Each sentence with its own targets, and with the next sentence's words where the scorer would read on. */
export function stretchesOf(text: Text, pronouns: ReadonlySet<number>): Text[] {
  let first = 0;
  return sentencesOf(text).map((sentence, number, sentences) => {
    const next = sentences.at(number + 1)?.words;
    const tokens = sentence.words.length - 1;
    const from = first;
    first += tokens;
    if (!next || !readsOn(tokens, next.length - 1, pronouns.has(next[1]))) return sentence;
    return { ...excerpt(text, from, first + next.length - 1), targets: sentence.targets };
  });
}

/** The runs of nouns between two positions. */
export function nounsOf({ tags }: Text, first = 0, last = tags.length - 1): Target[] {
  const nouns: Target[] = [];
  for (let to = first + 1; to < last; to++) {
    const from = to;
    while (tags[to] === Tag.NOUN || tags[to] === Tag.PROPN) to++;
    if (to > from) nouns.push({ from: from - first, to: to - first });
  }
  return nouns;
}
