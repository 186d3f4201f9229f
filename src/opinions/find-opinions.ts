import { type Passage, sentenceEnd, type TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { WordRows } from '../text/word-columns.js';
import type { Head } from './head.js';
import { layOut } from './layout.js';
import { logistic } from './linear.js';
import { gatherMeaning, type Meaning } from './meaning.js';
import { type OpinionModel, opinionModel } from './model.js';
import { MOST_TOKENS } from './polarity/model.js';
import { REAL, SIGN } from './shape.js';
import { candidateSpans } from './spans.js';
import { BOUNDARY, ROW_BITS } from './word-index.js';

/** A candidate that is less likely to be an opinion is dropped. */
const LEAST_CHANCE = 0.35;
/** From this chance on an opinion is said to have a target, which takes in the words beside it from this logit on. */
const LEAST_TARGET_CHANCE = 0.45;
const TARGET_WORD = -1.2;

/** An opinion in a passage. Its range holds its own words, such as "won't connect". */
export interface Opinion extends TokenRange {
  /** The noun that it judges, if its sentence has one. */
  readonly target: TokenRange | undefined;
  /** The chance that it is a positive opinion, less the chance that it is a negative one. */
  readonly polarity: number;
  /** The chance that it is an opinion at all. */
  readonly confidence: number;
  readonly meaning: Meaning;
}

/** The end of as many whole sentences as the network has room for. */
function stretchEnd(passage: Passage, from: number): number {
  if (passage.to - from <= MOST_TOKENS) return passage.to;
  let to = from;
  for (let next = from; next - from <= MOST_TOKENS; next = sentenceEnd(passage, next)) to = next;
  return to;
}

/** Puts a range of tokens into the networks, and returns the position of the last boundary. */
function load(model: OpinionModel, passage: Passage, from: number, to: number, entries: Int32Array): number {
  const { positions, network } = model.polarity;
  const last = layOut(passage, from, to, entries, network.words, positions);
  model.polarity.readings++;
  model.prepare(BOUNDARY);
  // Backwards, so that a position is left with its word and not with a mark that was passed over after it.
  for (let token = to - 1; token >= from; token--) {
    const position = positions[token - from];
    model.tokens[position] = token;
    model.firstParts[position] = entries[passage.tokens.words[token]] >>> ROW_BITS;
    model.prepare(network.words[position]);
  }
  return last;
}

function targetOf({ tagger, target, targetChance, targetChances, start, end }: Head): TokenRange | undefined {
  if (targetChance < LEAST_TARGET_CHANCE) return undefined;
  const least = Math.min(TARGET_WORD, tagger.inTarget[target] - 1);
  const belongs = (position: number): boolean => targetChances[position] > 0 && tagger.inTarget[position] > least;
  let from = target;
  let to = target + 1;
  while (from > start && belongs(from - 1)) from--;
  while (to < end && belongs(to)) to++;
  return { from, to };
}

/** Adds the opinions of the sentence between the boundaries at `first` and `last`. The text ends at `end`. */
function readSentence(model: OpinionModel, first: number, last: number, end: number, opinions: Opinion[]): void {
  const { head, tokens } = model;
  head.tagger.read(first, last);
  for (const span of candidateSpans(head.tagger, first, last)) {
    head.judge(span.from, span.to);
    const confidence = logistic(head.output[REAL]);
    if (confidence < LEAST_CHANCE) continue;
    head.attend(span.from, span.to, end);
    const target = targetOf(head);
    opinions.push({
      from: tokens[span.from],
      to: tokens[span.to - 1] + 1,
      target: target && { from: tokens[target.from], to: tokens[target.to - 1] + 1 },
      polarity: confidence * (2 * logistic(head.output[SIGN]) - 1),
      confidence,
      meaning: gatherMeaning(head, model.firstParts),
    });
  }
}

/** Gives a function that finds the opinions in a passage of this reader, in reading order. It reads no tags. */
export function opinionFinder({ language, vocabulary }: Reader): (passage: Passage) => Opinion[] {
  const model = opinionModel(language);
  const entries = new WordRows(vocabulary, model.words.entries);
  return (passage) => {
    const opinions: Opinion[] = [];
    for (let from = passage.from, to; from < passage.to; from = to) {
      to = stretchEnd(passage, from);
      const end = load(model, passage, from, to, entries.all());
      for (let first = 0, last = 1; last <= end; last++) {
        if (model.polarity.network.words[last] !== BOUNDARY) continue;
        readSentence(model, first, last, end, opinions);
        first = last;
      }
    }
    return opinions;
  };
}
