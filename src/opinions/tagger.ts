import { rectified, SMALL } from './linear.js';
import type { Network } from './polarity/network.js';
import * as shape from './shape.js';
import { BOUNDARY } from './word-index.js';

const { BACKWARD_GATE, BACKWARD_INPUT, FORWARD_GATE, FORWARD_INPUT } = shape;
const { IN_TARGET, INSIDE, OWN_INPUT, TAGS, UNITS, WORD_ROW } = shape;

/** Brings the polarity network's tones, which are in stored steps, near 1. */
export const TONE_SCALE = 0.02;

/**
 * Gated linear recurrences, `state = gate[word] × state + input[word]`, one each way for each unit. A unit adds its
 * two states to the word's own input, and the rectified units give the word's tags.
 */
export interface Tagger {
  /** The polarity network, which holds the words being read and gives their tones. */
  readonly polarity: Network;
  /** A row for each word. Only those of the words being read need to be filled in. */
  readonly rows: Float32Array;
  /** For each position, its units, and its logits of being in an opinion and in a target. */
  readonly units: Float64Array;
  readonly inside: Float64Array;
  readonly inTarget: Float64Array;
  /** Tags the sentences between the boundaries at `first` and `last`. A boundary's row of zeros clears the states. */
  read(first: number, last: number): void;
  /** One of the logits that are needed only around opinions. */
  logit(position: number, tag: number): number;
}

/** A closure, for the same reason as the polarity network. Units go four at a time, so that states stay in registers. */
export function createTagger(layers: shape.Layers, polarity: Network, wordCount: number): Tagger {
  const capacity = polarity.words.length;
  const arrays = {
    rows: new Float32Array(wordCount * WORD_ROW),
    units: new Float64Array(capacity * UNITS),
    inside: new Float64Array(capacity),
    inTarget: new Float64Array(capacity),
  };

  const readBackward = (first: number, last: number, unit: number): void => {
    const { rows, units } = arrays;
    const { words, tones } = polarity;
    const { toneEffect } = layers;
    const toneA = TONE_SCALE * toneEffect[UNITS + unit];
    const toneB = TONE_SCALE * toneEffect[UNITS + unit + 1];
    const toneC = TONE_SCALE * toneEffect[UNITS + unit + 2];
    const toneD = TONE_SCALE * toneEffect[UNITS + unit + 3];
    for (let position = last - 1, a = 0, b = 0, c = 0, d = 0; position > first; position--) {
      const tone = tones[position];
      const row = words[position] * WORD_ROW + (unit & SMALL);
      const at = (position & SMALL) * UNITS + (unit & SMALL);
      units[at] = a = rows[row + BACKWARD_GATE] * a + (rows[row + BACKWARD_INPUT] + toneA * tone);
      units[at + 1] = b = rows[row + BACKWARD_GATE + 1] * b + (rows[row + BACKWARD_INPUT + 1] + toneB * tone);
      units[at + 2] = c = rows[row + BACKWARD_GATE + 2] * c + (rows[row + BACKWARD_INPUT + 2] + toneC * tone);
      units[at + 3] = d = rows[row + BACKWARD_GATE + 3] * d + (rows[row + BACKWARD_INPUT + 3] + toneD * tone);
    }
  };

  const readForward = (first: number, last: number, unit: number): void => {
    const { rows, units, inside, inTarget } = arrays;
    const { words, tones } = polarity;
    const { toneEffect, tags } = layers;
    const toneA = TONE_SCALE * toneEffect[unit];
    const toneB = TONE_SCALE * toneEffect[unit + 1];
    const toneC = TONE_SCALE * toneEffect[unit + 2];
    const toneD = TONE_SCALE * toneEffect[unit + 3];
    const opinionA = tags[INSIDE * UNITS + unit];
    const opinionB = tags[INSIDE * UNITS + unit + 1];
    const opinionC = tags[INSIDE * UNITS + unit + 2];
    const opinionD = tags[INSIDE * UNITS + unit + 3];
    const targetA = tags[IN_TARGET * UNITS + unit];
    const targetB = tags[IN_TARGET * UNITS + unit + 1];
    const targetC = tags[IN_TARGET * UNITS + unit + 2];
    const targetD = tags[IN_TARGET * UNITS + unit + 3];
    for (let position = first + 1, a = 0, b = 0, c = 0, d = 0; position < last; position++) {
      const tone = tones[position];
      const row = words[position] * WORD_ROW + (unit & SMALL);
      const at = (position & SMALL) * UNITS + (unit & SMALL);
      a = rows[row + FORWARD_GATE] * a + (rows[row + FORWARD_INPUT] + toneA * tone);
      b = rows[row + FORWARD_GATE + 1] * b + (rows[row + FORWARD_INPUT + 1] + toneB * tone);
      c = rows[row + FORWARD_GATE + 2] * c + (rows[row + FORWARD_INPUT + 2] + toneC * tone);
      d = rows[row + FORWARD_GATE + 3] * d + (rows[row + FORWARD_INPUT + 3] + toneD * tone);
      const unitA = (units[at] = rectified(units[at] + a + rows[row + OWN_INPUT]));
      const unitB = (units[at + 1] = rectified(units[at + 1] + b + rows[row + OWN_INPUT + 1]));
      const unitC = (units[at + 2] = rectified(units[at + 2] + c + rows[row + OWN_INPUT + 2]));
      const unitD = (units[at + 3] = rectified(units[at + 3] + d + rows[row + OWN_INPUT + 3]));
      inside[position] += opinionA * unitA + opinionB * unitB + (opinionC * unitC + opinionD * unitD);
      inTarget[position] += targetA * unitA + targetB * unitB + (targetC * unitC + targetD * unitD);
    }
  };

  const read: Tagger['read'] = (first, last) => {
    const { inside, inTarget } = arrays;
    const { words, tones } = polarity;
    const { tags } = layers;
    for (let position = first + 1; position < last; position++) {
      inside[position] = tags[TAGS * UNITS + INSIDE];
      inTarget[position] = tags[TAGS * UNITS + IN_TARGET];
    }
    for (let start = first, position = first + 1; position <= last; position++) {
      if (words[position] !== BOUNDARY) continue;
      polarity.read(start, position);
      tones[(start = position)] = 0;
    }
    for (let unit = 0; unit < UNITS; unit += 4) {
      readBackward(first, last, unit);
      readForward(first, last, unit);
    }
  };

  const logit: Tagger['logit'] = (position, tag) => {
    const { units } = arrays;
    const { tags } = layers;
    const row = (tag & SMALL) * UNITS;
    const at = (position & SMALL) * UNITS;
    let sum = tags[TAGS * UNITS + tag];
    for (let unit = 0; unit < UNITS; unit += 4) {
      const pair = tags[row + unit] * units[at + unit] + tags[row + unit + 1] * units[at + unit + 1];
      sum += pair + (tags[row + unit + 2] * units[at + unit + 2] + tags[row + unit + 3] * units[at + unit + 3]);
    }
    return sum;
  };

  return { polarity, ...arrays, read, logit };
}
