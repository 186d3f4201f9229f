import { decodeBytes } from '../core/weights.js';
import type { WordMap } from '../core/word-map.js';
import type { TaggerWeights } from '../languages/language.js';
import type { TokenColumns } from './passage.js';
import {
  CANDIDATES,
  candidatesOf,
  contextFeatures,
  OWN_SCORES,
  PROFILE_SIZE,
  ROWS,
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

const BATCH_TOKENS = 1024;
/** The tokens of a batch that may have several tags. */
const DOUBTFUL = /* @__PURE__ */ new Int32Array(BATCH_TOKENS);

function highestTag(mask: number): number {
  return 31 - Math.clz32(mask);
}

function withoutLowest(mask: number): number {
  return mask & (mask - 1);
}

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
    const features = withoutLowest(candidates) === 0 ? 0 : wordFeatures(profiles, at, spelling);
    for (let place = at + OWN_SCORES; candidates !== 0; place++) {
      // A word in lower case may lack the proper noun, so that comes last.
      const tag = highestTag(candidates & ~PROPER || candidates);
      let score = 0;
      for (let feature = 0; feature < features; feature++) score += this.weights[ROWS[feature] + tag];
      profiles[place] = (score << TAG_BITS) | tag;
      candidates ^= 1 << tag;
    }
  }
}

/** A greedy left-to-right perceptron that weighs only the tags that each word may have. */
export class Tagger {
  private readonly weights: Int8Array;
  private readonly profiles: WordRows;

  constructor(stored: TaggerWeights, vocabulary: Vocabulary) {
    const { familiar } = vocabulary;
    const profiler = familiar.memoFor(stored, () => new Profiler(decodeBytes(stored.weights), familiar.classes));
    this.weights = profiler.weights;
    this.profiles = new WordRows(vocabulary, profiler);
  }

  /** Fills in the tags of whole sentences. */
  tag(tokens: TokenColumns, from: number, to: number): void {
    const profiles = this.profiles.all();
    for (let first = from; first < to; first += BATCH_TOKENS) {
      this.settle(profiles, tokens, tagPlain(profiles, tokens, first, Math.min(to, first + BATCH_TOKENS)), to);
    }
  }

  private settle(profiles: Int32Array, tokens: TokenColumns, doubtful: number, to: number): void {
    const { weights } = this;
    const { words, tags, flags } = tokens;
    for (let index = 0; index < doubtful; index++) {
      const token = DOUBTFUL[index];
      let place = words[token] * PROFILE_SIZE + OWN_SCORES;
      let further = withoutLowest(withoutLowest(candidatesOf(profiles, words[token], flags[token])));
      contextFeatures(profiles, tokens, token, to);
      let best = larger(inContext(weights, profiles[place]), inContext(weights, profiles[++place]));
      for (; further !== 0; further = withoutLowest(further))
        best = larger(best, inContext(weights, profiles[++place]));
      tags[token] = best & TAG_MASK;
    }
  }
}

/** Tags the tokens that can have one tag alone, and lists and counts the others, with no branch to mispredict. */
function tagPlain(profiles: Int32Array, { words, tags, flags }: TokenColumns, from: number, to: number): number {
  let doubtful = 0;
  for (let token = from; token < to; token++) {
    const candidates = candidatesOf(profiles, words[token], flags[token]);
    tags[token] = highestTag(candidates);
    DOUBTFUL[doubtful] = token;
    doubtful = (doubtful + ((0 - withoutLowest(candidates)) >>> 31)) | 0;
  }
  return doubtful;
}

/** A candidate's own score, with the weights of the features in `ROWS` added. */
function inContext(weights: Int8Array, own: number): number {
  const tag = own & TAG_MASK;
  const near = weights[ROWS[0] + tag] + weights[ROWS[1] + tag] + weights[ROWS[2] + tag] + weights[ROWS[3] + tag];
  const pairs = weights[ROWS[4] + tag] + weights[ROWS[5] + tag] + weights[ROWS[6] + tag] + weights[ROWS[7] + tag];
  return (own + ((near + pairs) << TAG_BITS)) | 0;
}
