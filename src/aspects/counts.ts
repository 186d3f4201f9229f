import { hashOn, FNV_SEED, secondHashOn } from '../core/hash.js';
import { entryIn, KeyTable, TRAITS, VALUE } from '../core/key-table.js';
import type { Opinion } from '../opinions/find-opinions.js';
import { compareByHash } from '../reviews/sample.js';
import { CAPITALIZED, type Passage, SENTENCE_START, type TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { isNoun } from '../text/tags.js';
import type { OpinionDoc } from './doc.js';
import { plain } from './keys.js';
import type { Topics } from './topics.js';

/** Longer targets are descriptions, not names. */
const LONGEST_TARGET = 4;
const EXAMPLES = 24;
/** Topics are common, and costly to match, so they are counted in the first reviews that hold this many opinions. */
const MATCHED_OPINIONS = 8000;
const FIRST_ROOM = 256;

/** How many reviews hold an opinion on something, in all and in each resource. */
export interface Support {
  reviews: number;
  readonly byResource: Map<string, number>;
  lastReview: number;
  /** The first of those opinions, which show what they tend to be about. */
  readonly examples: Opinion[];
}

/** A noun that opinions judge. */
export interface TargetCounts extends Support {
  /** How often each spelling was a target. */
  readonly forms: Map<string, number>;
  /** The ids of its last word's spellings. */
  readonly words: Set<number>;
  /** How often each word, such as "this" or "the", stood before it or before the opinion that leads up to it. */
  readonly openers: Map<number, number>;
  opinions: number;
  /** How often it had a capital inside a sentence. */
  capitalized: number;
}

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

/** One way of writing a target. */
interface Form {
  readonly target: TargetCounts;
  readonly spelling: string;
  uses: number;
}

function emptySupport(): Support {
  return { reviews: 0, byResource: new Map(), lastReview: -1, examples: [] };
}

function emptyTarget(): TargetCounts {
  return {
    ...emptySupport(),
    forms: new Map(),
    words: new Set(),
    openers: new Map(),
    opinions: 0,
    capitalized: 0,
  };
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

function increment<Key>(counts: Map<Key, number>, key: Key, by = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

/** A review is one voice, however often it says a thing. */
function addReview(support: Support, { review }: OpinionDoc, opinion?: Opinion): void {
  if (support.lastReview === review.index) return;
  support.lastReview = review.index;
  if (support.reviews++ < EXAMPLES && opinion) support.examples.push(opinion);
  increment(support.byResource, review.resource);
}

/** The key of a target that could be a name: a few words, with no number or mark but a hyphen. */
export function targetKey(reader: Reader, { tokens }: Passage, { from, to }: TokenRange): string | undefined {
  // A user's analyser has the last word on what is a noun.
  if (reader.analyzer && !tokens.tags.subarray(from, to).some(isNoun)) return undefined;
  let key = '';
  for (let token = from; token < to; token++) key += plain(reader.singular(tokens.words[token]));
  return to - from <= LONGEST_TARGET && /^\p{L}[\p{L}'/]*\p{L}$/u.test(key) ? key : undefined;
}

/** Some tokens in their normal spelling, with a space wherever the text has one. */
function spell({ vocabulary }: Reader, { tokens }: Passage, { from, to }: TokenRange): string {
  let spelling = vocabulary.spelling(tokens.words[from]);
  for (let token = from + 1; token < to; token++) {
    spelling += (tokens.starts[token] > tokens.ends[token - 1] ? ' ' : '') + vocabulary.spelling(tokens.words[token]);
  }
  return spelling;
}

/** Counts a review once for each of a passage's words. `lastUser` has the last review that was counted for each. */
function countUses(
  { tokens: { words }, from, to }: Passage,
  review: number,
  lastUser: Int32Array,
  uses: Int32Array,
): void {
  for (let token = from; token < to; token++) {
    const word = words[token];
    uses[word] += Number(lastUser[word] !== review);
    lastUser[word] = review;
  }
}

/** Counts the topics, targets and words of the opinions in some documents. */
export function countOpinions(docs: readonly OpinionDoc[], reader: Reader, { topicOf }: Topics): OpinionCounts {
  const counts: OpinionCounts = {
    all: emptySupport(),
    matched: emptySupport(),
    topics: new Map(),
    targets: new Map(),
    opinionWords: new Map(),
    uses: new Int32Array(reader.vocabulary.size),
  };

  const lastUser = new Int32Array(reader.vocabulary.size).fill(-1);
  let matchedOpinions = 0;

  const addTopic = (doc: OpinionDoc, { tokens: { words } }: Passage, opinion: Opinion): void => {
    matchedOpinions++;
    const topic = topicOf(opinion);
    if (topic >= 0) addReview(entryOf(counts.topics, topic, emptySupport), doc, opinion);
    for (let token = opinion.from; token < opinion.to; token++) {
      entryOf(counts.opinionWords, words[token], (): number[] => []).push(topic);
    }
  };

  /** The ways of writing a target that have been met, by the hashes of their tokens. Some can be no name. */
  const places = new KeyTable(FIRST_ROOM);
  const forms: (Form | undefined)[] = [];
  const newForm = (passage: Passage, range: TokenRange): Form | undefined => {
    const key = targetKey(reader, passage, range);
    if (key === undefined) return undefined;
    const target = entryOf(counts.targets, key, emptyTarget);
    target.words.add(passage.tokens.words[range.to - 1]);
    return { target, spelling: spell(reader, passage, range), uses: 0 };
  };
  const formOf = (passage: Passage, range: TokenRange): Form | undefined => {
    const { words, starts, ends, tags } = passage.tokens;
    let first = FNV_SEED;
    let second = 0;
    for (let token = range.from; token < range.to; token++) {
      const isJoined = token > range.from && starts[token] === ends[token - 1];
      const code = 4 * words[token] + 2 * Number(isJoined) + Number(isNoun(tags[token]));
      first = hashOn(first, code);
      second = secondHashOn(second, code);
    }
    const entry = entryIn(places.entries, first, second);
    if (places.entries[entry + TRAITS] !== 0) return forms[places.entries[entry + VALUE]];
    places.merge(first, second, forms.length, 1);
    return (forms[forms.length] = newForm(passage, range));
  };

  const addTarget = (doc: OpinionDoc, passage: Passage, opinion: Opinion): void => {
    const { words, flags } = passage.tokens;
    const form = opinion.target && formOf(passage, opinion.target);
    if (opinion.target === undefined || form === undefined) return;
    const { from } = opinion.target;
    const { target } = form;
    addReview(target, doc, opinion);
    form.uses++;
    const first = opinion.to === from ? opinion.from : from;
    if ((flags[first] & SENTENCE_START) === 0) increment(target.openers, words[first - 1]);
    target.opinions++;
    if (reader.language.spelling?.capitalizesNouns) return;
    if ((flags[from] & (CAPITALIZED | SENTENCE_START)) === CAPITALIZED) target.capitalized++;
  };

  for (const doc of [...docs].sort((first, second) => compareByHash(first.review, second.review))) {
    if (doc.passages.length === 0) continue;
    const isMatched = matchedOpinions < MATCHED_OPINIONS;
    addReview(counts.all, doc);
    if (isMatched) addReview(counts.matched, doc);
    doc.passages.forEach((passage, place) => {
      countUses(passage, doc.review.index, lastUser, counts.uses);
      for (const opinion of doc.opinions[place]) {
        if (isMatched) addTopic(doc, passage, opinion);
        addTarget(doc, passage, opinion);
      }
    });
  }
  for (const form of forms) if (form) increment(form.target.forms, form.spelling, form.uses);
  return counts;
}

/** How many reviews use a target's last word, as a target or not. */
export function occurrencesOf({ words }: TargetCounts, { uses }: OpinionCounts): number {
  return [...words].reduce((sum, word) => sum + uses[word], 0);
}
