import { commonestFirst, countEach } from '../core/counts.js';
import type { Language } from '../languages/language.js';
import weights from '../languages/networks/aspects.weights.json';
import { dot } from '../opinions/linear.js';
import { wordVector } from '../opinions/names.js';
import type { Reader } from '../text/reader.js';
import { type Candidate, candidatesOf, fewestReviews } from './candidates.js';
import { countOpinions } from './counts.js';
import type { OpinionDoc } from './doc.js';
import { keyOf } from './keys.js';
import type { Aspect, AspectOptions } from './options.js';
import { groupSynonyms } from './synonyms.js';
import { topicsOf } from './topics.js';
import { joinLanguages, type LanguageSample } from './translations.js';

/** The aspects of the corpus as a whole, and the most that single resources add. */
const SHARED_ASPECTS = 30;
const FURTHER_ASPECTS = 200;

/** A topic's terms include up to this many words, each used this often, this purely for it and this near its name. */
const TELLING_WORDS = 4;
const LEAST_USES = 3;
const LEAST_PURITY = 0.75;
const LEAST_NEARNESS = 0.45;

/** For each group, the words that nearly always voice an opinion on its topics and are near its name: "confusing" for ease of use. */
function tellingWords(
  groups: readonly (readonly Candidate[])[],
  { counts: { opinionWords }, reader: { language, vocabulary } }: LanguageSample,
): string[][] {
  const places = new Map(groups.flatMap((group, place) => group.map(({ topic }) => [topic, place] as const)));
  const telling = groups.map((): [word: string, uses: number][] => []);
  for (const [word, topics] of opinionWords) {
    if (topics.length < LEAST_USES) continue;
    for (const [place, uses] of countEach(topics.map((topic) => places.get(topic)))) {
      if (place === undefined || uses < Math.max(LEAST_USES, LEAST_PURITY * topics.length)) continue;
      const spelling = vocabulary.spelling(word);
      const nearness = dot(wordVector(language, spelling), groups[place][0].encoded.plain);
      if (nearness >= LEAST_NEARNESS) telling[place].push([spelling, uses]);
    }
  }
  return telling.map((words) =>
    commonestFirst(words)
      .slice(0, TELLING_WORDS)
      .map(([spelling]) => spelling),
  );
}

function sampleOf(docs: readonly OpinionDoc[], reader: Reader, readers: readonly Reader[]): LanguageSample {
  const topics = topicsOf(reader.language, readers[0].language);
  const own = docs.filter((doc) => doc.reader === reader && doc.passages.length > 0);
  // A rare noun may be the translation of a common one.
  const counts = countOpinions(own, reader, topics, {
    ...fewestReviews(own.length),
    ...(readers.length > 1 && { targets: 1 }),
  });
  return { reader, topics, counts, candidates: candidatesOf(counts, topics, reader, weights) };
}

/** Drops the topics whose opinions all judge listed nouns, and so would repeat them: "size" beside a tiny room. */
function withoutTwins(groups: readonly Candidate[][]): Candidate[][] {
  const isNoun = ({ topic }: Candidate): boolean => topic === undefined;
  const onNouns = new Set(groups.flatMap((group) => group.filter(isNoun).flatMap(({ examples }) => examples)));
  const saysMore = ({ examples }: Candidate): boolean => examples.some((opinion) => !onNouns.has(opinion));
  return groups.filter((group) => group.some((member) => isNoun(member) || saysMore(member)));
}

/** A noun as its language writes it. */
function asName(noun: string, { spelling }: Language): string {
  return spelling?.capitalizesNouns && !noun.includes(' ') ? noun[0].toUpperCase() + noun.slice(1) : noun;
}

/** An analyst's list for some reviews: the common topics that their opinions have, and the nouns that those judge. */
export function discoverAspects(
  docs: readonly OpinionDoc[],
  readers: readonly Reader[],
  options: AspectOptions,
): Aspect[] {
  const { language } = readers[0];
  const { exclude = [], mergeSynonyms = true, maxAspects } = options;
  const samples = readers.map((reader) => sampleOf(docs, reader, readers));
  const taken = new Set(exclude.map((term) => keyOf(language, term)));
  const groups = withoutTwins(groupSynonyms(joinLanguages(samples), language, mergeSynonyms))
    .map((group) => group.sort((a, b) => Number(a.isUntranslated ?? 0) - Number(b.isUntranslated ?? 0)))
    .filter(([{ spellings }]) => !taken.has(keyOf(language, spellings[0])));

  const shared = groups.slice(0, maxAspects ?? SHARED_ASPECTS);
  const rest = maxAspects === undefined ? groups.slice(SHARED_ASPECTS) : [];
  const further = rest.filter((group) => group.some(({ mattersToOne }) => mattersToOne)).slice(0, FURTHER_ASPECTS);
  /** A term belongs to one aspect, and an excluded one to none. */
  const claim = (spellings: readonly string[]): readonly string[] => {
    const key = keyOf(language, spellings[0]);
    if (taken.has(key)) return [];
    const free = spellings.filter((spelling) => !taken.has(keyOf(language, spelling)));
    for (const spelling of free) taken.add(keyOf(language, spelling));
    return free;
  };
  const chosen = [...shared, ...further];
  const aspects = chosen.map((group): Aspect => {
    const terms = group.flatMap(({ spellings }) => claim(spellings));
    // By its meaning, a thing such as "neckline" would take the opinions on all its neighbours.
    const isNoun = group.every(({ topic }) => topic === undefined);
    if (terms.length > 0) terms[0] = asName(terms[0], language);
    return { name: terms[0], terms, ...(isNoun && { implied: false }) };
  });
  const tellingByLanguage = samples.map((sample) => tellingWords(chosen, sample));
  chosen.forEach((group, place) => {
    const telling = tellingByLanguage.flatMap((words) => words[place]).map((word) => [word]);
    aspects[place].terms.push(
      ...[...group.flatMap(({ translations = [] }) => translations), ...telling].flatMap(claim),
    );
  });
  return aspects.filter(({ name }) => name !== undefined);
}
