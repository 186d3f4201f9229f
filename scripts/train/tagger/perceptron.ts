import { CAPITALIZED, type Passage } from '../../../src/text/passage.js';
import * as features from '../../../src/text/tagger-features.js';
import { TAGS } from '../../../src/text/tags.js';
import type { Vocabulary } from '../../../src/text/vocabulary.js';
import { seededRandom } from '../../support/random.js';
import { shuffled } from '../../support/shuffle.js';

const EPOCHS = 10;
/** The gold tag must win by this much, which makes the weights less brittle. */
const MARGIN = 6;
/** Stored weights count steps of this size, and smaller weights are dropped. */
const STEP = 0.75;
const FEATURE_DROPOUT = 0.15;
const LOWER_CASE_SHARE = 0.12;

/** Trains an averaged perceptron on passages that hold their gold tags, and returns its quantised weights. */
export function trainPerceptron(
  sentences: readonly Passage[],
  vocabulary: Vocabulary,
  classes: ReadonlyMap<string, number>,
): Int8Array {
  const random = seededRandom(1);
  const spellings = vocabulary.spellings();
  const profiles = new Int32Array(spellings.length * features.PROFILE_SIZE);
  const wordRows = spellings.map((spelling, word) => {
    const at = word * features.PROFILE_SIZE;
    features.writeProfile(profiles, at, spelling, classes.get(spelling));
    return features.wordFeatures(profiles, at, spelling);
  });
  const weights = new Float64Array(features.WEIGHT_COUNT);
  const timedUpdates = new Float64Array(features.WEIGHT_COUNT);
  const contextRows = new Int32Array(features.CONTEXT_FEATURES);
  let step = 0;

  const learn = ({ tokens, to }: Passage, token: number): void => {
    const gold = tokens.tags[token];
    const candidates = features.candidatesOf(profiles, tokens.words[token], tokens.flags[token]);
    if ((candidates & (1 << gold)) === 0 || candidates === 1 << gold) return;
    features.contextFeatures(profiles, tokens, token, to, contextRows);
    const rows = [...wordRows[tokens.words[token]], ...contextRows].filter(() => random() >= FEATURE_DROPOUT);
    let best = gold;
    let bestScore = -Infinity;
    for (let tag = 0; tag < TAGS.length; tag++) {
      if ((candidates & (1 << tag)) === 0) continue;
      const score = rows.reduce((sum, row) => sum + weights[row + tag], tag === gold ? -MARGIN : 0);
      if (score > bestScore) [best, bestScore] = [tag, score];
    }
    step++;
    for (const row of best === gold ? [] : rows) {
      weights[row + gold]++;
      weights[row + best]--;
      timedUpdates[row + gold] += step;
      timedUpdates[row + best] -= step;
    }
  };

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const sentence of shuffled(sentences, random)) {
      const { tokens, from, to } = sentence;
      const flags = tokens.flags.slice(from, to);
      const lowerCased = flags.map((flag) => flag & ~CAPITALIZED);
      if (random() < LOWER_CASE_SHARE) tokens.flags.set(lowerCased, from);
      for (let token = from; token < to; token++) learn(sentence, token);
      tokens.flags.set(flags, from);
    }
  }
  return Int8Array.from(weights, (weight, index) => {
    const steps = (weight - timedUpdates[index] / step) / STEP;
    return Math.abs(steps) < 1 ? 0 : Math.max(-127, Math.min(127, Math.round(steps)));
  });
}
