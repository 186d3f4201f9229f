import { numbering } from '../core/numbering.js';
import type { Opinion } from '../opinions/find-opinions.js';
import { compareByHash } from '../reviews/sample.js';
import type { Reader } from '../text/reader.js';
import type { OpinionDoc } from './doc.js';
import { keywordFinder } from './keywords.js';
import { addReview, emptySupport, type Support } from './support.js';
import { countTargets, type TargetCounts } from './targets.js';
import type { Topics } from './topics.js';
import { countWords, type WordCounts } from './word-counts.js';

/** Topics are common, and costly to match, so they are counted in the first reviews that hold this many opinions. */
const MATCHED_OPINIONS = 8000;

/** What the opinions of a sample are about. */
export interface OpinionCounts extends WordCounts {
  /** The resources, by their numbers. */
  readonly resources: readonly string[];
  readonly all: Support;
  /** The reviews in which topics and opinion words were counted. */
  readonly matched: Support;
  readonly topics: Map<number, Support>;
  /** By the key that a target's spellings share. */
  readonly targets: Map<string, TargetCounts>;
  /** The same for the keywords of opinions with no target. */
  readonly keywords: Map<string, TargetCounts>;
  /** For each word that opinions are made of, the topic of each of them. */
  readonly opinionWords: Map<number, number[]>;
  /** The topic of any opinion of the sample, matched or not. */
  readonly topicOf: Topics['topicOf'];
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

/** Counts the topics, targets and words of the opinions in some documents, but no target or keyword of too few. */
export function countOpinions(
  sample: readonly OpinionDoc[],
  reader: Reader,
  topics: Topics,
  fewest = { targets: 1, keywords: 1 },
): OpinionCounts {
  const docs = sample.filter(({ passages }) => passages.length > 0);
  const reviews = docs.map(({ review }) => review);
  const hashes = new Float64Array(reviews.map(({ textHash }) => textHash));
  const order = [...docs.keys()].sort((a, b) =>
    (hashes[a] - hashes[b] || compareByHash(reviews[a], reviews[b])) < 0 ? -1 : 1,
  );
  const { values, numberOf } = numbering<string>();
  const resources = reviews.map(({ resource }) => numberOf(resource));
  const targets = countTargets(docs, { order, resources }, reader, fewest.targets, ({ target }) => target);
  const keywords = countTargets(docs, { order, resources }, reader, fewest.keywords, keywordFinder(reader));
  const nouns = [...targets.values(), ...keywords.values()].flatMap(({ words }) => [...words]);
  const topicByOpinion = new Map<Opinion, number>();
  const counts: OpinionCounts = {
    resources: values,
    all: emptySupport(),
    matched: emptySupport(),
    topics: new Map(),
    targets,
    keywords,
    opinionWords: new Map(),
    topicOf: (opinion) => entryOf(topicByOpinion, opinion, () => topics.topicOf(opinion)),
    ...countWords(docs, reader, nouns),
  };

  let matchedOpinions = 0;
  for (const doc of order) {
    addReview(counts.all, doc, resources[doc]);
    if (matchedOpinions >= MATCHED_OPINIONS) continue;
    addReview(counts.matched, doc, resources[doc]);
    docs[doc].passages.forEach(({ tokens: { words } }, place) => {
      for (const opinion of docs[doc].opinions[place]) {
        matchedOpinions++;
        const topic = counts.topicOf(opinion);
        if (topic >= 0) addReview(entryOf(counts.topics, topic, emptySupport), doc, resources[doc], opinion);
        for (let token = opinion.from; token < opinion.to; token++) {
          entryOf(counts.opinionWords, words[token], (): number[] => []).push(topic);
        }
      }
    });
  }
  return counts;
}

/** How many reviews use a target's last word, as a target or not. */
export function occurrencesOf({ words }: TargetCounts, { uses }: OpinionCounts): number {
  return [...words].reduce((sum, word) => sum + uses[word], 0);
}
