import { addProduct, logistic, SMALL } from '../linear.js';
import {
  ARRIVING,
  AS_MENTION,
  OWN_TONE,
  CHANNELS,
  CONTEXTS,
  GATES,
  HIDDEN,
  LEFT_GATES,
  PAIR_BITS,
  RIGHT_GATES,
  ROW,
  TONE_IN_CONTEXT,
} from './shape.js';

const CONTEXT_ROW = 3 * CONTEXTS;

/** What the network has learned. A layer's biases follow its matrix. */
export interface Parameters {
  /** A row for each word. Only those of the words being read need to be filled in. */
  readonly rows: Float32Array;
  /** The tone of each hashed pair of words: whole steps once it is stored. */
  readonly pairs: Float32Array | Int8Array;
  /** For each gate, how much of a word's tone goes in with its input. */
  readonly toneEffect: Float64Array;
  readonly projection: Float64Array;
  readonly hidden: Float64Array;
  readonly output: Float64Array;
}

export function pairSlot(previous: number, word: number): number {
  return Math.imul(Math.imul(previous + 1, 0x9e3779b1) ^ word, 0x85ebca6b) >>> (32 - PAIR_BITS);
}

/**
 * Gated linear recurrences, `state = gate[word] × state + input[word]`, that run towards a mention from both sides.
 *
 * A first one keeps a context, such as "a negator came lately", and gives each word its tone in that context.
 * The tones then flow rightwards and leftwards through each word's gates, which let them by, damp them or flip them.
 * One small layer reads what arrives at the mention, so the mentions of a sentence share the passes.
 */
export interface Network {
  readonly parameters: Parameters;
  /** The words being read, as rows. Each stretch of them begins and ends with a boundary. */
  readonly words: Uint16Array;
  readonly tones: Float64Array;
  /** For each position, the state of each gate once it has passed that word. */
  readonly states: Float64Array;
  /** The layers of the last mention judged. */
  readonly arrived: Float64Array;
  readonly activations: Float64Array;
  /** Log-odds that the last mention's opinion is positive, and that there is one at all. */
  readonly logits: Float64Array;
  /** Fills in a word's row from its vector. */
  project(word: number, vector: Float64Array): void;
  /** Works out the tones of the words between the boundaries at `first` and `last`. */
  read(first: number, last: number): void;
  /** Has the flows start empty at those boundaries. */
  startFlows(first: number, last: number): void;
  /** Carries the flow that has passed the position `from` on past `to`, rightwards if `step` is 1 and leftwards if -1. */
  flow(from: number, to: number, step: number): void;
  /** Reads a stretch and carries both flows across it, ready for any mention. */
  readWhole(first: number, last: number): void;
  /** Sets `logits` for the mention from position `from` up to `to`, which both flows must have reached. */
  judge(from: number, to: number): void;
}

/**
 * A closure, not a class: V8 then compiles the arrays into the loops as constants, with fewer checks.
 * It does so only for those that a function takes out before its loop begins.
 */
export function createNetwork(parameters: Parameters, capacity: number): Network {
  const arrays = {
    words: new Uint16Array(capacity),
    tones: new Float64Array(capacity),
    states: new Float64Array(capacity * GATES),
    arrived: new Float64Array(ARRIVING),
    activations: new Float64Array(HIDDEN),
    logits: new Float64Array(2),
    row: new Float64Array(ROW),
    /** The few values of each row that `read` needs, side by side, so that a word costs one wait for memory. */
    contexts: new Float32Array((parameters.rows.length / ROW) * CONTEXT_ROW),
  };

  const project: Network['project'] = (word, vector) => {
    const { row, contexts } = arrays;
    const { projection, rows } = parameters;
    for (let part = 0; part < ROW; part++) row[part] = projection[ROW * vector.length + part];
    addProduct(projection, vector, row);
    for (let gate = 0; gate < GATES; gate++) row[gate] = 2 * logistic(2 * row[gate]) - 1;
    rows.set(row, word * ROW);
    for (let part = 0; part < CONTEXTS; part++) {
      contexts[word * CONTEXT_ROW + part] = row[part];
      contexts[word * CONTEXT_ROW + CONTEXTS + part] = row[GATES + part];
      contexts[word * CONTEXT_ROW + 2 * CONTEXTS + part] = row[TONE_IN_CONTEXT + part];
    }
  };

  const read: Network['read'] = (first, last) => {
    const { words, tones, contexts } = arrays;
    const { pairs } = parameters;
    // The first context starts full, so that a word has a tone even when nothing comes before it.
    let a = 1;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let position = first + 1, previous = words[first]; position < last; position++) {
      const word = words[position];
      const gate = word * CONTEXT_ROW;
      const tone = gate + 2 * CONTEXTS;
      const inContext = contexts[tone] * a + contexts[tone + 1] * b + contexts[tone + 2] * c + contexts[tone + 3] * d;
      tones[position] = pairs[pairSlot(previous, word)] + inContext;
      a = contexts[gate] * a + contexts[gate + CONTEXTS];
      b = contexts[gate + 1] * b + contexts[gate + CONTEXTS + 1];
      c = contexts[gate + 2] * c + contexts[gate + CONTEXTS + 2];
      d = contexts[gate + 3] * d + contexts[gate + CONTEXTS + 3];
      previous = word;
    }
  };

  const startFlows: Network['startFlows'] = (first, last) => {
    const { states } = arrays;
    for (let channel = 0; channel < CHANNELS; channel++) {
      states[(first & SMALL) * GATES + LEFT_GATES + channel] = 0;
      states[(last & SMALL) * GATES + RIGHT_GATES + channel] = 0;
    }
  };

  /** Carries four channels, from this gate on. Their states stay in registers. */
  const flowFour = (from: number, to: number, step: number, gate: number): void => {
    const { words, tones, states } = arrays;
    const { rows, toneEffect } = parameters;
    const toneA = toneEffect[gate];
    const toneB = toneEffect[gate + 1];
    const toneC = toneEffect[gate + 2];
    const toneD = toneEffect[gate + 3];
    let a = states[from * GATES + gate];
    let b = states[from * GATES + gate + 1];
    let c = states[from * GATES + gate + 2];
    let d = states[from * GATES + gate + 3];
    for (let position = from; position !== to;) {
      position = (position + step) & SMALL;
      const tone = tones[position];
      const row = words[position] * ROW + (gate & SMALL);
      const at = position * GATES + (gate & SMALL);
      states[at] = a = rows[row] * a + (rows[row + GATES] + toneA * tone);
      states[at + 1] = b = rows[row + 1] * b + (rows[row + GATES + 1] + toneB * tone);
      states[at + 2] = c = rows[row + 2] * c + (rows[row + GATES + 2] + toneC * tone);
      states[at + 3] = d = rows[row + 3] * d + (rows[row + GATES + 3] + toneD * Math.abs(tone));
    }
  };

  const flow: Network['flow'] = (from, to, step) => {
    const firstGate = step > 0 ? LEFT_GATES : RIGHT_GATES;
    for (let gate = firstGate; gate < firstGate + CHANNELS; gate += 4) flowFour(from, to, step, gate);
  };

  const readWhole: Network['readWhole'] = (first, last) => {
    read(first, last);
    startFlows(first, last);
    flow(first, last - 1, 1);
    flow(last, first + 1, -1);
  };

  const judge: Network['judge'] = (from, to) => {
    const { words, tones, states, arrived, activations, logits } = arrays;
    const { rows, hidden, output } = parameters;
    for (let channel = 0; channel < CHANNELS; channel++) {
      arrived[channel] = states[((from - 1) & SMALL) * GATES + LEFT_GATES + channel];
      arrived[CHANNELS + channel] = states[(to & SMALL) * GATES + RIGHT_GATES + channel];
    }
    let ownTone = 0;
    for (let position = from; position < to; position++) ownTone += tones[position];
    arrived[OWN_TONE] = ownTone;
    const firstRow = words[from] * ROW + AS_MENTION;
    const lastRow = words[to - 1] * ROW + AS_MENTION;
    for (let unit = 0; unit < HIDDEN; unit++) activations[unit] = rows[firstRow + unit] + rows[lastRow + unit];
    addProduct(hidden, arrived, activations);
    let sign = output[2 * HIDDEN];
    let opinion = output[2 * HIDDEN + 1];
    for (let unit = 0; unit < HIDDEN; unit++) {
      // max(0, x) with no branch to mispredict.
      const activation = (activations[unit] + Math.abs(activations[unit])) / 2;
      sign += output[unit] * activation;
      opinion += output[HIDDEN + unit] * activation;
    }
    logits[0] = sign;
    logits[1] = opinion;
  };

  return { parameters, ...arrays, project, read, startFlows, flow, readWhole, judge };
}
