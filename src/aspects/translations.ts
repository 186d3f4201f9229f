import { groupBy } from '../core/groups.js';
import { compareStrings } from '../core/strings.js';
import { addScaled, dot, normalize } from '../opinions/linear.js';
import { encodeAspect } from '../opinions/names.js';
import type { Reader } from '../text/reader.js';
import { type Candidate, isEnough, likeliest } from './candidates.js';
import type { OpinionCounts } from './counts.js';
import { isListed, OTHER_WORD } from './localize.js';
import { spellingsOf } from './spellings.js';
import type { Topics } from './topics.js';

/** Nouns of two languages whose vectors lie this close are one. */
const SAME_NOUN = 0.72;
/** Of two nouns that are about as close, the commoner is the translation: this much for each factor of e. */
const COMMONER = 0.03;

/** What the reviews of one language speak of. */
export interface LanguageSample {
  readonly reader: Reader;
  readonly topics: Topics;
  readonly counts: OpinionCounts;
  readonly candidates: readonly Candidate[];
}

type Noun = Pick<Candidate, 'spellings' | 'encoded' | 'reviews'>;

/** One candidate in each language that has it, by the language's place. */
type Counterparts = Map<number, Candidate>;

function commonestFirst(first: Noun, second: Noun): number {
  return second.reviews - first.reviews || compareStrings(first.spellings[0], second.spellings[0]);
}

function nearest<Item>(noun: Noun, items: readonly Item[], nounOf: (item: Item) => Noun): Item | undefined {
  let [best, bestScore]: [Item | undefined, number] = [undefined, 0];
  for (const item of items) {
    const { encoded, reviews } = nounOf(item);
    const nearness = dot(noun.encoded.plain, encoded.plain);
    if (nearness < SAME_NOUN) continue;
    const score = nearness + COMMONER * Math.log(reviews);
    if (score > bestScore) [best, bestScore] = [item, score];
  }
  return best;
}

function headOf(counterparts: Counterparts): Candidate {
  return counterparts.values().next().value as Candidate;
}

/** Topics are matched by their index, and nouns by their vectors. */
function matchAcross(samples: readonly LanguageSample[]): Counterparts[] {
  const all = samples.flatMap(({ candidates }, place) =>
    [...candidates].sort(commonestFirst).map((candidate): [number, Candidate] => [place, candidate]),
  );
  const topics = groupBy(
    all.filter(([, { topic }]) => topic !== undefined),
    ([, { topic }]) => topic,
  );
  const nouns: Counterparts[] = [];
  for (const [place, noun] of all.filter(([, { topic }]) => topic === undefined)) {
    const counterparts = nearest(
      noun,
      nouns.filter((others) => !others.has(place)),
      headOf,
    );
    if (counterparts) counterparts.set(place, noun);
    else nouns.push(new Map([[place, noun]]));
  }
  return [...nouns, ...Array.from(topics.values(), (own) => new Map(own))];
}

/** One candidate with the support of all its counterparts, and the best chance among those that have their share of it. */
function pooled(counterparts: Counterparts): Candidate {
  const members = [...counterparts.values()];
  const reviews = members.reduce((sum, member) => sum + member.reviews, 0);
  const usage = new Float64Array(members[0].usage.length);
  for (const member of members) addScaled(usage, member.reviews, member.usage);
  return {
    ...members[0],
    reviews,
    usage: normalize(usage),
    chance: Math.max(...members.map((member) => (member.reviews * members.length >= reviews ? member.chance : 0))),
    mattersToOne: members.some(({ mattersToOne }) => mattersToOne),
  };
}

function asNoun(reader: Reader, spellings: string[], reviews: number): Noun {
  return { spellings, reviews, encoded: encodeAspect(reader, { name: spellings[0] }) };
}

/** Every noun that a language's reviews judge. A phrase that only one of them uses is often a slip. */
function nounsOf({ reader, counts }: LanguageSample): Noun[] {
  return Array.from(counts.targets.values(), ({ forms, reviews }) =>
    asNoun(reader, spellingsOf(forms, reader), reviews),
  )
    .filter(({ encoded, reviews }) => reviews > 1 || encoded.phrases[0].length === 1)
    .sort(commonestFirst);
}

/** Every word that several of a language's reviews use, judged or not. */
function wordsOf({ reader, counts }: LanguageSample): Noun[] {
  const words = [...counts.uses.keys()].filter((word) => counts.uses[word] > 1);
  return words
    .map((word) => asNoun(reader, [reader.vocabulary.spelling(word)], counts.uses[word]))
    .sort(commonestFirst);
}

/** Whether a noun is spelled as a word of this language with another meaning, as French "pain" is in English. */
function isOtherWordIn(reader: Reader, { spellings: [name], encoded }: Noun): boolean {
  return isListed(reader, name) && dot(encodeAspect(reader, { name }).plain, encoded.plain) < OTHER_WORD;
}

/** The likeliest candidates of several languages as one list, spelled in the first and translated into the others. */
export function joinLanguages(samples: readonly LanguageSample[]): Candidate[] {
  const [first] = samples;
  if (samples.length === 1) return likeliest(first.candidates);
  const reviews = samples.reduce((sum, { counts }) => sum + counts.all.reviews, 0);
  const matched = new Map(matchAcross(samples).map((counterparts) => [pooled(counterparts), counterparts]));
  const common = [...matched.keys()].filter((pool) => isEnough(pool.reviews, reviews) || pool.mattersToOne);
  const nouns = samples.map(nounsOf);
  const topics = first.topics.list.map((topic) => ({ spellings: [topic.name], reviews: 1, encoded: topic }));
  let firstWords: Noun[] | undefined;

  return likeliest(common).flatMap((candidate) => {
    const counterparts = matched.get(candidate) as Counterparts;
    const isTopic = candidate.topic !== undefined;
    const closestOf = (others: readonly Noun[]): Noun | undefined => nearest(candidate, others, (noun) => noun);
    const name =
      isTopic || counterparts.has(0)
        ? candidate
        : (closestOf([...nouns[0], ...topics]) ?? closestOf((firstWords ??= wordsOf(first))));
    // A name is read in the first language if it can be.
    if (name === undefined && isOtherWordIn(first.reader, candidate)) return [];
    const translations = nouns.slice(1).flatMap((own, index) => {
      const word = (isTopic ? undefined : counterparts.get(index + 1)) ?? closestOf(own);
      return word ? [word.spellings] : [];
    });
    const { spellings, encoded } = name ?? candidate;
    return { ...candidate, spellings, encoded, translations, isUntranslated: name === undefined };
  });
}
