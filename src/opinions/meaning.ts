import type { Head } from './head.js';
import { addScaled } from './linear.js';
import { CONTEXT, FLOOR, HEAD_CONTEXT, MEANING } from './shape.js';

/** A name's score is this times the product of its vector with an opinion's, plus its words' direct matches. */
export const FIT_SCALE = 3;
/** The logits that a perfect direct match adds, and the cosine from which a word matches a name at all. */
const DIRECT_SCALE = 8;
const LEAST_MATCH = 0.3;
/** Is added to the total of an opinion's weights, so that one with no telling word has a short vector. */
const SPARE_WEIGHT = 0.3;
/** A word with less than this part of the greatest weight is left out. */
export const LEAST_WEIGHT = 0.1;

/** A meaning's values begin with the score that a name must beat, and with its words' number and total weight. */
export const NAME_FLOOR = 0;
export const WORD_COUNT = 1;
export const TOTAL_WEIGHT = 2;
/** Then comes the end of its vector, which tells of its form and side, and then each word's row and weight. */
export const CONTEXT_VALUES = 3;
export const WORDS = CONTEXT_VALUES + CONTEXT;

const FIRST_BLOCK = 256;
const LARGEST_BLOCK = 65_536;

/** What an opinion is about: a weighted sum of the telling words around it, which is quick to compare with many names. */
export interface Meaning {
  /** A block that many meanings share, and where this one's values begin. */
  readonly values: Float32Array;
  readonly offset: number;
}

/** Writes meanings one after another. A block is freed with the last of its meanings. */
export class MeaningWriter {
  values = new Float32Array(FIRST_BLOCK);
  private used = 0;

  /** Adds that of the opinion that a head attended to last, and gives its offset. A compound's first part counts too. */
  add({ output, tagger, weights, start, end, greatestWeight }: Head, firstParts: Uint16Array): number {
    const room = WORDS + 4 * (end - start);
    if (this.used + room > this.values.length) {
      this.values = new Float32Array(Math.max(room, Math.min(4 * this.values.length, LARGEST_BLOCK)));
      this.used = 0;
    }
    const { values, used: offset } = this;
    const { words } = tagger.polarity;
    const least = LEAST_WEIGHT * greatestWeight;
    let totalWeight = SPARE_WEIGHT;
    let at = offset + WORDS;
    for (let position = start; position < end; position++) {
      const weight = weights[position];
      if (weight < least) continue;
      totalWeight += weight;
      values[at++] = words[position];
      values[at++] = weight;
      if (firstParts[position] === 0) continue;
      values[at++] = firstParts[position];
      values[at++] = weight;
    }
    values[offset + NAME_FLOOR] = output[FLOOR];
    values[offset + WORD_COUNT] = (at - offset - WORDS) / 2;
    values[offset + TOTAL_WEIGHT] = totalWeight;
    for (let part = 0; part < CONTEXT; part++) values[offset + CONTEXT_VALUES + part] = output[HEAD_CONTEXT + part];
    this.used = at;
    return offset;
  }
}

/** A meaning's words, as rows of the model, each with its share. */
export function sharesOf({ values, offset }: Meaning): { word: number; share: number }[] {
  const shares = [];
  for (let at = offset + WORDS; shares.length < values[offset + WORD_COUNT]; at += 2) {
    shares.push({ word: values[at] | 0, share: values[at + 1] / values[offset + TOTAL_WEIGHT] });
  }
  return shares;
}

/** The word with the largest share in a meaning, as a row of the model. */
export function leadingWord({ values, offset }: Meaning): number {
  let leading = offset + WORDS;
  for (let at = leading, end = at + 2 * values[offset + WORD_COUNT]; at < end; at += 2) {
    if (values[at + 1] > values[leading + 1]) leading = at;
  }
  return values[leading] | 0;
}

/** Adds a meaning to a vector in the space of names, and returns that. */
export function addMeaning(
  sum: Float64Array,
  meaning: Meaning,
  meaningOf: (word: number) => Float64Array,
): Float64Array {
  for (let part = 0; part < CONTEXT; part++)
    sum[MEANING + part] += meaning.values[meaning.offset + CONTEXT_VALUES + part];
  for (const { word, share } of sharesOf(meaning)) addScaled(sum, share, meaningOf(word));
  return sum;
}

/** What a word adds to a name's score for being close to it, from the cosine of their pretrained vectors. */
export function directMatch(cosine: number): number {
  if (cosine <= LEAST_MATCH) return 0;
  const excess = (cosine - LEAST_MATCH) / (1 - LEAST_MATCH);
  return DIRECT_SCALE * excess * Math.sqrt(excess);
}
