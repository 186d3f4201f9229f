import { FNV_SEED, hashOn, mix } from '../core/hash.js';
import { decodeBytes, decodeOnce } from '../core/weights.js';
import { MARKERS } from '../languages/markers.js';
import { TRAINED_CODES } from '../languages/shipped.js';
import { BLANK } from './characters.js';

/** ISO 639's codes for a language that is not listed, and for one that is undetermined. */
const UNLISTED = 'mis';
export const UNDETERMINED = 'und';

/** The languages that a word is scored for, in order. */
export const CODES: readonly string[] = /* @__PURE__ */ (() => [...TRAINED_CODES, ...Object.keys(MARKERS), UNLISTED])();

/** A softmax regression over hashed character n-grams. Its classes are the trained languages, then none of them. */
export interface IdentifierWeights {
  readonly step: number;
  readonly bytes: string;
}

export const CLASSES = /* @__PURE__ */ (() => TRAINED_CODES.length + 1)();
export const BUCKETS = 2 ** 13;
const LONGEST_GRAM = 4;
/** The whole word is hashed in several ways, so that common words are told apart in a small table. */
const WORD_HASHES = 3;

/** Any word may be a name, a loan or a slip, so none rules a language out. */
const LEAST_CHANCE = 0.002;
const WORST = /* @__PURE__ */ Math.log(LEAST_CHANCE);
/** Without its markers, a language with no model always lies this far behind the best, word for word. */
const UNMARKED = 1;
const MARKED_LEAD = 4.5;
/** A word in another script counts as this many, since some scripts have no spaces. */
const SCRIPT_WEIGHT = 3;
const NOT_ASCII = /[^ -~]/;
const OTHER_SCRIPT = /(?:(?!\p{Script=Latin})\p{L}\p{M}*){2}/u;

/** The rows of a lower-case word's features: its n-grams with a space at each end, and then the word. */
export function featuresOf(word: string): number[] {
  const codeAt = (at: number): number => (at < 0 || at >= word.length ? BLANK : word.charCodeAt(at));
  const rows: number[] = [];
  let whole = FNV_SEED;
  for (let start = -1; start < word.length; start++) {
    let hash = hashOn(FNV_SEED, codeAt(start));
    whole = hashOn(whole, codeAt(start));
    for (let at = start + 1; at <= word.length && at < start + LONGEST_GRAM; at++) {
      hash = hashOn(hash, codeAt(at));
      rows.push(mix(hash, 0) & (BUCKETS - 1));
    }
  }
  for (let way = 1; way <= WORD_HASHES; way++) rows.push(mix(whole, way) & (BUCKETS - 1));
  return rows;
}

/** The whole word's rows, which come last, count more than an n-gram's. */
export function featureValue(place: number, count: number): number {
  return place < count - WORD_HASHES ? 1 : 3;
}

/** Sets and returns the chance of each class, given a word's features. */
export function chancesOf(
  features: readonly number[],
  weights: Int8Array | Float32Array,
  step: number,
  chances = new Float64Array(CLASSES),
): Float64Array {
  const classes = chances.length;
  for (let kind = 0; kind < classes; kind++) chances[kind] = 0;
  for (let place = 0; place < features.length; place++) {
    const value = featureValue(place, features.length);
    const row = features[place] * classes;
    for (let kind = 0; kind < classes; kind++) chances[kind] += value * weights[row + kind];
  }
  let sum = 0;
  for (let kind = 0; kind < classes; kind++) sum += chances[kind] = Math.exp(step * chances[kind]);
  for (let kind = 0; kind < classes; kind++) chances[kind] /= sum;
  return chances;
}

/** Gives a function from a word to a bit for each language that it marks. */
function markerFinder(): (word: string) => number {
  const markers = Object.values(MARKERS);
  const byWord = new Map<string, number>();
  markers.forEach(({ words }, place) => {
    for (const word of words.split(/\s+/)) byWord.set(word, (byWord.get(word) ?? 0) | (1 << place));
  });
  return (word) => {
    const bits = byWord.get(word) ?? 0;
    if (!NOT_ASCII.test(word)) return bits;
    return markers.reduce((all, { letters }, place) => (letters?.test(word) ? all | (1 << place) : all), bits);
  };
}

/** Gives a function that writes, from `row` on, a word's log-likelihood in each of `CODES`, relative to the best. */
export const wordScorer = /* @__PURE__ */ decodeOnce(({ step, bytes }: IdentifierWeights) => {
  const weights = decodeBytes(bytes);
  const marksOf = markerFinder();
  const chances = new Float64Array(CLASSES);
  const trained = CLASSES - 1;
  const unlisted = CODES.length - 1;
  return (word: string, scores: Float32Array, row: number): void => {
    if (NOT_ASCII.test(word) && OTHER_SCRIPT.test(word)) {
      scores.fill(SCRIPT_WEIGHT * WORST, row, row + unlisted)[row + unlisted] = 0;
      return;
    }
    chancesOf(featuresOf(word), weights, step, chances);
    let best = 0;
    for (let kind = 0; kind < trained; kind++) best = Math.max(best, chances[kind] + LEAST_CHANCE);
    for (let kind = 0; kind <= trained; kind++) chances[kind] = Math.log((chances[kind] + LEAST_CHANCE) / best);
    const marks = marksOf(word);
    const lead = marks === 0 ? 0 : MARKED_LEAD;
    // The common words of trained languages are often words elsewhere too.
    const elsewhere = Math.max(WORST / 2, Math.min(0, chances[trained]) - UNMARKED) - lead;
    for (let kind = 0; kind < trained; kind++) scores[row + kind] = chances[kind] - lead;
    for (let kind = trained; kind < unlisted; kind++)
      scores[row + kind] = (marks >> (kind - trained)) & 1 ? 0 : elsewhere;
    scores[row + unlisted] = WORST;
  };
});
