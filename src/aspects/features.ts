import { flatMap } from '../core/arrays.js';
import { commonestFirst, countEach, overlapOf } from '../core/counts.js';
import { addScaled, dot, isZero, logistic } from '../opinions/linear.js';
import { leadingWord } from '../opinions/meaning.js';
import { type EncodedAspect, wordVector } from '../opinions/names.js';
import { MEANING } from '../opinions/shape.js';
import type { Reader } from '../text/reader.js';
import type { Candidate } from './candidates.js';
import { occurrencesOf, type OpinionCounts } from './counts.js';
import type { Support } from './support.js';
import type { TargetCounts } from './targets.js';
import { GENERAL, UNPLACED } from './topics.js';
import { usesOfName } from './word-counts.js';

/** Each share is taken over this many more opinions or reviews, so that a few show little. */
const PRIOR_OPINIONS = 3;
const PRIOR_REVIEWS = 100;
/** Brings the shares that are mostly small near the size of the other features. */
const SHARE_SCALE = 4;
const OPENERS = 12;

/** The weights of four logistic regressions, each over the features below. `npm run train:aspects` fits them. */
export type Regressions = Readonly<Record<'target' | 'keyword' | 'topic' | 'synonyms', ArrayLike<number>>>;

/** The mean vector of the commonest of these words. "This" tells of the whole, and "the" or "its" of a part. */
function meanOpener(words: readonly number[], { language, vocabulary }: Reader): Float64Array {
  const mean = new Float64Array(MEANING);
  const commonest = commonestFirst(Array.from(countEach(words), ([word, count]) => [vocabulary.spelling(word), count]));
  for (const [spelling, count] of commonest.slice(0, OPENERS))
    addScaled(mean, (SHARE_SCALE * count) / (words.length + PRIOR_OPINIONS), wordVector(language, spelling));
  return mean;
}

/** What tells a part or property ("zipper") from the whole ("jacket"), a person or a slip: its use, and its meaning. */
export function targetFeatures(
  target: TargetCounts,
  name: EncodedAspect,
  counts: OpinionCounts,
  reader: Reader,
): Float64Array {
  const { examples, opinions, capitalized } = target;
  const topics = countEach(examples.map(counts.topicOf));
  const shareOfExamples = (count = 0): number => count / (examples.length + PRIOR_OPINIONS);
  const share = (count = 0): number => count / (opinions + PRIOR_OPINIONS);
  const commonestTopic = Math.max(0, ...Array.from(topics, ([topic, count]) => (topic >= 0 ? count : 0)));
  const occurrences = occurrencesOf(target, counts);
  const [phrase] = name.phrases;
  return joined(
    [
      1,
      shareOfExamples(examples.length),
      shareOfExamples(topics.get(GENERAL)),
      shareOfExamples(topics.get(UNPLACED)),
      shareOfExamples(commonestTopic),
      share(capitalized),
      phrase.length === 1 ? Math.log((occurrences + PRIOR_OPINIONS) / (target.reviews + PRIOR_OPINIONS)) : 0,
      Number(phrase.length > 1),
      Number(phrase.join('').length <= 2),
      Number(isZero(name.plain)),
    ],
    name.plain,
    meanOpener(phrase.length === 1 ? flatMap([...target.words], (word) => counts.openers[word] ?? []) : [], reader),
  );
}

/** How many of a candidate's examples each word leads. */
function leadingWords({ examples }: Pick<Candidate, 'examples'>): Map<number, number> {
  return countEach(examples.map(leadingWord));
}

/** What tells a topic of this field from one that only attracts a word, as "problem resolution" does "problem". */
export function topicFeatures(
  { encoded, usage, examples }: Omit<Candidate, 'chance'>,
  { reviews, byResource }: Support,
  fields: number,
  counts: OpinionCounts,
  reader: Reader,
): Float64Array {
  const { matched, all } = counts;
  // Its share where it is commonest, so that a resource has the same topics in a catalogue as alone.
  let share = reviews / (matched.reviews + PRIOR_REVIEWS);
  for (const [resource, own] of byResource) {
    share = Math.max(share, own / ((matched.byResource.get(resource) ?? 0) + PRIOR_REVIEWS));
  }
  const naming = usesOfName(encoded.phrases[0], counts, reader);
  const leading = leadingWords({ examples });
  return joined(
    [
      1,
      Math.log(fields) / 2,
      Math.log(share) / 2 + 2,
      dot(usage, encoded.learned),
      Math.log((naming + PRIOR_OPINIONS) / ((reviews / matched.reviews) * all.reviews + PRIOR_OPINIONS)) / 2,
      (SHARE_SCALE * naming) / (all.reviews + PRIOR_REVIEWS),
      Math.max(...leading.values()) / (examples.length + PRIOR_OPINIONS),
    ],
    encoded.plain,
    usage,
  );
}

/** How alike two candidates are: in their names, and in what is said of them. */
export function pairFeatures(first: Candidate, second: Candidate): Float64Array {
  const [words, otherWords] = [first.encoded.phrases[0], second.encoded.phrases[0]];
  const plain = dot(first.encoded.plain, second.encoded.plain);
  const learned = dot(first.encoded.learned, second.encoded.learned);
  const usage = dot(first.usage, second.usage);
  const sharesWord = Number(words.some((word) => otherWords.includes(word)));
  const topics = Number(first.topic !== undefined) + Number(second.topic !== undefined);
  return Float64Array.of(
    1,
    plain,
    learned,
    usage,
    Math.max(0, usage) ** 3,
    Math.max(0, plain) ** 3,
    sharesWord,
    overlapOf(leadingWords(first), leadingWords(second)),
    topics,
  );
}

export function chanceOf(features: Float64Array, weights: ArrayLike<number>): number {
  return logistic(features.reduce((sum, value, at) => sum + value * weights[at], 0));
}

function joined(...parts: readonly ArrayLike<number>[]): Float64Array {
  const whole = new Float64Array(parts.reduce((length, part) => length + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
