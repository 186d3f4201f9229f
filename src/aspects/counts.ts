import { numbering } from '../core/numbering.js';
import { compareByHash } from '../reviews/sample.js';
import { nounLemma } from '../text/lemmas.js';
import type { Reader } from '../text/reader.js';
import type { OpinionDoc } from './doc.js';
import { addReview, emptySupport, type Support } from './support.js';
import { countTargets, type TargetCounts } from './targets.js';
import type { Topics } from './topics.js';

/** Topics are common, and costly to match, so they are counted in the first reviews that hold this many opinions. */
const MATCHED_OPINIONS = 8000;

/** What the opinions of a sample are about. */
export interface OpinionCounts {
  readonly all: Support;
  /** The reviews in which topics and opinion words were counted. */
  readonly matched: Support;
  readonly topics: Map<number, Support>;
  /** By the key that a target's spellings share. */
  readonly targets: Map<string, TargetCounts>;
  /** For each word that opinions are made of, the topic of each of them. */
  readonly opinionWords: Map<number, number[]>;
  /** How many reviews use each word, by id. */
  readonly uses: Int32Array;
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

function countUses(docs: readonly OpinionDoc[], { vocabulary }: Reader): Int32Array {
  const uses = new Int32Array(vocabulary.size);
  const lastUser = new Int32Array(vocabulary.size).fill(-1);
  docs.forEach(({ passages }, doc) => {
    for (const { tokens, from, to } of passages) {
      const { words } = tokens;
      for (let token = from; token < to; token++) {
        // The sign bit is set where the last user came earlier.
        uses[words[token]] += (lastUser[words[token]] - doc) >>> 31;
        lastUser[words[token]] = doc;
      }
    }
  });
  return uses;
}

/** Counts the topics, targets and words of the opinions in some documents, but no target of under `fewest` opinions. */
export function countOpinions(sample: readonly OpinionDoc[], reader: Reader, topics: Topics, fewest = 1): OpinionCounts {
  const docs = sample.filter(({ passages }) => passages.length > 0);
  const reviews = docs.map(({ review }) => review);
  const hashes = new Float64Array(reviews.map(({ textHash }) => textHash));
  const order = [...docs.keys()].sort((a, b) => (hashes[a] - hashes[b] || compareByHash(reviews[a], reviews[b])) < 0 ? -1 : 1);
  const { numberOf } = numbering<string>();
  const resources = reviews.map(({ resource }) => numberOf(resource));
  const counts: OpinionCounts = {
    all: emptySupport(),
    matched: emptySupport(),
    topics: new Map(),
    targets: countTargets(docs, { order, resources }, reader, fewest),
    opinionWords: new Map(),
    uses: countUses(docs, reader),
  };

  let matchedOpinions = 0;
  for (const doc of order) {
    addReview(counts.all, doc, resources[doc]);
    if (matchedOpinions >= MATCHED_OPINIONS) continue;
    addReview(counts.matched, doc, resources[doc]);
    docs[doc].passages.forEach(({ tokens: { words } }, place) => {
      for (const opinion of docs[doc].opinions[place]) {
        matchedOpinions++;
        const topic = topics.topicOf(opinion);
        if (topic >= 0) addReview(entryOf(counts.topics, topic, emptySupport), doc, resources[doc], opinion);
        for (let token = opinion.from; token < opinion.to; token++) {
          entryOf(counts.opinionWords, words[token], (): number[] => []).push(topic);
        }
      }
    });
  }
  return counts;
}

/** The share of the reviews that use the rarest word of a name, in either number. */
export function namingShare(name: readonly string[], { uses, all }: OpinionCounts, reader: Reader): number {
  const usesOf = (word: string): number => uses[reader.vocabulary.intern(word)] ?? 0;
  return Math.min(...name.map((word) => Math.max(usesOf(word), usesOf(nounLemma(reader.language, word))))) / all.reviews;
}

/** How many reviews use a target's last word, as a target or not. */
export function occurrencesOf({ words }: TargetCounts, { uses }: OpinionCounts): number {
  return [...words].reduce((sum, word) => sum + uses[word], 0);
}
