import { addScaled, applyHidden, applyOutput, logistic, normalize } from './linear.js';
import { FORWARD_INPUT, type Layers, MEANING, NAME_HIDDEN, NAME_OUTPUT, REACH, SPACE, TARGET_COST } from './shape.js';

/** A meaning comes in at this length, so that its values are about as large as the other inputs. */
export const MEANING_LENGTH = 5;

/** A name in the space of opinions. */
export interface NameVector {
  /** Of length 1. Its product with an opinion's meaning says how well the name fits. */
  readonly learned: Float64Array;
  /** The weighted mean of its words' pretrained vectors, of length 1. Both are zeros if no word of it is known. */
  readonly plain: Float64Array;
}

/** Works out a word's hidden units, and its row for the tagger. */
export function projectRow(layers: Layers, input: Float64Array, hidden: Float64Array, row: Float64Array): void {
  applyHidden(layers.wordHidden, input, hidden);
  applyOutput(layers.row, hidden, row);
  for (let gate = 0; gate < FORWARD_INPUT; gate++) row[gate] /= Math.sqrt(1 + row[gate] * row[gate]);
  for (let gate = REACH; gate < TARGET_COST; gate++) row[gate] = logistic(row[gate]);
}

/** Works out what a word adds to the meaning of an opinion: its pretrained vector, corrected by its hidden units. */
export function projectMeaning(layers: Layers, plain: Float64Array, hidden: Float64Array, meaning: Float64Array): void {
  applyOutput(layers.meaning, hidden, meaning);
  addScaled(meaning, MEANING_LENGTH, plain);
}

/** One word of a name, with the layers that it went through. */
export interface NamePart {
  readonly input: Float64Array;
  readonly hidden: Float64Array;
  readonly output: Float64Array;
  readonly weight: number;
}

export function namePart(layers: Layers, plain: Float64Array): NamePart {
  const input = plain.map((value) => MEANING_LENGTH * value);
  const hidden = new Float64Array(NAME_HIDDEN);
  const output = new Float64Array(NAME_OUTPUT);
  applyHidden(layers.nameHidden, input, hidden);
  applyOutput(layers.name, hidden, output);
  addScaled(output, 1, input);
  return { input, hidden, output, weight: logistic(output[SPACE]) };
}

export function emptyName(): NameVector {
  return { learned: new Float64Array(SPACE), plain: new Float64Array(MEANING) };
}

/** A name is the weighted mean of its words. It is written over the vectors given. */
export function joinParts(parts: readonly NamePart[], { learned, plain } = emptyName()): NameVector {
  learned.fill(0);
  plain.fill(0);
  for (const { input, output, weight } of parts) {
    addScaled(learned, weight, output);
    addScaled(plain, weight, input);
  }
  return { learned: normalize(learned), plain: normalize(plain) };
}
