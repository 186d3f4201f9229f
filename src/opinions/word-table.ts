import type { PolarityVocabulary } from '../languages/model-weights.js';
import { normalize } from './linear.js';
import { VECTOR, ZERO_CHARACTER } from './polarity/shape.js';
import { MEANING, MEANING_INPUT } from './shape.js';
import { MEANING_LENGTH } from './words.js';

/** A pretrained value is stored as one of this many levels, and two of them as one character from this one on. */
export const LEVELS = 9;
export const FIRST_PAIR = 40;
/** The backslash is left out, which would need an escape. */
export const SKIPPED_CHARACTER = 92;
/** What one step of a stored polarity vector, and of a word's own values, comes in as. */
const TONE_STEP = 0.14;
export const OWN_STEP = 0.135;

/** Sets and returns a word's pretrained vector, of length 1, or zeros if it has none. */
export function readPlainVector(
  meanings: string,
  steps: readonly number[],
  word: number,
  vector: Float64Array,
): Float64Array {
  for (let part = 0; part < MEANING; part += 2) {
    const code = meanings.charCodeAt((word * MEANING + part) >> 1);
    const pair = code - FIRST_PAIR - (code > SKIPPED_CHARACTER ? 1 : 0);
    vector[part] = (Math.floor(pair / LEVELS) - (LEVELS - 1) / 2) * steps[part];
    vector[part + 1] = ((pair % LEVELS) - (LEVELS - 1) / 2) * steps[part + 1];
  }
  return normalize(vector);
}

/** Sets a word's input but for its own values. */
export function fillInput(
  { vectors }: PolarityVocabulary,
  word: number,
  plain: Float64Array,
  input: Float64Array,
): void {
  for (let part = 0; part < MEANING_INPUT; part++) input[part] = MEANING_LENGTH * plain[part];
  for (let part = 0; part < VECTOR; part++) {
    input[MEANING_INPUT + part] = TONE_STEP * (vectors.charCodeAt(word * VECTOR + part) - ZERO_CHARACTER);
  }
}
