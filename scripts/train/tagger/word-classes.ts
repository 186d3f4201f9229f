import { CAPITALIZED, type Passage, SENTENCE_START } from '../../../src/text/passage.js';
import type { Reader } from '../../../src/text/reader.js';
import { MAX_CANDIDATES, MEMORISED } from '../../../src/text/tagger-features.js';
import { maskOf, TAGS } from '../../../src/text/tags.js';
import { seededRandom } from '../../support/random.js';
import { shuffled } from '../../support/shuffle.js';

const MIN_REVIEW_USES = 8;
const MIN_TREEBANK_USES = 4;
const MIN_USES_TO_MEMORISE = 8;
/** Only words this common count as a neighbour. */
const MIN_NEIGHBOUR_USES = 300;
/** A guess from the reviews weighs as much as this many uses in the treebank. */
const GUESS_WEIGHT = 4;
const MIN_SHARE = 0.06;
/** Reviews use some words in their own way ("the fit", "the wait"), so a likely guess is kept whatever the treebank says. */
const MIN_GUESSED_SHARE = 0.2;
const EPOCHS = 20;
const LEARNING_RATE = 0.3;

type Features = Map<string, number>;

const total = (row: readonly number[]): number => row.reduce((sum, count) => sum + count, 0);

/** How often each word occurs. */
export function countUses({ vocabulary }: Reader, passages: readonly Passage[]): Map<string, number> {
  const spellings = vocabulary.spellings();
  const uses = spellings.map(() => 0);
  for (const { tokens, from, to } of passages) for (const word of tokens.words.subarray(from, to)) uses[word]++;
  return new Map(spellings.map((spelling, word) => [spelling, uses[word]]));
}

function countTags({ vocabulary }: Reader, passages: readonly Passage[]): Map<string, number[]> {
  const counts = new Map<string, number[]>();
  for (const { tokens, from, to } of passages) {
    for (let token = from; token < to; token++) {
      const word = vocabulary.spelling(tokens.words[token]);
      const row = counts.get(word) ?? TAGS.map(() => 0);
      counts.set(word, row);
      row[tokens.tags[token]]++;
    }
  }
  return counts;
}

/** For each common word of the reviews: its endings, and the root of the share of its uses beside each neighbour. */
function describeWords(reader: Reader, reviews: readonly Passage[]): Map<string, Features> {
  const spellings = reader.vocabulary.spellings();
  const uses = [...countUses(reader, reviews).values()];
  const described = uses.map((count): Features | undefined => (count >= MIN_REVIEW_USES ? new Map() : undefined));
  for (const { tokens, from, to } of reviews) {
    const neighbour = (token: number): string =>
      token >= from && token < to && uses[tokens.words[token]] >= MIN_NEIGHBOUR_USES
        ? spellings[tokens.words[token]]
        : '';
    for (let token = from; token < to; token++) {
      const features = described[tokens.words[token]];
      const capitals = `case ${tokens.flags[token] & (CAPITALIZED | SENTENCE_START)}`;
      for (const feature of [`after ${neighbour(token - 1)}`, `before ${neighbour(token + 1)}`, capitals]) {
        features?.set(feature, (features.get(feature) ?? 0) + 1 / uses[tokens.words[token]]);
      }
    }
  }
  return new Map(
    described.flatMap((features, word) => {
      if (!features || !/^\p{L}/u.test(spellings[word])) return [];
      const endings = [1, 2, 3].map((size): [string, number] => [`ends ${spellings[word].slice(-size)}`, 0.1]);
      return [[spellings[word], new Map([...features, ...endings].map(([name, share]) => [name, Math.sqrt(share)]))]];
    }),
  );
}

/** Softmax regression from how reviews use a word to the shares of its tags in the treebank. */
function learnToGuess(examples: readonly [Features, number[]][]): (features: Features) => number[] {
  const weights = new Map<string, number[]>();
  const guess = (features: Features): number[] => {
    const scores = TAGS.map(() => 0);
    for (const [name, value] of features) weights.get(name)?.forEach((weight, tag) => (scores[tag] += weight * value));
    const odds = scores.map(Math.exp);
    return odds.map((odd) => odd / total(odds));
  };
  const random = seededRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const [features, counts] of shuffled(examples, random)) {
      const errors = guess(features).map((share, tag) => counts[tag] / total(counts) - share);
      for (const [name, value] of features) {
        const row = weights.get(name) ?? TAGS.map(() => 0);
        weights.set(name, row);
        errors.forEach((error, tag) => (row[tag] += LEARNING_RATE * error * value));
      }
    }
  }
  return guess;
}

/**
 * Each word's class: the mask of its possible tags, and above it the likeliest. The treebank knows few words such as
 * "zipper", so their tags are guessed from the company that they keep in the reviews.
 */
export function wordClasses(
  reader: Reader,
  treebank: readonly Passage[],
  reviews: readonly Passage[],
): Map<string, number> {
  const tagged = countTags(reader, treebank);
  const described = describeWords(reader, reviews);
  const guess = learnToGuess(
    [...described].flatMap(([word, features]): [Features, number[]][] => {
      const counts = tagged.get(word);
      return counts && total(counts) >= MIN_TREEBANK_USES ? [[features, counts]] : [];
    }),
  );

  const classes = new Map<string, number>();
  for (const word of new Set([...tagged.keys(), ...described.keys()])) {
    const counts = tagged.get(word) ?? TAGS.map(() => 0);
    const features = described.get(word);
    if (/^\d|\s/.test(word) || !(features || total(counts) >= MIN_TREEBANK_USES)) continue;
    const guessed = features ? guess(features) : TAGS.map(() => 0);
    // A tag that the treebank gives once, and that the reviews do not bear out, is taken for a slip.
    const isSlip = (tag: number): boolean => counts[tag] === 1 && features !== undefined && guessed[tag] < MIN_SHARE;
    const pooled = counts.map((count, tag) => (isSlip(tag) ? 0 : count) + GUESS_WEIGHT * guessed[tag]);
    const tags = [...TAGS.keys()]
      .filter((tag) => pooled[tag] >= MIN_SHARE * total(pooled) || guessed[tag] >= MIN_GUESSED_SHARE)
      .sort((first, second) => pooled[second] - pooled[first])
      .slice(0, MAX_CANDIDATES);
    classes.set(
      word,
      maskOf(tags) | (tags[0] << TAGS.length) | (total(counts) >= MIN_USES_TO_MEMORISE ? MEMORISED : 0),
    );
  }
  return classes;
}
