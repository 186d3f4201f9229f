import { applyHidden, exp, logistic, rectified, SMALL } from './linear.js';
import * as shape from './shape.js';
import { type Tagger, TONE_SCALE } from './tagger.js';
import { BOUNDARY } from './word-index.js';

const { HEAD_HIDDEN, HEAD_OUTPUT, REACH, SALIENCE, TARGET_COST, TARGET_PLACE, UNITS, WORD_ROW } = shape;

/** How many words each side of an opinion may be its target or add to its meaning. */
const WINDOW = 15;
/** Brings a logit near 1, to serve as an input. */
const LOGIT_SCALE = 0.3;
/** A word whose logit is under this is surely not the target. */
export const UNLIKELY_TARGET = -3.5;
/** The window ends sooner where less than this share of attention is left, and a target has less than this logit. */
const LEAST_REACH = 0.04;
const LOST_TARGET = -3.5;

/** Weighs one candidate opinion at a time. Its fields describe the last, and those by position hold in its window. */
export interface Head {
  readonly tagger: Tagger;
  readonly input: Float64Array;
  readonly hidden: Float64Array;
  readonly output: Float64Array;
  /** By position: the chance of being the target, the attention that reaches it, and its weight in the meaning. */
  readonly targetChances: Float64Array;
  readonly reaches: Float64Array;
  readonly weights: Float64Array;
  /** The window: the positions from `start` up to `end`. */
  start: number;
  end: number;
  /** The likeliest target's position, and the chance that there is any. */
  target: number;
  targetChance: number;
  greatestWeight: number;
  /** Sets the logits for the positions from `from` up to `to`. */
  readonly judge: (from: number, to: number) => void;
  /** For the opinion judged last, finds the target and weighs the words. `last` ends the text. */
  readonly attend: (from: number, to: number, last: number) => void;
}

function oddsOf(targetLogit: number): number {
  return targetLogit > UNLIKELY_TARGET ? exp(targetLogit) : 0;
}

/** A closure, for the same reason as the polarity network. */
export function createHead(layers: shape.Layers, tagger: Tagger): Head {
  const capacity = tagger.inside.length;
  const arrays = {
    input: new Float64Array(shape.HEAD_INPUT),
    hidden: new Float64Array(HEAD_HIDDEN),
    output: new Float64Array(HEAD_OUTPUT),
    targetChances: new Float64Array(capacity),
    reaches: new Float64Array(capacity),
    weights: new Float64Array(capacity),
  };

  const setInput = (from: number, to: number): void => {
    const { input } = arrays;
    const { units, inside } = tagger;
    const { tones } = tagger.polarity;
    const share = 1 / (to - from);
    for (let unit = 0; unit < UNITS; unit += 4) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let position = from; position < to; position++) {
        const at = (position & SMALL) * UNITS + (unit & SMALL);
        a += units[at];
        b += units[at + 1];
        c += units[at + 2];
        d += units[at + 3];
      }
      input[unit] = share * a;
      input[unit + 1] = share * b;
      input[unit + 2] = share * c;
      input[unit + 3] = share * d;
    }
    let peak = inside[from];
    let tone = 0;
    for (let position = from; position < to; position++) {
      peak += rectified(inside[position] - peak);
      tone += tones[position];
    }
    input[shape.PEAK] = LOGIT_SCALE * peak;
    input[shape.LENGTH] = 1 - 2 * share;
    input[shape.TONE] = TONE_SCALE * tone;
  };

  const setOutput = (): void => {
    const { input, hidden, output } = arrays;
    const { headHidden, head: layer } = layers;
    applyHidden(headHidden, input, hidden);
    for (let logit = 0; logit < HEAD_OUTPUT; logit++) {
      let sum = layer[HEAD_HIDDEN * HEAD_OUTPUT + logit];
      for (let unit = 0; unit < HEAD_HIDDEN; unit += 4) {
        const at = (unit & SMALL) * HEAD_OUTPUT + (logit & SMALL);
        const pair = hidden[unit] * layer[at] + hidden[unit + 1] * layer[at + HEAD_OUTPUT];
        sum += pair + (hidden[unit + 2] * layer[at + 2 * HEAD_OUTPUT] + hidden[unit + 3] * layer[at + 3 * HEAD_OUTPUT]);
      }
      output[logit] = sum;
    }
  };

  /**
   * Goes leftwards if `side` is 0, and rightwards if 1, and returns the first position outside the window.
   * Attention may pass into another sentence; a target may not.
   */
  const walk = (position: number, beyond: number, side: number): number => {
    const { output, reaches, targetChances } = arrays;
    const { rows, inTarget } = tagger;
    const { words } = tagger.polarity;
    let reach = 1;
    let logit = output[TARGET_PLACE + 2 * side];
    for (; position !== beyond; position += 2 * side - 1) {
      const word = words[position];
      if (word === BOUNDARY) logit = -Infinity;
      reaches[position] = reach *= rows[word * WORD_ROW + REACH + side];
      if (logit < LOST_TARGET && reach < LEAST_REACH) break;
      targetChances[position] = oddsOf(inTarget[position] + logit);
      logit += rows[word * WORD_ROW + TARGET_COST + side];
    }
    return position;
  };

  const judge: Head['judge'] = (from, to) => {
    setInput(from, to);
    setOutput();
  };

  const attend: Head['attend'] = (from, to, last) => {
    const { output, targetChances, reaches, weights } = arrays;
    const { rows, inTarget } = tagger;
    const { words } = tagger.polarity;
    for (let position = from; position < to; position++) {
      reaches[position] = 1;
      targetChances[position] = oddsOf(inTarget[position] + output[TARGET_PLACE + 1]);
    }
    const start = (head.start = walk(from - 1, Math.max(0, from - WINDOW - 1), 0) + 1);
    const end = (head.end = walk(to, Math.min(last, to + WINDOW), 1));

    let odds = 1;
    let target = from;
    for (let position = start; position < end; position++) {
      odds += targetChances[position];
      if (targetChances[position] > targetChances[target]) target = position;
    }
    const noTarget = 1 / odds;
    const targetSay = 2 * logistic(output[shape.TARGET_SAY]);
    let greatest = 0;
    for (let position = start; position < end; position++) {
      const attention = reaches[position] + targetSay * (targetChances[position] *= noTarget);
      const weight = (weights[position] = attention * rows[words[position] * WORD_ROW + SALIENCE]);
      greatest += rectified(weight - greatest);
    }
    head.target = target;
    head.targetChance = 1 - noTarget;
    head.greatestWeight = greatest;
  };

  const head: Head = {
    tagger,
    ...arrays,
    start: 0,
    end: 0,
    target: 0,
    targetChance: 0,
    greatestWeight: 0,
    judge,
    attend,
  };
  return head;
}
