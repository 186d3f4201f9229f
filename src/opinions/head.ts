import { applyHidden, exp, logistic, rectified, SMALL } from './linear.js';
import * as shape from './shape.js';
import { type Tagger, TONE_SCALE } from './tagger.js';
import { BOUNDARY } from './word-index.js';

const { HEAD_HIDDEN, HEAD_OUTPUT, REACH, SALIENCE, TARGET_COST, TARGET_PLACE, UNITS, WORD_ROW } = shape;

/** How many words each side of an opinion may be its target or add to its meaning. */
const WINDOW = 9;
/** Brings a logit near 1, to serve as an input. */
const LOGIT_SCALE = 0.3;
/** A word whose logit is under this is surely not the target. */
const UNLIKELY_TARGET = -3.5;
/** In another sentence, the window ends where less than this share of attention is left. */
const LEAST_REACH = 0.02;

/** Weighs one candidate opinion at a time. Its fields describe the last, and those by position hold in its window. */
export class Head {
  readonly input = new Float64Array(shape.HEAD_INPUT);
  readonly hidden = new Float64Array(shape.HEAD_HIDDEN);
  readonly output = new Float64Array(shape.HEAD_OUTPUT);
  /** By position: the chance of being the target, the attention that reaches it, and its weight in the meaning. */
  readonly targetChances: Float64Array;
  readonly reaches: Float64Array;
  readonly weights: Float64Array;
  /** The window: the positions from `start` up to `end`. */
  start = 0;
  end = 0;
  /** The likeliest target's position, and the chance that there is any. */
  target = 0;
  targetChance = 0;
  greatestWeight = 0;

  constructor(
    private readonly layers: shape.Layers,
    readonly tagger: Tagger,
  ) {
    const capacity = tagger.inside.length;
    this.targetChances = new Float64Array(capacity);
    this.reaches = new Float64Array(capacity);
    this.weights = new Float64Array(capacity);
  }

  /** Sets the logits `REAL` and `SIGN` for the positions from `from` up to `to`. */
  judge(from: number, to: number): void {
    const { input, hidden, layers } = this;
    const { units, inside, polarity } = this.tagger;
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
    let peak = -Infinity;
    let tone = 0;
    for (let position = from; position < to; position++) {
      peak = Math.max(peak, inside[position]);
      tone += polarity.tones[position];
    }
    input[shape.PEAK] = LOGIT_SCALE * peak;
    input[shape.LENGTH] = 1 - 2 * share;
    input[shape.TONE] = TONE_SCALE * tone;
    applyHidden(layers.headHidden, input, hidden);
    this.setOutput(0, TARGET_PLACE);
  }

  private setOutput(from: number, to: number): void {
    const { hidden, output } = this;
    const { head } = this.layers;
    for (let logit = from; logit < to; logit++) {
      let sum = head[HEAD_HIDDEN * HEAD_OUTPUT + logit];
      for (let unit = 0; unit < HEAD_HIDDEN; unit += 2) {
        const at = unit * HEAD_OUTPUT + (logit & SMALL);
        sum += hidden[unit] * head[at] + hidden[unit + 1] * head[at + HEAD_OUTPUT];
      }
      output[logit] = sum;
    }
  }

  /** For the opinion judged last, sets the other logits, finds the target and weighs the words. `last` ends the text. */
  attend(from: number, to: number, last: number): void {
    const { targetChances, reaches, weights } = this;
    const { rows, polarity, inTarget } = this.tagger;
    this.setOutput(TARGET_PLACE, HEAD_OUTPUT);
    for (let position = from; position < to; position++) {
      reaches[position] = 1;
      targetChances[position] = oddsOf(inTarget[position] + this.output[TARGET_PLACE + 1]);
    }
    const start = (this.start = this.walk(from - 1, Math.max(0, from - WINDOW - 1), 0) + 1);
    const end = (this.end = this.walk(to, Math.min(last, to + WINDOW), 1));

    let odds = 1;
    let target = from;
    for (let position = start; position < end; position++) {
      odds += targetChances[position];
      if (targetChances[position] > targetChances[target]) target = position;
    }
    const noTarget = 1 / odds;
    const targetSay = 2 * logistic(this.output[shape.TARGET_SAY]);
    let greatest = 0;
    for (let position = start; position < end; position++) {
      const attention = reaches[position] + targetSay * (targetChances[position] *= noTarget);
      const weight = (weights[position] = attention * rows[polarity.words[position] * WORD_ROW + SALIENCE]);
      greatest += rectified(weight - greatest);
    }
    this.target = target;
    this.targetChance = 1 - noTarget;
    this.greatestWeight = greatest;
  }

  /**
   * Goes leftwards if `side` is 0, and rightwards if 1, and returns the first position outside the window.
   * Attention may pass into another sentence; a target may not.
   */
  private walk(position: number, beyond: number, side: number): number {
    const { reaches, targetChances } = this;
    const { rows, polarity, inTarget } = this.tagger;
    let reach = 1;
    let logit = this.output[TARGET_PLACE + 2 * side];
    for (; position !== beyond; position += 2 * side - 1) {
      const word = polarity.words[position];
      if (word === BOUNDARY) logit = -Infinity;
      reaches[position] = reach *= rows[word * WORD_ROW + REACH + side];
      if (logit === -Infinity && reach < LEAST_REACH) break;
      targetChances[position] = oddsOf(inTarget[position] + logit);
      logit += rows[word * WORD_ROW + TARGET_COST + side];
    }
    return position;
  }
}

function oddsOf(targetLogit: number): number {
  return targetLogit > UNLIKELY_TARGET ? exp(targetLogit) : 0;
}
