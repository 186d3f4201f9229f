import { logistic } from '../../../src/opinions/linear.js';
import { createNetwork, type Network } from '../../../src/opinions/polarity/network.js';
import { ARRIVING, CHANNELS, GATES, HIDDEN, PAIR_BITS, ROW, VECTOR } from '../../../src/opinions/polarity/shape.js';
import { Backward } from './backward.js';
import { type Example, gaussian, type Random, type Source, type Stretch } from './example.js';
import { backProduct, DenseWeights, randomWeights, SparseWeights } from './optimizer.js';
import type { WordParts } from './word-parts.js';

const CAPACITY = 4096;
const DENSE_RATE = 0.004;
const DENSE_DECAY = 0.02;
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

/** The weights that all languages share. */
export interface Layers extends Record<'projection' | 'hidden' | 'output' | 'toneEffect', DenseWeights> {
  /** For each skewed source, what is added to the two logits; for verdicts, the second is the log of a scale. */
  readonly offsets: Map<string, DenseWeights>;
}

export function createLayers(random: Random): Layers {
  const projection = randomWeights(ROW * (VECTOR + 1), 0.05, random);
  // The gates start open, with short to long memories.
  for (let gate = 0; gate < GATES; gate++) {
    projection.values[ROW * VECTOR + gate] = 0.6 + ((7 * gate) % CHANNELS) / CHANNELS;
  }
  // The first context starts near 1, and so lets each word have a tone of its own.
  projection.values[ROW * VECTOR + GATES] = 0.5;
  return {
    projection,
    hidden: randomWeights(HIDDEN * ARRIVING, 0.15, random),
    output: randomWeights(2 * (HIDDEN + 1), 0.2, random),
    toneEffect: randomWeights(GATES, 0.5, random),
    offsets: new Map(),
  };
}

/** Layers that start where others have got to. */
export function copyLayers({ projection, hidden, output, toneEffect, offsets }: Layers): Layers {
  const copy = ({ values }: DenseWeights): DenseWeights => new DenseWeights(values.slice());
  return {
    projection: copy(projection),
    hidden: copy(hidden),
    output: copy(output),
    toneEffect: copy(toneEffect),
    offsets: new Map([...offsets].map(([source, offset]) => [source, copy(offset)])),
  };
}

/** The network as one language sees it, with all that trains it. */
export class Learner {
  readonly network: Network;
  private readonly backward: Backward;
  private readonly pairs = new SparseWeights(2 ** PAIR_BITS, 1, PAIR_INERTIA);
  /** The vectors of the words in this batch. */
  private readonly batch = new Map<number, Float64Array>();
  private readonly isInBatch: Uint8Array;
  private readonly vectors: Float64Array[];
  private readonly noise: Float64Array;
  private readonly pairGradient = new Float64Array(1);
  private pace = 1;

  constructor(
    readonly layers: Layers,
    readonly parts: WordParts,
    private readonly random: Random,
  ) {
    const count = parts.base.words.common.length;
    const parameters = {
      rows: new Float32Array(count * ROW),
      pairs: this.pairs.values,
      toneEffect: layers.toneEffect.values,
      projection: layers.projection.values,
      hidden: layers.hidden.values,
      output: layers.output.values,
    };
    this.network = createNetwork(parameters, CAPACITY);
    this.backward = new Backward(this.network, layers);
    this.isInBatch = new Uint8Array(count);
    this.vectors = Array.from({ length: count }, () => new Float64Array(VECTOR));
    this.noise = Float64Array.from({ length: NOISE_VALUES + VECTOR }, () => VECTOR_NOISE * gaussian(random));
  }

  vectorOf(word: number): Float64Array {
    this.parts.fill(word, this.vectors[word]);
    return this.vectors[word];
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

  /** Learns from a batch of examples. `pace` scales every learning rate. */
  step(examples: readonly (readonly [Example, Source])[], pace: number): void {
    this.pace = pace;
    for (const [example, source] of examples) this.learn(example, source);
    const { rows } = this.network.parameters;
    const { offsets, ...layers } = this.layers;
    const { projection } = layers;
    const rowGradient = new Float64Array(ROW);
    const vectorGradient = new Float64Array(VECTOR);
    for (const [word, vector] of this.batch) {
      for (let part = 0, at = word * ROW; part < ROW; part++, at++) {
        rowGradient[part] = this.backward.rows[at] * (part < GATES ? 1 - rows[at] * rows[at] : 1);
        projection.gradient[ROW * VECTOR + part] += rowGradient[part];
        this.backward.rows[at] = 0;
      }
      backProduct(projection, vector, rowGradient, vectorGradient);
      this.parts.learn(word, vectorGradient, pace);
      this.isInBatch[word] = 0;
    }
    this.batch.clear();
    for (const layer of [...Object.values(layers), ...this.parts.base.layers])
      layer.step(DENSE_RATE * pace, DENSE_DECAY);
    for (const offset of offsets.values()) offset.step(4 * DENSE_RATE * pace, 0);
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
    const { offsets } = this.layers;
    if (isSkewed && !offsets.has(name)) offsets.set(name, new DenseWeights(new Float64Array(2)));
    return offsets.get(name);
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
