import { SMALL } from '../../../src/opinions/linear.js';
import {
  FORWARD_INPUT,
  INSIDE,
  LAYERS,
  type Layers,
  REACH,
  WORD_HIDDEN,
  TAGS,
  TARGET_COST,
  UNITS,
  WORD_ROW,
} from '../../../src/opinions/shape.js';
import type { Random } from '../polarity/example.js';
import { type DenseWeights, randomWeights } from '../polarity/optimizer.js';

/** Each layer's first weights have this spread, times one over the root of its inputs. */
const SPREADS: Layers<number> = {
  wordHidden: 1.5,
  row: 0.3,
  toneEffect: 0,
  tags: 0.5,
  headHidden: 1,
  head: 0.3,
  meaning: 0.2,
  nameHidden: 1,
  name: 0.2,
};

export function mapLayers<From, To>(layers: Layers<From>, change: (layer: From, name: keyof Layers) => To): Layers<To> {
  const entries = Object.entries(layers).map(([name, layer]) => [name, change(layer, name as keyof Layers)]);
  return Object.fromEntries(entries) as Layers<To>;
}

export function createLayers(random: Random): Layers<DenseWeights> {
  const layers = mapLayers<readonly number[], DenseWeights>(LAYERS, ([outputs, inputs], name) =>
    randomWeights(outputs * (inputs + 1), SPREADS[name] / Math.sqrt(inputs + 1), random),
  );
  const biases = layers.row.values.subarray(WORD_ROW * WORD_HIDDEN);
  // The gates start with short to long memories, attention with a reach of a few words, and targets near.
  for (let gate = 0; gate < FORWARD_INPUT; gate++) biases[gate] = 0.2 + ((7 * gate) % 11) / 7;
  biases.fill(0.5, REACH).fill(-0.3, TARGET_COST);
  layers.tags.values[TAGS * UNITS + INSIDE] = -1;
  return layers;
}

/** Adds the gradient of `applyOutput`, and adds to that of the hidden units that are not 0. */
export function backOutput(
  { values, gradient }: DenseWeights,
  hidden: Float64Array,
  outputGradient: Float64Array,
  hiddenGradient: Float64Array,
): void {
  const width = outputGradient.length & SMALL;
  const count = hidden.length & SMALL;
  for (let at = 0; at < width; at++) gradient[count * width + at] += outputGradient[at];
  for (let unit = 0; unit < count; unit++) {
    const activation = hidden[unit];
    if (activation === 0) continue;
    const row = (unit & SMALL) * width;
    let sum = 0;
    for (let at = 0; at < width; at++) {
      const error = outputGradient[at];
      sum += error * values[row + at];
      gradient[row + at] += error * activation;
    }
    hiddenGradient[unit] += sum;
  }
}

/** Adds the gradient of `applyHidden`, sets that of the last inputs, and clears that of the hidden units. */
export function backHidden(
  { values, gradient }: DenseWeights,
  input: Float64Array,
  hiddenGradient: Float64Array,
  lastInputsGradient: Float64Array,
): void {
  const width = input.length & SMALL;
  const first = width - lastInputsGradient.length;
  lastInputsGradient.fill(0);
  for (let unit = 0; unit < hiddenGradient.length; unit++) {
    const error = hiddenGradient[unit];
    if (error === 0) continue;
    const row = (unit & SMALL) * width;
    gradient[hiddenGradient.length * width + unit] += error;
    for (let at = 0; at < width; at++) gradient[row + at] += error * input[at];
    for (let at = first; at < width; at++) lastInputsGradient[at - first] += error * values[row + at];
    hiddenGradient[unit] = 0;
  }
}
