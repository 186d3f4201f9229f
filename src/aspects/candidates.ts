import { compareStrings } from '../core/strings.js';
import { type EncodedAspect, encodeAspect, meanMeaning } from '../opinions/names.js';
import type { Reader } from '../text/reader.js';
import { occurrencesOf, type OpinionCounts } from './counts.js';
import { chanceOf, type Regressions, targetFeatures, topicFeatures } from './features.js';
import { keyOf } from './keys.js';
import { isMostlyNoun } from './keywords.js';
import { spellingsOf } from './spellings.js';
import type { Support } from './support.js';
import { type Topics, WIDESPREAD_FIELDS } from './topics.js';
import { usesOfName } from './word-counts.js';

/** A candidate needs opinions from this share of the reviews, or from this share and number of one resource's. */
const CORPUS_SHARE = 0.004;
const RESOURCE_SHARE = 0.03;
const RESOURCE_REVIEWS = 4;
/** Up to this many reviews, one opinion is enough for a noun, and every review that uses it counts. A topic, which is inferred, always needs more. */
const FEW_REVIEWS = 10;
const TOPIC_REVIEWS = 3;
/** A keyword is often a figure of speech, so only one of this many reviews, and this share of them, is weighed. */
const KEYWORD = { reviews: 8, share: 0.025 };
const NAMING_SHARE = 0.25;
/** Among this many reviews at most, a noun is disputed if this share judge it, and each side has this share of those. */
const DISPUTED = { among: 100, reviews: 0.2, side: 0.25 };
/** The chances that a noun and a topic need. Chosen on fields of the training data. */
const LEAST_CHANCE = 0.4;
const LEAST_TOPIC_CHANCE = 0.45;
/** Under this chance a noun is taken for the whole. A few reviews show little, so there the chance must be lower. */
const POSSIBLE = 0.28;
const POSSIBLE_AMONG_FEW = 0.15;
/** Leaving out a noun that this share of the reviews judge would lose much, so a lower chance will do. */
const MUCH_JUDGED = { share: 0.02, chance: 0.35 };

/** A topic, target or keyword that could be an aspect. */
export interface Candidate extends Pick<Support, 'reviews' | 'examples'> {
  readonly spellings: readonly string[];
  readonly encoded: EncodedAspect;
  /** The mean meaning of its examples, of length 1. */
  readonly usage: Float64Array;
  /** The index of the topic that it is, if it is one. */
  readonly topic?: number;
  /** Whether enough of one resource's reviews speak of it. */
  readonly mattersToOne: boolean;
  /** The chance that an analyst files one of its opinions under it. */
  readonly chance: number;
  /** Its spellings in each other language of the call. */
  readonly translations?: readonly (readonly string[])[];
  /** Whether the first language has no word for it, so that `spellings` are another's. */
  readonly isUntranslated?: boolean;
}

function mattersToOne({ byResource }: Support, all: Support): boolean {
  return [...byResource].some(
    ([resource, reviews]) =>
      reviews >= Math.max(RESOURCE_REVIEWS, RESOURCE_SHARE * (all.byResource.get(resource) ?? 0)),
  );
}

/**
 * A topic of few fields must be one that these reviewers name themselves: a printer's owners do not say "paperwork".
 * But it is not their word for the whole, as "app" is in reviews of an app and is not in those of a bank.
 */
function isAtHome(
  { name, phrases, fields }: Topics['list'][number],
  { reviews }: Support,
  nouns: readonly Candidate[],
  counts: OpinionCounts,
  reader: Reader,
): boolean {
  if (fields >= WIDESPREAD_FIELDS) return true;
  const naming = usesOfName(phrases[0], counts, reader) / counts.all.reviews;
  const isWhole =
    naming >= NAMING_SHARE && nouns.some(({ spellings, chance }) => spellings[0] === name && chance < POSSIBLE);
  return !isWhole && naming >= (NAMING_SHARE * reviews) / counts.matched.reviews;
}

/** Whether a noun is the name of the resource that most of its opinions are on. */
function isResource(
  key: string,
  { reviews, byResource }: Support,
  { resources }: OpinionCounts,
  reader: Reader,
): boolean {
  return [...byResource].some(
    ([resource, own]) => 2 * own > reviews && keyOf(reader.language, resources[resource]) === key,
  );
}

/** A few reviews do not show whether a teacher is the resource or a part of it, so a noun that divides them is listed. */
function isDisputed({ reviews, examples }: Support, all: Support): boolean {
  if (all.reviews > DISPUTED.among || reviews < DISPUTED.reviews * all.reviews) return false;
  const inFavour = examples.filter(({ polarity }) => polarity > 0).length / examples.length;
  return Math.min(inFavour, 1 - inFavour) >= DISPUTED.side;
}

export function describe(
  support: Support,
  spellings: string[],
  among: Support,
  reader: Reader,
  encoded = encodeAspect(reader, { name: spellings[0] }),
): Omit<Candidate, 'chance'> {
  const { reviews, examples } = support;
  return {
    spellings,
    encoded,
    usage: meanMeaning(reader.language, examples),
    reviews,
    examples,
    mattersToOne: mattersToOne(support, among),
  };
}

/** Whether this many reviews are enough for a candidate, among those. */
export function isEnough(reviews: number, among: number): boolean {
  return among <= FEW_REVIEWS || reviews >= Math.max(2, CORPUS_SHARE * among);
}

/** No candidate among this many reviews has fewer. */
export function fewestReviews(among: number): { targets: number; keywords: number } {
  return {
    targets: among <= FEW_REVIEWS ? 1 : Math.min(RESOURCE_REVIEWS, Math.max(2, CORPUS_SHARE * among)),
    keywords: Math.max(KEYWORD.reviews, KEYWORD.share * among),
  };
}

/** The targets, keywords and topics that enough reviews speak of. */
export function candidatesOf(
  counts: OpinionCounts,
  topics: Topics,
  reader: Reader,
  regressions: Omit<Regressions, 'synonyms'>,
): Candidate[] {
  const isFew = counts.all.reviews <= FEW_REVIEWS;
  const isCommon = (support: Support, among: Support): boolean =>
    isFew || isEnough(support.reviews, among.reviews) || mattersToOne(support, among);

  const nouns = [...counts.targets]
    .filter(([, target]) => isCommon(target, counts.all))
    .map(([key, target]): Candidate => {
      const candidate = describe(target, spellingsOf(target.forms, reader), counts.all, reader);
      const reviews = isFew ? Math.min(counts.all.reviews, occurrencesOf(target, counts)) : target.reviews;
      if (topics.isCatchAll(candidate.encoded) || isResource(key, target, counts, reader))
        return { ...candidate, reviews, chance: 0 };
      const chance = chanceOf(targetFeatures(target, candidate.encoded, counts, reader), regressions.target);
      const isMuchJudged = target.reviews >= MUCH_JUDGED.share * counts.all.reviews && chance >= MUCH_JUDGED.chance;
      const isListed = isMuchJudged || isDisputed(target, counts.all) || (isFew && chance >= POSSIBLE_AMONG_FEW);
      return { ...candidate, reviews, chance: Math.max(chance, isListed ? LEAST_CHANCE : 0) };
    });
  const fromTopics = [...counts.topics]
    .filter(([, support]) => support.reviews >= TOPIC_REVIEWS && isCommon(support, counts.matched))
    .filter(([topic, support]) => isAtHome(topics.list[topic], support, nouns, counts, reader))
    .map(([topic, support]): Candidate => {
      const reviews = (support.reviews * counts.all.reviews) / counts.matched.reviews;
      const { name, fields } = topics.list[topic];
      const candidate = describe(support, [name], counts.matched, reader, topics.list[topic]);
      const chance = chanceOf(topicFeatures(candidate, support, fields, counts, reader), regressions.topic);
      return { ...candidate, topic, reviews, chance };
    });
  const keywords = [...counts.keywords.values()]
    .filter(({ reviews }) => reviews >= fewestReviews(counts.all.reviews).keywords)
    .flatMap((keyword): Candidate[] => {
      const candidate = describe(keyword, spellingsOf(keyword.forms, reader), counts.all, reader);
      const chance = chanceOf(targetFeatures(keyword, candidate.encoded, counts, reader), regressions.keyword);
      if (chance < MUCH_JUDGED.chance || !isMostlyNoun(keyword, reader)) return [];
      return [{ ...candidate, chance: Math.max(chance, LEAST_CHANCE) }];
    });
  return [...nouns, ...keywords, ...fromTopics];
}

/** The candidates that an analyst would list. The best supported come first. */
export function likeliest(candidates: readonly Candidate[]): Candidate[] {
  const likely = candidates.filter(
    ({ topic, chance }) => chance >= (topic === undefined ? LEAST_CHANCE : LEAST_TOPIC_CHANCE),
  );
  // Reviews that speak of nothing but the resource can still disagree about that.
  return (likely.length > 0 ? likely : candidates.filter(({ topic }) => topic === undefined)).sort(
    (first, second) =>
      second.reviews * second.chance - first.reviews * first.chance ||
      compareStrings(first.spellings[0], second.spellings[0]),
  );
}
