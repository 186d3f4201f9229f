import { type Passage, sentenceEnd, type TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { type Head, UNLIKELY_TARGET } from './head.js';
import { layOut } from './layout.js';
import { logistic } from './linear.js';
import { type Meaning, MeaningWriter } from './meaning.js';
import { type OpinionModel, opinionModel } from './model.js';
import { polarityOf } from './polarity/logits.js';
import { MOST_TOKENS } from './polarity/model.js';
import { REAL, SALIENCE, SIGN, WORD_ROW } from './shape.js';
import { candidateSpans } from './spans.js';
import type { Tagger } from './tagger.js';
import { BOUNDARY, ROW_BITS } from './word-index.js';

/** A candidate that is less likely to be an opinion is dropped. */
const LEAST_CHANCE = 0.35;
const LEAST_LOGIT = /* @__PURE__ */ Math.log(LEAST_CHANCE / (1 - LEAST_CHANCE));
/** From this chance on an opinion is said to have a target, which takes in the words beside it from this logit on. */
const LEAST_TARGET_CHANCE = 0.45;
const TARGET_WORD = -1.3;
/** It passes over one word from this logit on, if the next has this one: "salle de bain", "work-life balance". */
const LINK = -2.5;
const LINKED_WORD = -1.2;
/** A word that tells less than this of a topic, as articles and prepositions do, is light. */
const LEAST_SALIENCE = 0.3;

/** An opinion in a passage. Its range holds its own words, such as "won't connect". */
export interface Opinion extends TokenRange, Meaning {
  /** The noun that it judges, if its sentence has one. */
  readonly target: TokenRange | undefined;
  /** The chance that it is a positive opinion, less the chance that it is a negative one. */
  readonly polarity: number;
  /** The chance that it is an opinion at all. */
  readonly confidence: number;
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
  const { words } = network;
  const { tokens, firstParts } = model;
  const ids = passage.tokens.words;
  const last = layOut(passage, from, to, entries, words, positions);
  model.polarity.readings++;
  model.prepare(BOUNDARY);
  // Backwards, so that a position is left with its word and not with a mark that was passed over after it.
  for (let token = to - 1; token >= from; token--) {
    const position = positions[token - from];
    tokens[position] = token;
    firstParts[position] = entries[ids[token]] >>> ROW_BITS;
    model.prepare(words[position]);
  }
  return last;
}

/** Whether a word only leads to the next: "del" in "personal del hotel", but not "in" in "check in was slow". */
function leadsOn({ rows, polarity: { words }, inTarget }: Tagger, position: number): boolean {
  const next = position + 1;
  const isLight = rows[words[position] * WORD_ROW + SALIENCE] < LEAST_SALIENCE;
  return isLight && words[next] !== BOUNDARY && inTarget[next] > UNLIKELY_TARGET;
}

/** The target's last position on the way to `beyond`, in steps of 1 or -1. */
function targetEnd({ tagger, target, targetChances }: Head, beyond: number, step: number): number {
  const { inTarget } = tagger;
  const least = Math.min(TARGET_WORD, inTarget[target] - 1);
  let end = target;
  for (let next = end + step; next !== beyond && targetChances[next] > 0; next += step) {
    const isBeside = next === end + step;
    const isLikely = inTarget[next] > (isBeside ? least : LINKED_WORD);
    if (!isLikely && (!isBeside || inTarget[next] < LINK)) break;
    if (isLikely && !leadsOn(tagger, next)) end = next;
  }
  return end;
}

/** The tokens of the target of the opinion that was attended to last. `tokens` has the token at each position. */
function targetOf(head: Head, tokens: Int32Array): TokenRange | undefined {
  if (head.targetChance < LEAST_TARGET_CHANCE) return undefined;
  return { from: tokens[targetEnd(head, head.start - 1, -1)], to: tokens[targetEnd(head, head.end, 1)] + 1 };
}

/** Adds the candidates that the head takes for opinions. The text's last boundary is at `end`. */
function addOpinions(
  model: OpinionModel,
  candidates: readonly TokenRange[],
  end: number,
  meanings: MeaningWriter,
  opinions: Opinion[],
): void {
  const { head, tokens } = model;
  for (const { from, to } of candidates) {
    head.judge(from, to);
    if (head.output[REAL] < LEAST_LOGIT) continue;
    head.attend(from, to, end);
    const offset = meanings.add(head, model.firstParts);
    opinions.push({
      from: tokens[from],
      to: tokens[to - 1] + 1,
      target: targetOf(head, tokens),
      polarity: polarityOf({ sign: head.output[SIGN], opinion: head.output[REAL] }),
      confidence: logistic(head.output[REAL]),
      values: meanings.values,
      offset,
    });
  }
}

/** Gives a function that finds the opinions in a passage of this reader, in reading order. It reads no tags. */
export function opinionFinder({ language, vocabulary }: Reader): (passage: Passage) => Opinion[] {
  const model = opinionModel(language);
  const entries = model.words.entriesOf(vocabulary);
  const { tagger } = model.head;
  const { words } = tagger.polarity;
  const meanings = new MeaningWriter();
  return (passage) => {
    const opinions: Opinion[] = [];
    for (let from = passage.from, to; from < passage.to; from = to) {
      to = stretchEnd(passage, from);
      const end = load(model, passage, from, to, entries.all());
      tagger.read(0, end);
      for (let first = 0, last = 1; last <= end; last++) {
        if (words[last] !== BOUNDARY) continue;
        addOpinions(model, candidateSpans(tagger, first, last), end, meanings, opinions);
        first = last;
      }
    }
    return opinions;
  };
}
