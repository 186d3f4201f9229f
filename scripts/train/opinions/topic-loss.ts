import { addProduct, addScaled } from '../../../src/opinions/linear.js';
import { FIT_SCALE, type Meaning, NAME_FLOOR, sharesOf } from '../../../src/opinions/meaning.js';
import { SPACE } from '../../../src/opinions/shape.js';
import type { Random } from '../polarity/example.js';
import type { BatchName } from './name-learner.js';

/** A name among those that an opinion is to choose from. */
export interface Rival {
  readonly topic: string;
  readonly name: BatchName;
  /** Added to its score in the choice among all: more for a common topic, and less for one of another field. */
  readonly handicap: number;
  /** Added to its score in the choice among those given. */
  readonly headStart: number;
  /** The chance that a user would give it. */
  readonly givenChance: number;
  /** How much its opinions count: less if it has many. */
  readonly weight: number;
  /** The places of the rivals that take it in when it is not given. */
  readonly broader: readonly number[];
}

const AMONG_ALL = 0.8;
const AMONG_GIVEN = 0.6;
const SMALL_ERROR = 0.01;
/** Only differences between scores matter, so the floor is drawn towards this value to keep them all near it. */
const USUAL_FLOOR = 3;
const FLOOR_PULL = 0.02;

/**
 * Has opinions choose their topic twice: among all of some rivals, and among a few such as a user would give, where
 * a broader topic, or else the floor, is the right choice if the topic is not there.
 */
export class TopicLoss {
  readonly ids: Int32Array;
  /** The gradients of the last opinion's scores, with that of its floor after them, and of its vector. */
  readonly errors: Float64Array;
  readonly vectorGradient = new Float64Array(SPACE);
  private readonly matrix: Float64Array;
  private readonly scores: Float64Array;
  private readonly odds: Float64Array;
  private readonly priorOdds: readonly number[];
  private readonly headOdds: readonly number[];

  constructor(
    private readonly rivals: readonly Rival[],
    private readonly random: Random,
  ) {
    this.ids = Int32Array.from(rivals, ({ name }) => name.id);
    this.errors = new Float64Array(rivals.length + 1);
    this.odds = new Float64Array(rivals.length + 1);
    this.scores = new Float64Array(4 * Math.ceil(rivals.length / 4));
    this.matrix = new Float64Array(this.scores.length * SPACE);
    rivals.forEach(({ name }, at) => addScaled(this.matrix.subarray(at * SPACE), FIT_SCALE, name.learned));
    this.priorOdds = rivals.map(({ handicap }) => Math.exp(handicap));
    this.headOdds = rivals.map(({ headStart }) => Math.exp(headStart));
  }

  /** Sets the gradients, and adds to the names'. `matches` are those of the meaning's words, by the names' ids. */
  learn(meaning: Meaning, vector: Float64Array, matches: readonly Float32Array[], topic: string): void {
    const { rivals, ids, scores, odds, errors, priorOdds, headOdds } = this;
    const count = rivals.length;
    addProduct(this.matrix, vector, scores.fill(0));
    const floor = meaning.values[meaning.offset + NAME_FLOOR];
    sharesOf(meaning).forEach(({ share }, word) => {
      for (let at = 0; at < count; at++) scores[at] += share * matches[word][ids[at]];
    });
    const right = rivals.findIndex((rival) => rival.topic === topic);
    errors.fill(0);
    for (let at = 0; at < count; at++) odds[at] = (scores[at] = Math.exp(scores[at])) * priorOdds[at];
    odds[count] = 0;
    const { weight, broader } = rivals[right];
    this.addErrors([right], AMONG_ALL * weight);
    for (let at = 0; at < count; at++)
      odds[at] = this.random() < rivals[at].givenChance ? scores[at] * headOdds[at] : 0;
    odds[count] = Math.exp(floor);
    const given = odds[right] > 0 ? [right] : broader.filter((at) => odds[at] > 0);
    this.addErrors(given.length > 0 ? given : [count], AMONG_GIVEN * weight);

    errors[count] += FLOOR_PULL * (floor - USUAL_FLOOR);

    this.vectorGradient.fill(0);
    for (let at = 0; at < count; at++) {
      // Small errors are rounded at random. Dropping them all would push every score upwards without end.
      if (errors[at] >= 0 && errors[at] < SMALL_ERROR)
        errors[at] = this.random() * SMALL_ERROR < errors[at] ? SMALL_ERROR : 0;
      if (errors[at] === 0) continue;
      addScaled(this.vectorGradient, FIT_SCALE * errors[at], rivals[at].name.learned);
      addScaled(rivals[at].name.gradient, FIT_SCALE * errors[at], vector);
    }
  }

  /** Adds the gradient of the cross-entropy of `odds`, where any of some choices is right. */
  private addErrors(right: readonly number[], weight: number): void {
    const { odds, errors } = this;
    let total = 0;
    for (const value of odds) total += value;
    for (let at = 0; at < odds.length; at++) errors[at] += (weight * odds[at]) / total;
    const totalRight = right.reduce((sum, at) => sum + odds[at], 0);
    for (const at of right) errors[at] -= (weight * odds[at]) / totalRight;
  }
}
