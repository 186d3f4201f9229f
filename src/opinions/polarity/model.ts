import { decodeOnce } from '../../core/weights.js';
import type { WordMap } from '../../core/word-map.js';
import type { PolarityWeights } from '../../languages/model-weights.js';
import { type Passage, sentenceEnd, sentenceStart } from '../../text/passage.js';
import type { Vocabulary } from '../../text/vocabulary.js';
import type { WordRows } from '../../text/word-columns.js';
import { layOut, readsOn, SHORT_SENTENCE_TOKENS } from '../layout.js';
import { polarityOf } from './logits.js';
import { createNetwork, type Network } from './network.js';
import { HIDDEN, ROW, VECTOR, ZERO_CHARACTER } from './shape.js';
import { BOUNDARY, ROW_MASK, rowOf, wordIndexOf } from '../word-index.js';

/** Room for two sentences of the greatest length. */
export const MOST_TOKENS = 512;

/** Bits of a row's kind. */
const PROJECTED = 1;
const REFERS_BACK = 2;
/** It stands for a mark or an ending, and not for a word. */
const WORDLESS = 4;

/** A decoded model. A word's row is worked out when the word is first met. */
export class PolarityModel {
  readonly network: Network;
  /** Where each token of the stretch that was read last stands in the network. */
  readonly positions = new Int32Array(MOST_TOKENS);
  /** Counts the stretches read, so that a scorer can tell whether the network still holds its own. */
  readings = 0;
  /** Whether that stretch has any word that the model knows. */
  knowsAWord = false;
  private readonly kinds: Uint8Array;
  private readonly vector = new Float64Array(VECTOR);

  constructor(private readonly weights: PolarityWeights) {
    const rowCount = weights.vectors.length / VECTOR;
    const { index } = wordIndexOf(weights);
    this.kinds = kindsOf(weights, index, rowCount);
    const pairs = new Int8Array(weights.pairs.length);
    for (let slot = 0; slot < pairs.length; slot++) pairs[slot] = weights.pairs.charCodeAt(slot) - ZERO_CHARACTER;
    const parameters = {
      rows: new Float32Array(rowCount * ROW),
      pairs,
      toneEffect: new Float64Array(weights.layers.toneEffect),
      projection: new Float64Array(weights.layers.projection),
      hidden: new Float64Array(weights.layers.hidden),
      output: calibratedOutput(weights),
    };
    this.network = createNetwork(parameters, 2 * MOST_TOKENS + 1);
  }

  /** A scorer for the passages of one vocabulary. It gives the network's logits, which hold until its next use. */
  bindLogits(vocabulary: Vocabulary): (passage: Passage, from: number, to: number) => Float64Array | null {
    const scorer = new Scorer(this, wordIndexOf(this.weights).entriesOf(vocabulary));
    return (passage, from, to) => scorer.score(passage, from, to);
  }

  /** The same, giving the chance of a positive opinion less that of a negative one. */
  bind(vocabulary: Vocabulary): (passage: Passage, from: number, to: number) => number | null {
    const judge = this.bindLogits(vocabulary);
    return (passage, from, to) => {
      const logits = judge(passage, from, to);
      return logits && polarityOf({ sign: logits[0], opinion: logits[1] });
    };
  }

  /** Has the network read a sentence, with the next if that goes on from it. Returns the last boundary's position. */
  read(passage: Passage, from: number, to: number, entriesByWord: Int32Array): number {
    const { kinds, network } = this;
    const { words } = network;
    if (to < passage.to) {
      const nextTokens = sentenceEnd(passage, to, to + SHORT_SENTENCE_TOKENS + 1) - to;
      const refersBack = (kinds[entriesByWord[passage.tokens.words[to]] & ROW_MASK] & REFERS_BACK) !== 0;
      if (readsOn(to - from, nextTokens, refersBack)) to = sentenceEnd(passage, to);
    }
    const last = layOut(passage, from, to, entriesByWord, words, this.positions);
    let shared = PROJECTED | WORDLESS;
    for (let position = 0; position < last; position++) shared &= kinds[words[position]];
    for (let position = 0; position < last && (shared & PROJECTED) === 0; position++) this.project(words[position]);
    network.read(0, last);
    network.startFlows(0, last);
    this.knowsAWord = (shared & WORDLESS) === 0;
    this.readings++;
    return last;
  }

  /** Makes sure that the network has a word's row. */
  project(row: number): void {
    if (this.kinds[row] & PROJECTED) return;
    const { vector } = this;
    const { vectors } = this.weights;
    for (let part = 0; part < VECTOR; part++) vector[part] = vectors.charCodeAt(row * VECTOR + part) - ZERO_CHARACTER;
    this.network.project(row, vector);
    this.kinds[row] |= PROJECTED;
  }
}

function calibratedOutput({ layers, calibration }: PolarityWeights): Float64Array {
  return Float64Array.from(layers.output, (weight, at) => {
    const isBias = at >= 2 * HIDDEN;
    const logit = isBias ? at - 2 * HIDDEN : Math.floor(at / HIDDEN);
    return weight * calibration[2 * logit] + (isBias ? calibration[2 * logit + 1] : 0);
  });
}

function kindsOf({ words, pronouns }: PolarityWeights, index: WordMap, rowCount: number): Uint8Array {
  const kinds = new Uint8Array(rowCount);
  for (const mark of ` ${words}`.match(/ (?![\p{L}\d]|:\S)\S+/gu) ?? [])
    kinds[index.get(mark.slice(1)) ?? 0] = WORDLESS;
  for (const pronoun of pronouns.split(' ')) kinds[rowOf(index, pronoun)] |= REFERS_BACK;
  return kinds;
}

/** Scores mentions in reading order, so that those of one sentence share its reading and its flows. */
class Scorer {
  private passage: Passage | undefined;
  private reading = -1;
  private from = 0;
  private to = 0;
  private leftReached = 0;
  private rightReached = 0;

  constructor(
    private readonly model: PolarityModel,
    private readonly entriesByWord: WordRows,
  ) {}

  score(passage: Passage, from: number, to: number): Float64Array | null {
    const { model } = this;
    const { network, positions } = model;
    if (passage !== this.passage || this.reading !== model.readings || from < this.from || from >= this.to) {
      this.passage = passage;
      this.from = sentenceStart(passage, from);
      this.to = sentenceEnd(passage, from);
      this.leftReached = 0;
      this.rightReached = model.read(passage, this.from, this.to, this.entriesByWord.all());
      this.reading = model.readings;
    }
    const first = Math.max(1, positions[from - this.from]);
    let last = positions[Math.min(to, this.to) - 1 - this.from];
    if (network.words[last] === BOUNDARY) last--;
    if (last < first || !model.knowsAWord) return null;
    if (this.leftReached < first - 1) network.flow(this.leftReached, (this.leftReached = first - 1), 1);
    if (this.rightReached > last + 1) network.flow(this.rightReached, (this.rightReached = last + 1), -1);
    network.judge(first, last + 1);
    return network.logits;
  }
}

export const polarityModel = /* @__PURE__ */ decodeOnce((weights: PolarityWeights) => new PolarityModel(weights));
