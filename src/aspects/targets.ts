import { countEach } from '../core/counts.js';
import { FNV_SEED, hashOn, secondHashOn } from '../core/hash.js';
import { WordMap } from '../core/word-map.js';
import type { Opinion } from '../opinions/find-opinions.js';
import { CAPITALIZED, type Passage, SENTENCE_START, type TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { isNoun } from '../text/tags.js';
import type { OpinionDoc } from './doc.js';
import { plain } from './keys.js';
import { addReview, emptySupport, type Support } from './support.js';

/** Longer targets are descriptions, not names. */
const LONGEST_TARGET = 4;
const PLACES = 9;

export interface Place {
  readonly passage: Passage;
  readonly range: TokenRange;
}

/** A noun that opinions judge. */
export interface TargetCounts extends Support {
  /** How often each spelling was a target. */
  readonly forms: Map<string, number>;
  /** The ids of its last word's spellings. */
  readonly words: Set<number>;
  readonly opinions: number;
  /** How often it had a capital inside a sentence. */
  readonly capitalized: number;
  /** Its first few uses. */
  readonly places: readonly Place[];
}

/** One way of writing a target, with the first place where it stood. */
interface Form extends Place {
  /** The numbers of its target's uses, which all that target's forms share; none if it can be no name. */
  readonly uses: number[] | undefined;
}

/** Each use of a noun as a target, by its number, in the order of the documents. */
interface Uses {
  readonly forms: Form[];
  readonly opinions: Opinion[];
  readonly docs: number[];
  readonly places: Place[];
  /** The first of each document, and then their count. */
  readonly firsts: number[];
}

/** Picks the tokens of an opinion that could name what it is about. */
export type RangeFinder = (opinion: Opinion, passage: Passage) => TokenRange | undefined;

/** The key of a target that could be a name: a few words, with no number or mark but a hyphen between them. */
export function targetKey(reader: Reader, { tokens }: Passage, { from, to }: TokenRange): string | undefined {
  // A user's analyser has the last word on what is a noun.
  if (to - from > LONGEST_TARGET || (reader.analyzer && !tokens.tags.subarray(from, to).some(isNoun))) return undefined;
  let key = '';
  for (let token = from; token < to; token++) key += plain(reader.singular(tokens.words[token]));
  const isWhole = [from, to - 1].every((token) => reader.vocabulary.spelling(tokens.words[token]) !== '-');
  return isWhole && /^\p{L}[\p{L}'/]*\p{L}$/u.test(key) ? key : undefined;
}

/** Some tokens in their normal spelling, with a space wherever the text has one. */
function spell({ vocabulary }: Reader, { passage: { tokens }, range: { from, to } }: Form): string {
  let spelling = vocabulary.spelling(tokens.words[from]);
  for (let token = from + 1; token < to; token++) {
    spelling += (tokens.starts[token] > tokens.ends[token - 1] ? ' ' : '') + vocabulary.spelling(tokens.words[token]);
  }
  return spelling;
}

/** Gives a function from a target's tokens to their form. It adds an empty list to `usesByKey` for each new target. */
function formFinder(reader: Reader, usesByKey: Map<string, number[]>): (passage: Passage, range: TokenRange) => Form {
  const numbers = new WordMap();
  const forms: Form[] = [];
  return (passage, range) => {
    const { words, starts, ends, tags } = passage.tokens;
    let first = FNV_SEED;
    let second = 0;
    for (let token = range.from; token < range.to; token++) {
      const isJoined = token > range.from && starts[token] === ends[token - 1];
      const code = 4 * words[token] + (isJoined ? 2 : 0) + (reader.analyzer && isNoun(tags[token]) ? 1 : 0);
      first = hashOn(first, code);
      second = secondHashOn(second, code);
    }
    const known = numbers.getByHashes(first, second);
    if (known !== undefined) return forms[known];
    const key = targetKey(reader, passage, range);
    if (key !== undefined && !usesByKey.has(key)) usesByKey.set(key, []);
    numbers.markByHashes(first, second, forms.length);
    return (forms[forms.length] = { passage, range, uses: key === undefined ? undefined : usesByKey.get(key) });
  };
}

function listUses(docs: readonly OpinionDoc[], rangeOf: RangeFinder, formOf: ReturnType<typeof formFinder>): Uses {
  const uses: Uses = { forms: [], opinions: [], docs: [], places: [], firsts: [0] };
  docs.forEach(({ passages, opinions }, doc) => {
    for (let place = 0; place < passages.length; place++) {
      const passage = passages[place];
      for (const opinion of opinions[place]) {
        const target = rangeOf(opinion, passage);
        if (target === undefined) continue;
        uses.forms.push(formOf(passage, target));
        uses.opinions.push(opinion);
        uses.docs.push(doc);
        uses.places.push({ passage, range: target });
      }
    }
    uses.firsts.push(uses.forms.length);
  });
  return uses;
}

function hasInnerCapital({ passage, range }: Place): boolean {
  return (passage.tokens.flags[range.from] & (CAPITALIZED | SENTENCE_START)) === CAPITALIZED;
}

function countsOf(own: readonly number[], uses: Uses, resources: readonly number[], reader: Reader): TargetCounts {
  const support = emptySupport();
  for (const use of own) addReview(support, uses.docs[use], resources[uses.docs[use]], uses.opinions[use]);
  const forms = new Map<string, number>();
  const words = new Set<number>();
  for (const [form, count] of countEach(own.map((use) => uses.forms[use]))) {
    const spelling = spell(reader, form);
    forms.set(spelling, (forms.get(spelling) ?? 0) + count);
    words.add(form.passage.tokens.words[form.range.to - 1]);
  }
  const places = own.map((use) => uses.places[use]);
  const capitalized = reader.language.spelling?.capitalizesNouns ? 0 : places.filter(hasInnerCapital).length;
  const { reviews, byResource, lastReview, examples } = support;
  return {
    reviews,
    byResource,
    lastReview,
    examples,
    forms,
    words,
    opinions: own.length,
    capitalized,
    places: places.slice(0, PLACES),
  };
}

/**
 * The nouns that at least `fewest` opinions judge, by the key that their spellings share. `order` has the documents'
 * numbers in the order in which they count, and `resources` the number of each one's resource.
 */
export function countTargets(
  docs: readonly OpinionDoc[],
  { order, resources }: { readonly order: readonly number[]; readonly resources: readonly number[] },
  reader: Reader,
  fewest: number,
  rangeOf: RangeFinder,
): Map<string, TargetCounts> {
  const usesByKey = new Map<string, number[]>();
  // The documents are read as they lie in memory, which is several times quicker.
  const uses = listUses(docs, rangeOf, formFinder(reader, usesByKey));
  for (const doc of order) {
    for (let use = uses.firsts[doc]; use < uses.firsts[doc + 1]; use++) uses.forms[use].uses?.push(use);
  }
  const common = [...usesByKey].filter(([, own]) => own.length >= fewest);
  return new Map(common.map(([key, own]) => [key, countsOf(own, uses, resources, reader)]));
}
