import { addProduct, logistic } from '../../../src/sentiment/model/linear.js';
import { createNetwork, type Network } from '../../../src/sentiment/model/network.js';
import { ARRIVING, CHANNELS, GATES, HIDDEN, PAIR_BITS, ROW, VECTOR } from '../../../src/sentiment/model/shape.js';
import { Backward } from './backward.js';
import { type Example, gaussian, type Random, type Source, type Stretch } from './example.js';
import { addMatrixGradient, backProduct, DenseWeights, SparseWeights } from './optimizer.js';
import type { WordFacts } from './word-facts.js';

const CAPACITY = 4096;
const DENSE_RATE = 0.004;
const DENSE_DECAY = 0.02;
const WORD_RATE = 0.12;
const WORD_INERTIA = 1;
const WORD_DECAY = 0.003;
const PAIR_RATE = 0.1;
const PAIR_INERTIA = 1;
const PAIR_DECAY = 0.003;
/** Noise on word vectors while learning, against overfitting and as a rehearsal for quantisation. */
const VECTOR_NOISE = 0.2;
const LABEL_SMOOTHING = 0.02;
/** The weight of the sign of a mention that holds no opinion. */
const SIGN_FLOOR = 0.3;
const OPINION_WEIGHT = 0.6;
const NOISE_VALUES = 1 << 16;

/**
 * The network with all that trains it. A word's vector is the sum of a mapping of the facts known about the word,
 * a part shared with the words of its stem, and a part of its own; only the sum is shipped.
 */
export class Learner {
  readonly network: Network;
  private readonly backward: Backward;
  private readonly layers: Record<'facts' | 'projection' | 'hidden' | 'output' | 'toneEffect', DenseWeights>;
  /** For each skewed source, what is added to the two logits; for verdicts, the second is the log of a scale. */
  private readonly offsets = new Map<string, DenseWeights>();
  private readonly own: SparseWeights;
  private readonly stems: SparseWeights;
  private readonly pairs = new SparseWeights(2 ** PAIR_BITS, 1, PAIR_INERTIA);
  /** The vectors of the words in this batch. */
  private readonly batch = new Map<number, Float64Array>();
  private readonly isInBatch: Uint8Array;
  private readonly vectors: Float64Array[];
  private readonly noise: Float64Array;
  private readonly pairGradient = new Float64Array(1);
  /** Scales every learning rate. */
  pace = 1;

  constructor(
    private readonly words: WordFacts,
    private readonly random: Random,
  ) {
    const count = words.facts.length;
    const dense = (size: number, spread: number): DenseWeights =>
      new DenseWeights(Float64Array.from({ length: size }, () => spread * gaussian(random)));
    this.layers = {
      facts: dense(VECTOR * words.facts[0].length, 0.05),
      projection: dense(ROW * (VECTOR + 1), 0.05),
      hidden: dense(HIDDEN * ARRIVING, 0.15),
      output: dense(2 * (HIDDEN + 1), 0.2),
      toneEffect: dense(GATES, 0.5),
    };
    const { projection, hidden, output, toneEffect } = this.layers;
    // The gates start open, with short to long memories.
    for (let gate = 0; gate < GATES; gate++) {
      projection.values[ROW * VECTOR + gate] = 0.6 + ((7 * gate) % CHANNELS) / CHANNELS;
    }
    // The first context starts near 1, and so lets each word have a tone of its own.
    projection.values[ROW * VECTOR + GATES] = 0.5;
    const parameters = {
      rows: new Float32Array(count * ROW),
      pairs: this.pairs.values,
      toneEffect: toneEffect.values,
      projection: projection.values,
      hidden: hidden.values,
      output: output.values,
    };
    this.network = createNetwork(parameters, CAPACITY);
    this.backward = new Backward(this.network, this.layers);
    this.own = new SparseWeights(count, VECTOR, WORD_INERTIA);
    this.stems = new SparseWeights(count, VECTOR, WORD_INERTIA);
    this.isInBatch = new Uint8Array(count);
    this.vectors = words.facts.map(() => new Float64Array(VECTOR));
    this.noise = Float64Array.from({ length: NOISE_VALUES + VECTOR }, () => VECTOR_NOISE * gaussian(random));
  }

  vectorOf(word: number): Float64Array {
    const vector = this.vectors[word];
    const stem = this.words.stems[word];
    for (let part = 0; part < VECTOR; part++) {
      vector[part] = this.own.values[word * VECTOR + part] + this.stems.values[stem * VECTOR + part];
    }
    addProduct(this.layers.facts.values, this.words.facts[word], vector);
    return vector;
  }

  private learn({ stretches, verdict }: Example, source: Source): void {
    const firsts: number[] = [];
    let used = 0;
    for (const stretch of stretches) {
      if (used + stretch.words.length > CAPACITY) break;
      firsts.push(used);
      used = this.read(stretch, used);
    }
    const read = stretches.slice(0, firsts.length);
    const offsets = this.offsetsOf(source);
    if (verdict === undefined) read.forEach((stretch, index) => this.learnTargets(stretch, firsts[index], offsets));
    else this.learnVerdict(read, firsts, verdict, offsets);
    read.forEach(({ words }, index) =>
      this.backward.read(firsts[index], firsts[index] + words.length - 1, this.onPair),
    );
  }

  /** Learns from a batch of examples. */
  step(examples: readonly (readonly [Example, Source])[]): void {
    for (const [example, source] of examples) this.learn(example, source);
    const { rows } = this.network.parameters;
    const { projection, facts } = this.layers;
    const rowGradient = new Float64Array(ROW);
    const vectorGradient = new Float64Array(VECTOR);
    for (const [word, vector] of this.batch) {
      for (let part = 0, at = word * ROW; part < ROW; part++, at++) {
        rowGradient[part] = this.backward.rows[at] * (part < GATES ? 1 - rows[at] * rows[at] : 1);
        projection.gradient[ROW * VECTOR + part] += rowGradient[part];
        this.backward.rows[at] = 0;
      }
      backProduct(projection, vector, rowGradient, vectorGradient);
      addMatrixGradient(facts.gradient, this.words.facts[word], vectorGradient);
      this.own.step(word, vectorGradient, WORD_RATE * this.pace, WORD_DECAY);
      this.stems.step(this.words.stems[word], vectorGradient, WORD_RATE * this.pace, WORD_DECAY);
      this.isInBatch[word] = 0;
    }
    this.batch.clear();
    for (const layer of Object.values(this.layers)) layer.step(DENSE_RATE * this.pace, DENSE_DECAY);
    for (const offsets of this.offsets.values()) offsets.step(4 * DENSE_RATE * this.pace, 0);
  }

  /** Fills in every word's row, with no noise, so that the network can be used. */
  settle(): void {
    this.vectors.forEach((_, word) => this.network.project(word, this.vectorOf(word)));
  }

  private readonly onPair = (slot: number, gradient: number): void => {
    this.pairGradient[0] = gradient;
    this.pairs.step(slot, this.pairGradient, PAIR_RATE * this.pace, PAIR_DECAY);
  };

  private offsetsOf({ name, isSkewed }: Source): DenseWeights | undefined {
    if (isSkewed && !this.offsets.has(name)) this.offsets.set(name, new DenseWeights(new Float64Array(2)));
    return this.offsets.get(name);
  }

  private read({ words }: Stretch, first: number): number {
    for (let position = 0; position < words.length; position++) {
      const word = (this.network.words[first + position] = words[position]);
      if (this.isInBatch[word]) continue;
      const vector = this.vectorOf(word);
      const noise = Math.floor(this.random() * NOISE_VALUES);
      for (let part = 0; part < VECTOR; part++) vector[part] += this.noise[noise + part];
      this.network.project(word, vector);
      this.batch.set(word, vector);
      this.isInBatch[word] = 1;
    }
    const last = first + words.length - 1;
    this.network.readWhole(first, last);
    return last + 1;
  }

  private learnTargets({ targets }: Stretch, first: number, offsets?: DenseWeights): void {
    const error = (logit: number, target: number | undefined, weight: number): number => {
      if (target === undefined) return 0;
      const chance = logistic(this.network.logits[logit] + (offsets?.values[logit] ?? 0));
      const gradient = weight * (chance - (LABEL_SMOOTHING + (1 - 2 * LABEL_SMOOTHING) * target));
      if (offsets) offsets.gradient[logit] += gradient;
      return gradient;
    };
    for (const { from, to, positive, opinion } of targets) {
      this.network.judge(first + from, first + to);
      this.backward.judge(
        first + from,
        first + to,
        error(0, positive, SIGN_FLOOR + (1 - SIGN_FLOOR) * (opinion ?? 1)),
        error(1, opinion, OPINION_WEIGHT),
      );
    }
  }

  /** Each stretch votes with its mentions' sign logits, each weighted by its chance of being an opinion. */
  private learnVerdict(stretches: Stretch[], firsts: number[], verdict: number, offsets?: DenseWeights): void {
    const { network } = this;
    const scale = Math.exp(offsets?.values[1] ?? 0) / Math.sqrt(stretches.length);
    const forEachVote = (visit: (from: number, to: number, weight: number, opinion: number) => void): void => {
      stretches.forEach(({ targets }, index) => {
        for (const { from, to } of targets) {
          network.judge(firsts[index] + from, firsts[index] + to);
          visit(firsts[index] + from, firsts[index] + to, scale / targets.length, logistic(network.logits[1]));
        }
      });
    };
    let total = 0;
    forEachVote((_from, _to, weight, opinion) => (total += weight * opinion * network.logits[0]));
    const error = logistic(total + (offsets?.values[0] ?? 0)) - verdict;
    if (offsets) {
      offsets.gradient[0] += error;
      offsets.gradient[1] += error * total;
    }
    forEachVote((from, to, weight, opinion) => {
      const sign = error * weight * opinion;
      this.backward.judge(from, to, sign, sign * network.logits[0] * (1 - opinion));
    });
  }
}
