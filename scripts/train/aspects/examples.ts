import { candidatesOf, describe, likeliest } from '../../../src/aspects/candidates.js';
import { countOpinions, type OpinionCounts } from '../../../src/aspects/counts.js';
import { createDocMaker } from '../../../src/aspects/doc.js';
import { spellingsOf } from '../../../src/aspects/spellings.js';
import { pairFeatures, type Regressions, targetFeatures, topicFeatures } from '../../../src/aspects/features.js';
import { targetKey } from '../../../src/aspects/targets.js';
import { type Topics, WIDESPREAD_FIELDS } from '../../../src/aspects/topics.js';
import { countEach, overlapOf } from '../../../src/core/counts.js';
import { groupBy } from '../../../src/core/groups.js';
import { english } from '../../../src/languages/english/index.js';
import type { Language } from '../../../src/languages/language.js';
import type { Opinion } from '../../../src/opinions/find-opinions.js';
import { dot } from '../../../src/opinions/linear.js';
import { encodeAspect, wordVector } from '../../../src/opinions/names.js';
import { checkReviews } from '../../../src/reviews/admit.js';
import { Reader } from '../../../src/text/reader.js';
import type { MarkedReview } from '../../support/marked-reviews.js';
import type { Example } from './regression.js';

/** The labels' names for opinions on the whole, or on anything at all. */
export const CATCH_ALLS = ['overall', 'features', 'concept'];
/** A topic is named after a noun if one of its words is this close to it. */
const NAMED_AFTER = 0.6;
/** Pairs are made of this many of a field's commonest candidates. */
const PAIRED = 60;

/** The opinions that the model finds in one file of marked reviews, beside what was marked there. */
export interface Field {
  readonly reader: Reader;
  readonly topics: Topics;
  readonly counts: OpinionCounts;
  /** The marked topic of each opinion that was marked. */
  readonly marks: ReadonlyMap<Opinion, string>;
  /** For each use of a noun as a target, its key, and the topic of the marked opinion that has it as its target too. */
  readonly targets: readonly { readonly key?: string; readonly topic?: string }[];
}

export function readField(marked: readonly MarkedReview[], language: Language, topics: Topics): Field {
  const reader = new Reader(language);
  const docs = createDocMaker([reader], { tags: false, opinions: true })(checkReviews(marked).reviews);
  const marks = new Map<Opinion, string>();
  const targets: Field['targets'][number][] = [];
  for (const { review, passages, fields, opinions } of docs) {
    passages.forEach((passage, place) => {
      const { starts, ends } = passage.tokens;
      const labels = marked[review.index].opinions.filter(({ field }) => field === fields[place]);
      const meets = (span: { start: number; end: number } | undefined, from: number, to: number): boolean =>
        span !== undefined && span.start < ends[to - 1] && starts[from] < span.end;
      for (const opinion of opinions[place]) {
        const topic = labels.find((label) => meets(label, opinion.from, opinion.to))?.topic;
        if (topic !== undefined) marks.set(opinion, topic);
        const { target } = opinion;
        if (target === undefined) continue;
        const label = labels.find((label) => meets(label.target, target.from, target.to));
        targets.push({ key: targetKey(reader, passage, target), topic: label?.topic });
      }
    });
  }
  return { reader, topics, counts: countOpinions(docs, reader, topics), marks, targets };
}

/** Each noun, labelled with the share of its opinions that were marked with one topic, or with one named after it. */
export function targetExamples({ reader, counts, targets }: Field): Example[] {
  const byKey = groupBy(targets, ({ key }) => key);
  return Array.from(counts.targets, ([key, target]) => {
    const name = encodeAspect(reader, { name: spellingsOf(target.forms, reader)[0] });
    const specific = (byKey.get(key) ?? []).flatMap(({ topic }) => (topic && !CATCH_ALLS.includes(topic) ? topic : []));
    const isNamedAfter = (topic: string): boolean =>
      topic.split(' ').some((word) => dot(wordVector(english, word), name.plain) >= NAMED_AFTER);
    const commonest = Math.max(0, ...countEach(specific).values());
    return {
      features: targetFeatures(target, name, counts, reader),
      label: Math.max(specific.filter(isNamedAfter).length, commonest) / target.opinions,
      weight: Math.sqrt(target.opinions),
    };
  });
}

/** Each keyword, labelled with the share of its opinions that were marked with one of the field's own topics. */
export function keywordExamples({ reader, topics, counts, marks }: Field): Example[] {
  const common = [
    ...CATCH_ALLS,
    ...topics.list.filter(({ fields }) => fields >= WIDESPREAD_FIELDS).map(({ name }) => name),
  ];
  return Array.from(counts.keywords.values(), (keyword) => {
    const name = encodeAspect(reader, { name: spellingsOf(keyword.forms, reader)[0] });
    const own = keyword.examples
      .flatMap((opinion) => marks.get(opinion) ?? [])
      .filter((topic) => !common.includes(topic));
    return {
      features: targetFeatures(keyword, name, counts, reader),
      label: Math.max(0, ...countEach(own).values()) / keyword.examples.length,
      weight: Math.sqrt(keyword.opinions),
    };
  });
}

/** Each topic, labelled with the share of its opinions that were marked with it, or with a name that means the same. */
export function topicExamples({ reader, topics, counts, marks }: Field): Example[] {
  const inEnglish = new Reader(english);
  return Array.from(counts.topics, ([topic, support]) => {
    const { name, fields } = topics.list[topic];
    const candidate = describe(support, [name], counts.matched, reader);
    const marked = support.examples.flatMap((opinion) => marks.get(opinion) ?? []);
    const same = marked.filter(
      (other) => dot(encodeAspect(inEnglish, { name: other }).learned, candidate.encoded.learned) >= NAMED_AFTER,
    );
    return {
      features: topicFeatures(candidate, support, fields, counts, reader),
      label: same.length / support.examples.length,
      weight: Math.sqrt(support.reviews),
    };
  });
}

/** Each pair of candidates, labelled with how far their opinions were marked with the same topics. */
export function pairExamples(
  { reader, topics, counts, marks }: Field,
  regressions: Omit<Regressions, 'synonyms'>,
): Example[] {
  const candidates = likeliest(candidatesOf(counts, topics, reader, regressions)).slice(0, PAIRED);
  const marked = candidates.map(({ examples }) => countEach(examples.flatMap((opinion) => marks.get(opinion) ?? [])));
  return candidates.flatMap((first, a) =>
    candidates.slice(0, a).map((second, b) => ({
      features: pairFeatures(first, second),
      label: overlapOf(marked[a], marked[b]),
      weight: Math.sqrt(Math.min(first.examples.length, second.examples.length)),
    })),
  );
}
