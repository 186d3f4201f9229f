import { compareStrings } from '../core/strings.js';
import weights from '../languages/networks/aspects.weights.json';
import { dot } from '../opinions/linear.js';
import { wordVector } from '../opinions/names.js';
import type { Reader } from '../text/reader.js';
import { type Candidate, candidatesOf } from './candidates.js';
import { countOpinions, type OpinionCounts } from './counts.js';
import type { OpinionDoc } from './doc.js';
import { keyOf } from './keys.js';
import type { Aspect, AspectOptions } from './options.js';
import { groupSynonyms } from './synonyms.js';
import { topicsOf } from './topics.js';

/** The aspects of the corpus as a whole, and the most that single resources add. */
const SHARED_ASPECTS = 30;
const FURTHER_ASPECTS = 200;

/** A topic's terms include up to this many words, each used this often, this purely for it and this near its name. */
const TELLING_WORDS = 4;
const LEAST_USES = 3;
const LEAST_PURITY = 0.75;
const LEAST_NEARNESS = 0.35;

/** The words that nearly always voice an opinion on a group's topics, and are near its name: "confusing" for ease of use. */
function tellingWords(
  group: readonly Candidate[],
  { opinionWords }: OpinionCounts,
  { language, vocabulary }: Reader,
): string[] {
  const topics = group.flatMap(({ topic }) => topic ?? []);
  const telling: [word: string, uses: number][] = [];
  for (const [word, byTopic] of topics.length > 0 ? opinionWords : []) {
    const uses = topics.reduce((sum, topic) => sum + (byTopic.get(topic) ?? 0), 0);
    if (uses < LEAST_USES || uses < LEAST_PURITY * [...byTopic.values()].reduce((sum, count) => sum + count)) continue;
    const spelling = vocabulary.spelling(word);
    if (dot(wordVector(language, spelling), group[0].encoded.plain) >= LEAST_NEARNESS) telling.push([spelling, uses]);
  }
  telling.sort(([a, first], [b, second]) => second - first || compareStrings(a, b));
  return telling.slice(0, TELLING_WORDS).map(([spelling]) => spelling);
}

/** An analyst's list for some reviews: the common topics that their opinions have, and the nouns that those judge. */
export function discoverAspects(docs: readonly OpinionDoc[], reader: Reader, options: AspectOptions): Aspect[] {
  const { language } = reader;
  const { exclude = [], mergeSynonyms = true, maxAspects } = options;
  const topics = topicsOf(language);
  const counts = countOpinions(docs, reader, topics);
  const taken = new Set(exclude.map((term) => keyOf(language, term)));
  const groups = groupSynonyms(candidatesOf(counts, topics, reader, weights), language, mergeSynonyms).filter(
    ([{ spellings }]) => !taken.has(keyOf(language, spellings[0])),
  );

  const shared = groups.slice(0, maxAspects ?? SHARED_ASPECTS);
  const rest = maxAspects === undefined ? groups.slice(SHARED_ASPECTS) : [];
  const further = rest.filter((group) => group.some(({ mattersToOne }) => mattersToOne)).slice(0, FURTHER_ASPECTS);
  /** A term belongs to one aspect, and an excluded one to none. */
  const claim = (spellings: readonly string[]): readonly string[] => {
    const key = keyOf(language, spellings[0]);
    return taken.has(key) ? [] : (taken.add(key), spellings);
  };
  const aspects = [...shared, ...further].map((group): Aspect => {
    const terms = group.flatMap(({ spellings }) => claim(spellings));
    // By its meaning, a thing such as "neckline" would take the opinions on all its neighbours.
    const isNoun = group.every(({ topic }) => topic === undefined);
    return { name: terms[0], terms, ...(isNoun && { implied: false }) };
  });
  [...shared, ...further].forEach((group, place) => {
    aspects[place].terms.push(...tellingWords(group, counts, reader).flatMap((word) => claim([word])));
  });
  return aspects;
}
