import { FNV_SEED, hashOn, mix } from '../core/hash.js';
import { decodeBytes, decodeOnce } from '../core/weights.js';
import { MARKERS } from '../languages/markers.js';
import { SHIPPED_CODES } from '../languages/shipped.js';

/** ISO 639's codes for a language that is not listed, and for one that is undetermined. */
export const UNLISTED = 'mis';
export const UNDETERMINED = 'und';

/** The languages that a word is scored for, in order. */
export const CODES: readonly string[] = /* @__PURE__ */ (() => [...SHIPPED_CODES, ...Object.keys(MARKERS), UNLISTED])();

/** A softmax regression over hashed character n-grams. Its classes are the shipped languages, then none of them. */
export interface IdentifierWeights {
  readonly step: number;
  readonly bytes: string;
}

export const CLASSES = /* @__PURE__ */ (() => SHIPPED_CODES.length + 1)();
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
const OTHER_SCRIPT = /(?:(?!\p{Script=Latin})\p{L}\p{M}*){2}/u;

/** The rows of a lower-case word's features: the word, and its n-grams with a space at each end. */
export function featuresOf(word: string): number[] {
  const padded = ` ${word} `;
  const rows: number[] = [];
  let whole = FNV_SEED;
  for (let start = 0; start < padded.length - 1; start++) {
    let hash = hashOn(FNV_SEED, padded.charCodeAt(start));
    whole = hashOn(whole, padded.charCodeAt(start));
    for (let at = start + 1; at < Math.min(padded.length, start + LONGEST_GRAM); at++) {
      hash = hashOn(hash, padded.charCodeAt(at));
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

/** The chance of each class, given a word's features. */
export function chancesOf(features: readonly number[], weights: Int8Array | Float32Array, step: number): number[] {
  const chances: number[] = [];
  let sum = 0;
  for (let kind = 0; kind < CLASSES; kind++) {
    let logit = 0;
    for (let place = 0; place < features.length; place++) {
      logit += featureValue(place, features.length) * weights[features[place] * CLASSES + kind];
    }
    chances.push(Math.exp(step * logit));
    sum += chances[kind];
  }
  return chances.map((chance) => chance / sum);
}

const markersOf = /* @__PURE__ */ decodeOnce((markers: typeof MARKERS) =>
  Object.values(markers).map(({ words, letters }) => ({ words: new Set(words.split(/\s+/)), letters })),
);

/** Gives a function that writes a lower-case word's log-likelihood in each of `CODES`, relative to the best. */
export const wordScorer = /* @__PURE__ */ decodeOnce(({ step, bytes }: IdentifierWeights) => {
  const weights = decodeBytes(bytes);
  const markers = markersOf(MARKERS);
  const shipped = CLASSES - 1;
  return (word: string, scores: Float32Array): void => {
    const isAscii = !/[^ -~]/.test(word);
    if (!isAscii && OTHER_SCRIPT.test(word)) {
      scores.fill(SCRIPT_WEIGHT * WORST)[CODES.length - 1] = 0;
      return;
    }
    const chances = chancesOf(featuresOf(word), weights, step);
    const best = Math.max(...chances.slice(0, shipped)) + LEAST_CHANCE;
    const relative = chances.map((chance) => Math.log((chance + LEAST_CHANCE) / best));
    const marked = markers.map(({ words, letters }) => words.has(word) || (!isAscii && letters?.test(word)));
    const lead = marked.includes(true) ? MARKED_LEAD : 0;
    // The common words of shipped languages are often words elsewhere too.
    const elsewhere = Math.max(WORST / 2, Math.min(0, relative[shipped]) - UNMARKED);
    for (let kind = 0; kind < CODES.length; kind++) {
      scores[kind] = marked[kind - shipped] ? 0 : (kind < shipped ? relative[kind] : elsewhere) - lead;
    }
    scores[CODES.length - 1] = WORST;
  };
});
