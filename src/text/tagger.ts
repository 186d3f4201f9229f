import { decodeBytes } from '../core/weights.js';
import type { WordMap } from '../core/word-map.js';
import type { TaggerWeights } from '../languages/language.js';
import type { Passage } from './passage.js';
import {
  CANDIDATES,
  candidatesOf,
  CONTEXT_FEATURES,
  contextFeatures,
  highestTag,
  withoutLowest,
  OWN_SCORES,
  PROFILE_SIZE,
  wordFeatures,
  writeProfile,
} from './tagger-features.js';
import { Tag } from './tags.js';
import type { Vocabulary } from './vocabulary.js';
import { type RowMaker, WordRows } from './word-columns.js';

/** A score is kept with its tag in the low bits, so that the larger of two is found without a branch. */
const TAG_BITS = 5;
const TAG_MASK = 31;
const PROPER = 1 << Tag.PROPN;

function larger(first: number, second: number): number {
  const lead = (first - second) | 0;
  return (second + (lead & ~(lead >> 31))) | 0;
}

/** Ends a word's profile with each candidate tag and the sum of its weights that need no context. */
class Profiler implements RowMaker {
  readonly width = PROFILE_SIZE;

  constructor(
    readonly weights: Int8Array,
    private readonly classes: WordMap,
  ) {}

  fill(spelling: string, profiles: Int32Array, at: number): void {
    writeProfile(profiles, at, spelling, this.classes.get(spelling));
    let candidates = profiles[at + CANDIDATES];
    const features = withoutLowest(candidates) === 0 ? [] : wordFeatures(profiles, at, spelling);
    for (let place = at + OWN_SCORES; candidates !== 0; place++) {
      // A word in lower case may lack the proper noun, so that comes last.
      const tag = highestTag(candidates & ~PROPER || candidates);
      let score = 0;
      for (const row of features) score += this.weights[row + tag];
      profiles[place] = (score << TAG_BITS) | tag;
      candidates ^= 1 << tag;
    }
  }
}

/**
 * Makes a function that fills in a passage's tags, for the words of one vocabulary.
 * It is a greedy left-to-right perceptron that weighs only the tags that each word may have.
 */
export function createTagger(stored: TaggerWeights, vocabulary: Vocabulary): (passage: Passage) => void {
  const { familiar } = vocabulary;
  const profiler = familiar.memoFor(stored, () => new Profiler(decodeBytes(stored.weights), familiar.classes));
  const { weights } = profiler;
  const wordProfiles = new WordRows(vocabulary, profiler);
  const rows = new Int32Array(CONTEXT_FEATURES);

  return ({ tokens, from, to }) => {
    const profiles = wordProfiles.all();
    const { words, tags, flags } = tokens;
    for (let token = from; token < to; token++) {
      let candidates = candidatesOf(profiles, words[token], flags[token]);
      let place = words[token] * PROFILE_SIZE + OWN_SCORES;
      let best = profiles[place];
      if (withoutLowest(candidates) !== 0) {
        contextFeatures(profiles, tokens, token, to, rows);
        best = inContext(weights, rows, best);
        while ((candidates = withoutLowest(candidates)) !== 0) {
          best = larger(best, inContext(weights, rows, profiles[++place]));
        }
      }
      tags[token] = best & TAG_MASK;
    }
  };
}

/** A candidate's own score, with the weights of the context's features added. */
function inContext(weights: Int8Array, rows: Int32Array, own: number): number {
  const tag = own & TAG_MASK;
  const near = weights[rows[0] + tag] + weights[rows[1] + tag] + weights[rows[2] + tag] + weights[rows[3] + tag];
  const pairs = weights[rows[4] + tag] + weights[rows[5] + tag] + weights[rows[6] + tag] + weights[rows[7] + tag];
  return (own + ((near + pairs) << TAG_BITS)) | 0;
}
