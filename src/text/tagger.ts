import { decodeBytes } from '../core/weights.js';
import type { WordMap } from '../core/word-map.js';
import type { TaggerWeights } from '../languages/language.js';
import { type Passage, SENTENCE_START } from './passage.js';
import {
  CANDIDATES,
  candidatesOf,
  contextFeatures,
  highestTag,
  withoutLowest,
  OWN_SCORES,
  PROFILE_SIZE,
  ROWS,
  wordFeatures,
  writeProfile,
} from './tagger-features.js';
import { MAYBE_NOUN, Tag } from './tags.js';
import type { Vocabulary } from './vocabulary.js';
import { type RowMaker, WordRows } from './word-columns.js';

/** A score is kept with its tag in the low bits, so that the larger of two is found without a branch. */
const TAG_BITS = 5;
const TAG_MASK = 31;
const PROPER = 1 << Tag.PROPN;

const BATCH_TOKENS = 1024;
/** The tokens of a batch that may have several tags. */
const DOUBTFUL = /* @__PURE__ */ new Int32Array(BATCH_TOKENS);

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

  /** Settles the tags of a range of a skimmed passage, and before it those that they depend on. */
  settle(passage: Passage, from: number, to: number): void {
    const { tags, flags } = passage.tokens;
    for (let token = from; token > from - 2 && token > passage.from && !(flags[token] & SENTENCE_START);) {
      if (tags[--token] >= MAYBE_NOUN) from = token;
    }
    for (; from < to; from += BATCH_TOKENS) {
      const doubtful = listDoubtful(tags, from, Math.min(to, from + BATCH_TOKENS));
      if (doubtful > 0) this.weigh(passage, doubtful);
    }
  }

  private weigh({ tokens, to }: Passage, doubtful: number): void {
    const profiles = this.profiles.all();
    const { weights } = this;
    const { words, tags, flags } = tokens;
    const list = DOUBTFUL;
    for (let index = 0; index < doubtful; index++) {
      const token = list[index];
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

/** Lists and counts the tokens whose tags are not settled, with no branch to mispredict. */
function listDoubtful(tags: Uint8Array, from: number, to: number): number {
  const list = DOUBTFUL;
  let doubtful = 0;
  for (let token = from; token < to; token++) {
    list[doubtful] = token;
    doubtful = (doubtful + (tags[token] >> TAG_BITS)) | 0;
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
