import type { Head } from './head.js';
import { addScaled } from './linear.js';
import { FLOOR, HEAD_CONTEXT, MEANING, SPACE } from './shape.js';

/** A name's score is this times the product of its vector with an opinion's, plus its words' direct matches. */
export const FIT_SCALE = 3;
/** The logits that a perfect direct match adds, and the cosine from which a word matches a name at all. */
const DIRECT_SCALE = 8;
const LEAST_MATCH = 0.3;
/** Is added to the total of an opinion's weights, so that one with no telling word has a short vector. */
const SPARE_WEIGHT = 0.3;
/** A word with less than this part of the greatest weight is left out. */
export const LEAST_WEIGHT = 0.1;

/** What an opinion is about: a weighted sum of a few words, which is quick to compare with many names. */
export interface Meaning {
  /** The model's rows for the telling words in and around it, and their weights. */
  readonly words: readonly number[];
  readonly weights: readonly number[];
  readonly totalWeight: number;
  /** The end of its vector, which tells of its form and side. */
  readonly context: readonly [number, number, number, number];
  /** The score that a name must beat. */
  readonly floor: number;
}

/** The meaning of the opinion that a head attended to last. `firstParts` has the other half of each compound word. */
export function gatherMeaning(head: Head, firstParts: Uint16Array): Meaning {
  const { output, tagger } = head;
  const least = LEAST_WEIGHT * head.greatestWeight;
  const words: number[] = [];
  const weights: number[] = [];
  let totalWeight = SPARE_WEIGHT;
  for (let position = head.start; position < head.end; position++) {
    const weight = head.weights[position];
    if (weight < least) continue;
    totalWeight += weight;
    words.push(tagger.polarity.words[position]);
    weights.push(weight);
    if (firstParts[position] === 0) continue;
    words.push(firstParts[position]);
    weights.push(weight);
  }
  const at = HEAD_CONTEXT;
  const context = [output[at], output[at + 1], output[at + 2], output[at + 3]] as const;
  return { words, weights, totalWeight, context, floor: output[FLOOR] };
}

/** A meaning as a vector in the space of names. */
export function meaningVector(
  { words, weights, totalWeight, context }: Meaning,
  meaningOf: (word: number) => Float64Array,
  vector = new Float64Array(SPACE),
): Float64Array {
  vector.fill(0).set(context, MEANING);
  words.forEach((word, at) => addScaled(vector, weights[at] / totalWeight, meaningOf(word)));
  return vector;
}

/** What a word adds to a name's score for being close to it, from the cosine of their pretrained vectors. */
export function directMatch(cosine: number): number {
  const excess = Math.max(0, cosine - LEAST_MATCH) / (1 - LEAST_MATCH);
  return DIRECT_SCALE * excess * Math.sqrt(excess);
}
