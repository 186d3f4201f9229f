import { hashString, mix } from '../core/hash.js';
import { CAPITALIZED, SENTENCE_START, type TokenColumns } from './passage.js';
import { maskOf, Tag, TAGS } from './tags.js';

const ROW_MASK = 0x1ffff;
/** A feature hashes to a row; its weight for a tag is at `row + tag`. Rows overlap, since most are nearly empty. */
export const WEIGHT_COUNT = ROW_MASK + 1 + TAGS.length;
export const CONTEXT_FEATURES = 8;
export const MAX_CANDIDATES = 5;
/** The bit of a class for words with weights of their own. Rarer words would only read other features' weights. */
export const MEMORISED = 1 << 22;

const OPEN_TAGS = /* @__PURE__ */ maskOf([Tag.NOUN, Tag.PROPN, Tag.ADJ, Tag.VERB, Tag.ADV]);
const NOUN_TAGS = /* @__PURE__ */ maskOf([Tag.NOUN, Tag.PROPN]);
const OUTSIDE_SENTENCE = 17;
/** Keeps the rows of one feature's values apart. */
const ROW_STRIDE = 19;

/**
 * What the tagger keeps for each word: the tags that it may have, in lower case and with a capital,
 * two hashes that its neighbours see, and a place for the sums of its own weights.
 */
export const PROFILE_SIZE = 9;
const LOWER_CASE_CANDIDATES = 0;
export const CANDIDATES = 1;
const IDENTITY = 2;
const CLASS = 3;
export const OWN_SCORES = 4;

function guessCandidates(spelling: string): number {
  const first = spelling.charCodeAt(0);
  if ((first >= 0x61 && first <= 0x7a) || /^\p{L}/u.test(spelling)) return OPEN_TAGS;
  if (/^\d/.test(spelling)) return /\p{L}/u.test(spelling) ? maskOf([Tag.NUM, Tag.NOUN, Tag.ADJ]) : 1 << Tag.NUM;
  return 1 << (/^\p{P}$/u.test(spelling) ? Tag.PUNCT : Tag.SYM);
}

function tagsOf(spelling: string, knownClass: number | undefined): number {
  return (knownClass ?? guessCandidates(spelling)) & ((1 << TAGS.length) - 1);
}

function inLowerCase(candidates: number): number {
  return (candidates & NOUN_TAGS) === NOUN_TAGS ? candidates ^ (1 << Tag.PROPN) : candidates;
}

export function highestTag(mask: number): number {
  return 31 - Math.clz32(mask);
}

export function withoutLowest(mask: number): number {
  return mask & (mask - 1);
}

/** Writes the start of a word's profile. `knownClass`, where training met the word often, has its tags in the low bits. */
export function writeProfile(profiles: Int32Array, at: number, spelling: string, knownClass?: number): void {
  const candidates = tagsOf(spelling, knownClass);
  const isGuess = knownClass === undefined && candidates === OPEN_TAGS;
  const wordClass = isGuess ? hashString(spelling.slice(-2)) : (knownClass ?? candidates) & ~MEMORISED;
  const identity = (knownClass ?? 0) & MEMORISED ? hashString(spelling) : wordClass;
  profiles[at + LOWER_CASE_CANDIDATES] = inLowerCase(candidates);
  profiles[at + CANDIDATES] = candidates;
  profiles[at + IDENTITY] = mix(identity, 0) >>> 2;
  profiles[at + CLASS] = mix(wordClass, 1) >>> 2;
}

/** The mask of the tags that a token may have. */
export function candidatesOf(profiles: Int32Array, word: number, flags: number): number {
  return profiles[word * PROFILE_SIZE + LOWER_CASE_CANDIDATES + ((flags & CAPITALIZED) >> 1)];
}

/** The rows of the features of a word alone: itself, its class, its shape and its endings. */
export function wordFeatures(profiles: Int32Array, at: number, spelling: string): number[] {
  const { length } = spelling;
  const features = [
    profiles[at + IDENTITY],
    profiles[at + CLASS],
    mix(spelling.charCodeAt(0), length > 1 ? spelling.charCodeAt(1) : 0),
    Math.min(length, 8) + (spelling.includes('-') ? 16 : 0),
  ];
  for (let size = 1, ending = 0; size <= 4 && size < length; size++) {
    features.push((ending = mix(ending, spelling.charCodeAt(length - size))));
  }
  return features.map((hash, feature) => mix(hash, feature) & ROW_MASK);
}

/**
 * Fills `rows` with the features that depend on a token's neighbours. Those before it are already tagged.
 * The hashes are well mixed, so each feature takes other bits of them in place of hashing again.
 */
export function contextFeatures(
  profiles: Int32Array,
  { words, tags, flags }: TokenColumns,
  token: number,
  to: number,
  rows: Int32Array,
): void {
  const own = words[token] * PROFILE_SIZE;
  const identity = profiles[own + IDENTITY];
  let capitals = flags[token];
  let previous = 0;
  let previousTag = OUTSIDE_SENTENCE;
  let secondPreviousTag = OUTSIDE_SENTENCE;
  if ((capitals & SENTENCE_START) === 0) {
    const previousFlags = flags[token - 1];
    capitals |= previousFlags << 2;
    previous = profiles[words[token - 1] * PROFILE_SIZE + IDENTITY];
    previousTag = tags[token - 1];
    if ((previousFlags & SENTENCE_START) === 0) secondPreviousTag = tags[token - 2];
  }
  let next = 0;
  let nextClass = 0;
  if (token + 1 < to && (flags[token + 1] & SENTENCE_START) === 0) {
    const following = words[token + 1] * PROFILE_SIZE;
    capitals |= flags[token + 1] << 3;
    next = profiles[following + IDENTITY];
    nextClass = profiles[following + CLASS];
  }

  const afterTag = previousTag * ROW_STRIDE;
  rows[0] = (afterTag + secondPreviousTag) * ROW_STRIDE;
  rows[1] = 0x2000 + capitals * ROW_STRIDE;
  rows[2] = (previous + 0x3000) & ROW_MASK;
  rows[3] = ((next >> 4) + 0x4000) & ROW_MASK;
  rows[4] = ((identity >> 8) + afterTag) & ROW_MASK;
  rows[5] = ((identity >> 12) ^ nextClass) & ROW_MASK;
  rows[6] = ((nextClass >> 4) + afterTag + 0x5000) & ROW_MASK;
  rows[7] = ((profiles[own + CLASS] >> 8) + afterTag) & ROW_MASK;
}
