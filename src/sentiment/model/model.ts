import { decodeOnce } from '../../core/weights.js';
import type { WordMap } from '../../core/word-map.js';
import type { PolarityWeights } from '../../languages/polarity-weights.js';
import { type Passage, sentenceEnd, sentenceStart } from '../../text/passage.js';
import type { Vocabulary } from '../../text/vocabulary.js';
import { ColumnMaker, WordRows } from '../../text/word-columns.js';
import type { SpanScorer } from '../passage-provider.js';
import { logistic } from './linear.js';
import { createNetwork, type Network } from './network.js';
import { ROW, VECTOR, ZERO_CHARACTER } from './shape.js';
import { BOUNDARY, indexWords, layOut, readsOn, rowOf } from './word-index.js';

/** Room for two sentences of the greatest length. */
const MOST_TOKENS = 512;
const WORD = 1;
const MARK_OR_ENDING = 2;

/** A decoded model. A word's row is worked out when the word is first met. */
export class PolarityModel {
  readonly network: Network;
  private readonly index: WordMap;
  private readonly rowMaker = new ColumnMaker((word) => rowOf(this.index, word));
  private readonly words: readonly string[];
  /** For each row, 0 until it is worked out, and then what it stands for. */
  private readonly kinds: Uint8Array;
  private readonly refersBack: Uint8Array;
  private readonly vector = new Float64Array(VECTOR);
  private readonly positions = new Int32Array(MOST_TOKENS);
  /** Counts the sentences read, so that a scorer can tell whether the network still holds its own. */
  private readings = 0;

  constructor(private readonly weights: PolarityWeights) {
    const words = (this.words = weights.words.split(' '));
    this.index = indexWords(weights.words, weights.aliases);
    this.kinds = new Uint8Array(words.length);
    this.refersBack = new Uint8Array(words.length);
    for (const pronoun of weights.pronouns.split(' ')) this.refersBack[rowOf(this.index, pronoun)] = 1;
    const pairs = new Int8Array(new TextEncoder().encode(weights.pairs).buffer);
    for (let slot = 0; slot < pairs.length; slot++) pairs[slot] -= ZERO_CHARACTER;
    const parameters = {
      rows: new Float32Array(words.length * ROW),
      pairs,
      toneEffect: Float64Array.from(weights.toneEffect),
      projection: Float64Array.from(weights.projection),
      hidden: Float64Array.from(weights.hidden),
      output: Float64Array.from(weights.output),
    };
    this.network = createNetwork(parameters, 2 * MOST_TOKENS + 1);
  }

  /** A scorer for the passages of one vocabulary. Unless it gives `null`, it leaves the logits in the network. */
  bind(vocabulary: Vocabulary): SpanScorer {
    const { network, positions } = this;
    const rowsByWord = new WordRows(vocabulary, this.rowMaker);
    const held = { passage: undefined as Passage | undefined, reading: -1, from: 0, to: 0 };
    let leftReached = 0;
    let rightReached = 0;
    let knowsAWord = false;
    return (passage, from, to) => {
      if (passage !== held.passage || held.reading !== this.readings || from < held.from || from >= held.to) {
        held.passage = passage;
        held.reading = ++this.readings;
        held.from = sentenceStart(passage, from);
        held.to = sentenceEnd(passage, from);
        leftReached = 0;
        rightReached = this.layOut(passage, held.from, held.to, rowsByWord.all());
        knowsAWord = this.read(rightReached);
      }
      const first = Math.max(1, positions[from - held.from]);
      let last = positions[Math.min(to, held.to) - 1 - held.from];
      if (network.words[last] === BOUNDARY) last--;
      if (last < first || !knowsAWord) return null;
      if (leftReached < first - 1) network.flow(leftReached, (leftReached = first - 1), 1);
      if (rightReached > last + 1) network.flow(rightReached, (rightReached = last + 1), -1);
      network.judge(first, last + 1);
      return logistic(network.logits[1]) * (2 * logistic(network.logits[0]) - 1);
    };
  }

  /** Lays out a sentence, with the next if that goes on from it. Returns the last boundary's position. */
  private layOut(passage: Passage, from: number, to: number, rowsByWord: Int32Array): number {
    if (to < passage.to) {
      const nextEnd = sentenceEnd(passage, to);
      if (readsOn(to - from, nextEnd - to, this.refersBack[rowsByWord[passage.tokens.words[to]]] === 1)) to = nextEnd;
    }
    return layOut(passage, from, to, rowsByWord, this.network.words, this.positions);
  }

  /** Has the network read what is laid out, and tells whether any of it is a word that the model knows. */
  private read(last: number): boolean {
    const { kinds, network } = this;
    let seen = 0;
    for (let position = 0; position < last; position++) {
      seen |= kinds[network.words[position]] || this.prepare(network.words[position]);
    }
    network.read(0, last);
    return (seen & WORD) !== 0;
  }

  private prepare(row: number): number {
    for (let part = 0; part < VECTOR; part++) {
      this.vector[part] = this.weights.vectors.charCodeAt(row * VECTOR + part) - ZERO_CHARACTER;
    }
    this.network.project(row, this.vector);
    return (this.kinds[row] = /^(?:\w|:.)/.test(this.words[row]) ? WORD : MARK_OR_ENDING);
  }
}

export const polarityModel = /* @__PURE__ */ decodeOnce((weights: PolarityWeights) => new PolarityModel(weights));
