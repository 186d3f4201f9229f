import type { PolarityLayers, PolarityVocabulary } from '../../../src/languages/model-weights.js';
import {
  ARRIVING,
  AS_MENTION,
  LARGEST_STEP,
  OWN_TONE,
  ROW,
  TONE_IN_CONTEXT,
  VECTOR,
  ZERO_CHARACTER,
} from '../../../src/opinions/polarity/shape.js';
import type { Learner } from './learner.js';
import type { Recipe } from './recipe.js';
import type { WordList } from './word-list.js';

const VECTOR_STEP = 0.14;
const PAIR_STEP = 0.04;

export function quantize(values: ArrayLike<number>, step: number): string {
  const character = (value: number): string =>
    String.fromCharCode(ZERO_CHARACTER + Math.max(-LARGEST_STEP, Math.min(LARGEST_STEP, Math.round(value / step))));
  return Array.from(values, character).join('');
}

export function rounded(values: Float64Array): number[] {
  return Array.from(values, (value) => Number(value.toPrecision(4)));
}

/** The network as it is shipped, with the quantisation steps folded into its layers. */
export function storeLayers({ network }: Learner): PolarityLayers {
  const { toneEffect, projection, hidden, output } = network.parameters;
  const scaled = projection.map((weight, at) => {
    const isBias = at >= ROW * VECTOR;
    const part = isBias ? at - ROW * VECTOR : Math.floor(at / VECTOR);
    return (weight * (isBias ? 1 : VECTOR_STEP)) / (part >= TONE_IN_CONTEXT && part < AS_MENTION ? PAIR_STEP : 1);
  });
  return {
    toneEffect: rounded(toneEffect.map((weight) => weight * PAIR_STEP)),
    projection: rounded(scaled),
    hidden: rounded(hidden.map((weight, at) => (at % ARRIVING === OWN_TONE ? weight * PAIR_STEP : weight))),
    output: rounded(output),
  };
}

export function storeVocabulary(
  learner: Learner,
  { words, aliases }: WordList,
  { calibration, pronouns }: Recipe,
): PolarityVocabulary {
  return {
    words: words.join(' '),
    aliases,
    pronouns,
    vectors: words.map((_, word) => quantize(learner.vectorOf(word), VECTOR_STEP)).join(''),
    pairs: quantize(learner.network.parameters.pairs, PAIR_STEP),
    calibration,
  };
}
