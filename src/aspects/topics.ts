import { decodeOnce } from '../core/weights.js';
import type { Language } from '../languages/language.js';
import weights from '../languages/networks/aspects.weights.json';
import type { Opinion } from '../opinions/find-opinions.js';
import { dot, isZero } from '../opinions/linear.js';
import { NameMatcher } from '../opinions/match-names.js';
import { commonTopics, type EncodedAspect, encodeAspect, type NamedAspect } from '../opinions/names.js';
import type { NameVector } from '../opinions/words.js';
import { Reader } from '../text/reader.js';

/** A name whose words lie this close to those of a catch-all is one. */
const SAME_AS_CATCH_ALL = 0.8;
/** An opinion counts for the topic that is likelier than all the others together. */
const LEAST_CHANCE = 0.5;
/** A topic that this many fields have is at no disadvantage. */
const COMMON_FIELDS = 16;
/** A topic of this many fields is not particular to one. */
export const WIDESPREAD_FIELDS = 4;
/** A name is as good as such a topic from the first of these cosines with it up, and wholly new from the second down. */
const NOVELTY = { none: 0.9, whole: 0.6 };

/** In place of a topic's index: an opinion on the whole, and one that no topic fits. */
export const GENERAL = -1;
export const UNPLACED = -2;

/** The topics that analysts use in many fields, such as price and ease of use, by their names in a language. */
export interface Topics {
  /** Each with the number of fields that have it in training. */
  readonly list: readonly (EncodedAspect & { readonly name: string; readonly fields: number })[];
  /** The index of an opinion's topic, `GENERAL` or `UNPLACED`. */
  readonly topicOf: (opinion: Opinion) => number;
  /** Whether a name, such as "overall" or "features", would take opinions on anything. */
  readonly isCatchAll: (name: NameVector) => boolean;
}

/** The fewer fields have a topic, the better an opinion must fit it. */
function priorOf(fields: number): number {
  return Math.min(0, Math.log(fields / COMMON_FIELDS));
}

export function createTopics(language: Language, catchAlls: readonly NameVector[], namedIn = language): Topics {
  const reader = new Reader(namedIn);
  const isCatchAll: Topics['isCatchAll'] = ({ plain }) =>
    catchAlls.some((other) => dot(plain, other.plain) >= SAME_AS_CATCH_ALL);
  const topics = commonTopics(namedIn)
    .map(({ name, fields }) => ({ name, fields, ...encodeAspect(reader, { name }), prior: priorOf(fields) }))
    .filter((topic) => !isCatchAll(topic));
  const matcher = new NameMatcher(language, [...topics, ...catchAlls]);
  return {
    list: topics,
    topicOf(opinion) {
      const best = matcher.match(opinion);
      if (best === undefined) return UNPLACED;
      if (best.aspect >= topics.length) return GENERAL;
      return best.chance >= LEAST_CHANCE ? best.aspect : UNPLACED;
    },
    isCatchAll,
  };
}

const topicsNamedIn = /* @__PURE__ */ decodeOnce((namedIn: Language) => {
  const catchAlls = weights.catchAlls.map(({ learned, plain }) => ({
    learned: new Float64Array(learned),
    plain: new Float64Array(plain),
  }));
  return decodeOnce((language: Language) => createTopics(language, catchAlls, namedIn));
});

/** The topics for opinions in a language. Those with names in one language have the same indexes in all. */
export function topicsOf(language: Language, namedIn = language): Topics {
  return topicsNamedIn(namedIn)(language);
}

/** Encodes an aspect, and adds how unlike the topics of many fields it is. */
export function encodeWithNovelty(reader: Reader, aspect: NamedAspect): EncodedAspect {
  const name = encodeAspect(reader, aspect);
  if (isZero(name.plain)) return name;
  let nearest = NOVELTY.whole;
  for (const { learned, fields } of topicsOf(reader.language).list) {
    if (fields >= WIDESPREAD_FIELDS) nearest = Math.max(nearest, dot(learned, name.learned));
  }
  return { ...name, novelty: Math.max(0, NOVELTY.none - nearest) / (NOVELTY.none - NOVELTY.whole) };
}
