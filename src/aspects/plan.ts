import { compareStrings } from '../core/strings.js';
import type { Language } from '../languages/language.js';
import { candidatesOf, leastReviewsAmong } from './candidates.js';
import { type Census, takeCensus } from './census.js';
import { keyOf } from './keys.js';
import { knowledgeOf, NO_FACTS } from './knowledge.js';
import { spellingsOf } from './naming.js';
import type { AspectOptions, DiscoveryMethod } from './options.js';
import type { ResourceCounts, Tally } from './tally.js';
import { rankTopics, type Topic } from './topics.js';
import { namesResource, WHOLE_FROM } from './wholes.js';

/** The aspects to look for, as plain data. */
export interface AspectPlan {
  /** In rank order. */
  readonly aspects: readonly { readonly name: string; readonly terms: string[] }[];
  /** Where a term counts as a mention. */
  readonly counts: 'anywhere' | 'nouns' | 'main-nouns';
  /** Phrases that hide the terms inside them. */
  readonly ignored: readonly string[];
  /** For each aspect, whether resources have it as a rule. Left out when all have all. */
  readonly isShared?: readonly boolean[];
  /** For each resource, the aspects for which it departs from that rule. */
  readonly exceptions?: ReadonlyMap<string, readonly number[]>;
}

const PAPER_ASPECTS = 22;
const SHARED_ASPECTS = 40;
const OWN_ASPECTS = 10;
/** A resource's own aspect draws opinions from two reviews, and from this share of all beyond the first dozen or so. */
const OWN_SHARE = 0.035;
const OWN_QUALITY = 0.45;

/** The shared topics that name this resource itself, and the others that matter to it. */
function exceptionsOf(
  { reviews, terms }: ResourceCounts,
  topics: ReadonlyMap<string, Topic>,
  shared: ReadonlySet<Topic>,
): Topic[] {
  const exceptions: Topic[] = [];
  let own = 0;
  for (const { key, opinions, pointed } of terms) {
    const topic = topics.get(key);
    if (!topic || exceptions.includes(topic)) continue;
    const isWhole = namesResource(topic.members[0], opinions, pointed);
    if (shared.has(topic)) {
      if (isWhole && key === topic.key) exceptions.push(topic);
    } else if (!isWhole && own < OWN_ASPECTS && opinions >= 1.5 + OWN_SHARE * reviews && topic.quality >= OWN_QUALITY) {
      exceptions.push(topic);
      own++;
    }
  }
  return exceptions;
}

function defaultPlan(census: Census, language: Language, options: AspectOptions): AspectPlan {
  const { candidates, names } = candidatesOf(census, knowledgeOf(language));
  const topics = rankTopics(candidates, census.resources, language, options);
  const parts = topics.filter(({ members }) => members[0].pointing < WHOLE_FROM);
  // Reviews that speak of nothing but the resource can still disagree about that.
  const hasParts = parts.some(({ members }) => members.length > 1 || members[0].counts.reviews > 1);
  const shared = new Set((hasParts ? parts : topics).slice(0, options.maxAspects ?? SHARED_ASPECTS));

  const byKey = new Map<string, Topic>();
  for (const topic of topics) for (const { counts } of topic.members) byKey.set(counts.key, topic);
  const departures = hasParts ? census.resources.map((counts) => exceptionsOf(counts, byKey, shared)) : [];
  const used = new Set(shared);
  if (options.maxAspects === undefined) for (const own of departures) for (const topic of own) used.add(topic);
  const chosen = topics.filter((topic) => used.has(topic));
  const indexes = new Map(chosen.map((topic, index) => [topic, index]));
  const exceptions = new Map<string, number[]>();
  departures.forEach((own, index) => {
    const kept = own.flatMap((topic) => indexes.get(topic) ?? []);
    if (kept.length > 0) exceptions.set(census.resources[index].resource, kept);
  });

  const aspects = chosen.map(({ members }) => {
    const terms = members.flatMap(({ counts, facts }) => spellingsOf(counts, facts, language));
    return { name: terms[0], terms };
  });
  const isChosen = (key: string): boolean => used.has(byKey.get(key) as Topic);
  const hidingNames = names.filter(({ head, modifier }) => isChosen(head) || isChosen(modifier));
  return {
    aspects,
    counts: 'main-nouns',
    ignored: [
      ...(options.exclude ?? []),
      ...hidingNames.map((name) => spellingsOf(name, NO_FACTS, language)[0]).sort(),
    ],
    isShared: chosen.map((topic) => shared.has(topic)),
    exceptions,
  };
}

function paperPlan({ terms }: Census, language: Language, { exclude = [], maxAspects }: AspectOptions): AspectPlan {
  const excluded = new Set(exclude.map((term) => keyOf(language, term)));
  const { facts } = knowledgeOf(language);
  const aspects = [...terms.values()]
    .filter(({ key, opinions }) => opinions > 0 && /\p{L}/u.test(key) && !excluded.has(key))
    .sort((first, second) => second.opinions - first.opinions || compareStrings(first.key, second.key))
    .slice(0, maxAspects ?? PAPER_ASPECTS)
    .map((counts) => {
      const spellings = spellingsOf(counts, facts.get(counts.key) ?? NO_FACTS, language);
      return { name: spellings[0], terms: spellings };
    });
  return { aspects, counts: 'nouns', ignored: exclude };
}

/** Chooses aspects from the tallies of surveys that share no resource. */
export function chooseAspects(
  tallies: readonly Tally[],
  language: Language,
  options: AspectOptions,
  method: DiscoveryMethod,
): AspectPlan {
  if (method === 'paper') return paperPlan(takeCensus(tallies, language), language, options);
  const reviews = tallies.reduce((total, tally) => total + tally.reviews, 0);
  return defaultPlan(takeCensus(tallies, language, leastReviewsAmong(reviews)), language, options);
}
