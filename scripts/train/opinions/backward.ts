import type { Head } from '../../../src/opinions/head.js';
import { logistic } from '../../../src/opinions/linear.js';
import * as shape from '../../../src/opinions/shape.js';
import { TONE_SCALE } from '../../../src/opinions/tagger.js';
import type { TokenRange } from '../../../src/text/passage.js';
import type { DenseWeights } from '../polarity/optimizer.js';
import { backHidden, backOutput } from './layers.js';
import type { WordLearner } from './word-learner.js';

const { BACKWARD_GATE, FORWARD_GATE, FORWARD_INPUT, OWN_INPUT, REACH, SALIENCE, TAGS, UNITS, WORD_ROW } = shape;

/** The gradients of the tagger and the head. Each array here is the gradient of its namesake there. */
export class Backward {
  /** Of each position's logits. */
  readonly tags: Float64Array;
  readonly output = new Float64Array(shape.HEAD_OUTPUT);
  readonly weights: Float64Array;
  /** Of the logit that each position is the target. */
  readonly targetLogits: Float64Array;
  private readonly units: Float64Array;
  private readonly hidden = new Float64Array(shape.HEAD_HIDDEN);
  private readonly input = new Float64Array(shape.HEAD_INPUT);
  private readonly state = new Float64Array(UNITS);
  /** No gradients: the states of one recurrence, which scoring does not keep. */
  private readonly statesAgain: Float64Array;

  constructor(
    private readonly head: Head,
    private readonly layers: shape.Layers<DenseWeights>,
    private readonly words: WordLearner,
  ) {
    const capacity = head.weights.length;
    this.tags = new Float64Array(capacity * TAGS);
    this.units = new Float64Array(capacity * UNITS);
    this.statesAgain = new Float64Array(capacity * UNITS);
    this.weights = new Float64Array(capacity);
    this.targetLogits = new Float64Array(capacity);
  }

  /** Takes `weights` and `targetLogits` back through the head's last `attend`. */
  attend({ from, to }: TokenRange): void {
    const { head, weights, targetLogits, tags, output } = this;
    const { start, end, targetChances, tagger } = head;
    const share = logistic(head.output[shape.TARGET_SAY]);
    let expected = 0;
    for (let position = start; position < end; position++) {
      const word = tagger.polarity.words[position];
      const salience = tagger.rows[word * WORD_ROW + SALIENCE];
      this.words.at(word).rowGradient[SALIENCE] += weights[position] * head.weights[position] * (1 - salience);
      // From here on it is the gradient of the attention.
      weights[position] *= salience;
      expected += weights[position] * targetChances[position];
    }
    output[shape.TARGET_SAY] += expected * 2 * share * (1 - share);
    for (let position = start; position < end; position++) {
      targetLogits[position] += 2 * share * targetChances[position] * (weights[position] - expected);
      tags[position * TAGS + shape.IN_TARGET] += targetLogits[position];
      output[shape.TARGET_PLACE + +(position >= from) + +(position >= to)] += targetLogits[position];
    }
    this.walk(start, from, 0);
    this.walk(end - 1, to - 1, 1);
    weights.fill(0, start, end);
    targetLogits.fill(0, start, end);
  }

  /** Takes `output` back through the head's last `judge`. */
  judge({ from, to }: TokenRange): void {
    const { head, input, layers, units } = this;
    backOutput(layers.head, head.hidden, this.output, this.hidden);
    backHidden(layers.headHidden, head.input, this.hidden, input);
    for (let position = from; position < to; position++) {
      for (let unit = 0; unit < UNITS; unit++) units[position * UNITS + unit] += input[unit] / (to - from);
    }
    this.output.fill(0);
  }

  /** Takes `tags`, and what the head left, back to the rows of a sentence's words. */
  read(first: number, last: number): void {
    const { tags, units } = this;
    const { values, gradient } = this.layers.tags;
    const activations = this.head.tagger.units;
    for (let position = first + 1; position < last; position++) {
      const { rowGradient } = this.words.at(this.head.tagger.polarity.words[position]);
      for (let tag = 0; tag < TAGS; tag++) gradient[TAGS * UNITS + tag] += tags[position * TAGS + tag];
      for (let unit = 0, at = position * UNITS; unit < UNITS; unit++, at++) {
        if (activations[at] === 0) {
          units[at] = 0;
          continue;
        }
        for (let tag = 0; tag < TAGS; tag++) {
          gradient[tag * UNITS + unit] += tags[position * TAGS + tag] * activations[at];
          units[at] += tags[position * TAGS + tag] * values[tag * UNITS + unit];
        }
        rowGradient[OWN_INPUT + unit] += units[at];
      }
    }
    this.recur(first, last, FORWARD_GATE);
    this.recur(last, first, BACKWARD_GATE);
    tags.fill(0, first * TAGS, (last + 1) * TAGS);
    units.fill(0, first * UNITS, last * UNITS);
  }

  /** Goes inwards from the edge of the window, against the head's walk on that side. */
  private walk(position: number, beyond: number, side: number): void {
    const { reaches, tagger } = this.head;
    for (let reached = 0, passed = 0; position !== beyond; position += 1 - 2 * side) {
      const word = tagger.polarity.words[position];
      const { rowGradient } = this.words.at(word);
      reached += this.weights[position] * reaches[position];
      rowGradient[REACH + side] += reached * (1 - tagger.rows[word * WORD_ROW + REACH + side]);
      rowGradient[shape.TARGET_COST + side] += passed;
      passed += this.targetLogits[position];
    }
  }

  /** Goes against the recurrence that runs from one boundary to another through these gates. */
  private recur(start: number, end: number, gates: number): void {
    const { state, units, statesAgain: states } = this;
    const { rows, polarity } = this.head.tagger;
    const effects = this.layers.toneEffect;
    const step = Math.sign(end - start);
    states.fill(0, start * UNITS, (start + 1) * UNITS);
    for (let position = start + step; position !== end; position += step) {
      const row = polarity.words[position] * WORD_ROW + gates;
      const tone = TONE_SCALE * polarity.tones[position];
      for (let unit = 0, at = position * UNITS; unit < UNITS; unit++, at++) {
        const input = rows[row + FORWARD_INPUT + unit] + effects.values[gates + unit] * tone;
        states[at] = rows[row + unit] * states[at - step * UNITS] + input;
      }
    }
    state.fill(0);
    for (let position = end - step; position !== start; position -= step) {
      const word = polarity.words[position];
      const tone = TONE_SCALE * polarity.tones[position];
      const { rowGradient } = this.words.at(word);
      for (let unit = 0, at = position * UNITS; unit < UNITS; unit++, at++) {
        const gradient = state[unit] + units[at];
        rowGradient[gates + unit] += gradient * states[at - step * UNITS];
        rowGradient[gates + FORWARD_INPUT + unit] += gradient;
        effects.gradient[gates + unit] += gradient * tone;
        state[unit] = gradient * rows[word * WORD_ROW + gates + unit];
      }
    }
  }
}
