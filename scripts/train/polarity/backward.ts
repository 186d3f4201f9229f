import { type Network, pairSlot } from '../../../src/opinions/polarity/network.js';
import {
  ARRIVING,
  AS_MENTION,
  CHANNELS,
  CONTEXTS,
  GATES,
  HIDDEN,
  LEFT_GATES,
  OWN_TONE,
  RIGHT_GATES,
  ROW,
  TONE_IN_CONTEXT,
} from '../../../src/opinions/polarity/shape.js';
import { backProduct, type DenseWeights } from './optimizer.js';

/** The gradients of a network's `judge`, `flow` and `read`. Each array here is the gradient of its namesake there. */
export class Backward {
  readonly rows: Float32Array;
  private readonly states: Float64Array;
  private readonly tones: Float64Array;
  private readonly activations = new Float64Array(HIDDEN);
  private readonly arrived = new Float64Array(ARRIVING);

  constructor(
    private readonly network: Network,
    private readonly layers: Readonly<Record<'hidden' | 'output' | 'toneEffect', DenseWeights>>,
  ) {
    this.rows = new Float32Array(network.parameters.rows.length);
    this.states = new Float64Array(network.states.length);
    this.tones = new Float64Array(network.tones.length);
  }

  /** Takes the gradients of the logits of the mention that the network judged last. */
  judge(from: number, to: number, sign: number, opinion: number): void {
    const { network, rows, activations, arrived } = this;
    const { values, gradient } = this.layers.output;
    gradient[2 * HIDDEN] += sign;
    gradient[2 * HIDDEN + 1] += opinion;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const activation = Math.max(0, network.activations[unit]);
      gradient[unit] += sign * activation;
      gradient[HIDDEN + unit] += opinion * activation;
      activations[unit] = activation > 0 ? sign * values[unit] + opinion * values[HIDDEN + unit] : 0;
      rows[network.words[from] * ROW + AS_MENTION + unit] += activations[unit];
      rows[network.words[to - 1] * ROW + AS_MENTION + unit] += activations[unit];
    }
    backProduct(this.layers.hidden, network.arrived, activations, arrived);
    for (let position = from; position < to; position++) this.tones[position] += arrived[OWN_TONE];
    for (let channel = 0; channel < CHANNELS; channel++) {
      this.states[(from - 1) * GATES + LEFT_GATES + channel] += arrived[channel];
      this.states[to * GATES + RIGHT_GATES + channel] += arrived[CHANNELS + channel];
    }
  }

  /** Carries the mentions' gradients back to the rows of a stretch, and hands each pair's to `onPair`. */
  read(first: number, last: number, onPair: (slot: number, gradient: number) => void): void {
    const { words } = this.network;
    for (let position = last - 1; position > first; position--) this.flowPast(position, 1);
    for (let position = first + 1; position < last; position++) this.flowPast(position, -1);
    for (let context = 0; context < CONTEXTS; context++) this.readContext(first, last, context);
    for (let position = first + 1; position < last; position++) {
      onPair(pairSlot(words[position - 1], words[position]), this.tones[position]);
    }
    this.tones.fill(0, first, last);
    this.states.fill(0, first * GATES, (last + 1) * GATES);
  }

  private flowPast(position: number, step: number): void {
    const { network, rows, states } = this;
    const { values: effects, gradient: effectGradients } = this.layers.toneEffect;
    const weights = network.parameters.rows;
    const row = network.words[position] * ROW;
    const tone = network.tones[position];
    const toneSign = Math.sign(tone);
    const firstGate = step > 0 ? LEFT_GATES : RIGHT_GATES;
    let toneGradient = 0;
    for (let gate = firstGate; gate < firstGate + CHANNELS; gate++) {
      const gradient = states[position * GATES + gate];
      const before = (position - step) * GATES + gate;
      rows[row + gate] += gradient * network.states[before];
      rows[row + GATES + gate] += gradient;
      states[before] += gradient * weights[row + gate];
      // Every fourth channel takes the tone's size.
      const signed = (gate & 3) === 3 ? gradient * toneSign : gradient;
      effectGradients[gate] += signed * tone;
      toneGradient += signed * effects[gate];
    }
    this.tones[position] += toneGradient;
  }

  private readContext(first: number, last: number, context: number): void {
    const { rows, tones } = this;
    const { words, states, parameters } = this.network;
    // Scoring does not keep the contexts, so they are worked out again.
    states[first * GATES + context] = context === 0 ? 1 : 0;
    for (let position = first + 1; position < last; position++) {
      const gate = words[position] * ROW + context;
      const at = position * GATES + context;
      states[at] = parameters.rows[gate] * states[at - GATES] + parameters.rows[gate + GATES];
    }
    for (let position = last - 1, gradient = 0; position > first; position--) {
      const gate = words[position] * ROW + context;
      const before = states[(position - 1) * GATES + context];
      rows[gate] += gradient * before;
      rows[gate + GATES] += gradient;
      rows[gate + TONE_IN_CONTEXT] += tones[position] * before;
      gradient = gradient * parameters.rows[gate] + tones[position] * parameters.rows[gate + TONE_IN_CONTEXT];
    }
  }
}
