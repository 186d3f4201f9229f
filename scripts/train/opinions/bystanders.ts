import { dot } from '../../../src/opinions/linear.js';
import type { Subject } from './subject.js';

const LEAST_USES = 12;
/** A word with more of its uses in one field is a thing of that field, which a user may well name. */
const MOST_IN_ONE_FIELD = 0.25;
/** Nobody names the commonest words, which are those of grammar. */
const FIRST_WORD = 150;
/** A bystander has at most this share of its uses in a target, and this in an opinion's own words. */
const MOST_JUDGED = 0.07;
const MOST_JUDGING = 0.4;
/** Its vector is no closer than this to any word of a topic. */
const MOST_TOPICAL = 0.7;

/** The words that reviews often use and seldom judge, such as times and relatives, each with its number of uses. */
export function findBystanders(
  { fields, plainVectors }: Subject,
  topicWords: readonly Float64Array[],
): [number, number][] {
  const [uses, judged, judging, mostInField] = [0, 1, 2, 3].map(() => new Int32Array(plainVectors.length));
  for (const { words, labels } of fields.flatMap(({ examples }) => examples)) {
    for (const word of words) uses[word]++;
    for (const { from, to, target } of labels) {
      for (const word of words.subarray(from, to)) judging[word]++;
      for (const word of target ? words.subarray(target.from, target.to) : []) judged[word]++;
    }
  }
  for (const { examples } of fields) {
    const inField = new Int32Array(plainVectors.length);
    for (const { words } of examples) {
      for (const word of words) mostInField[word] = Math.max(mostInField[word], ++inField[word]);
    }
  }
  return [...uses.entries()].filter(
    ([word, count]) =>
      word >= FIRST_WORD &&
      count >= LEAST_USES &&
      mostInField[word] <= MOST_IN_ONE_FIELD * count &&
      judged[word] <= MOST_JUDGED * count &&
      judging[word] <= MOST_JUDGING * count &&
      plainVectors[word].some(Boolean) &&
      topicWords.every((topicWord) => dot(plainVectors[word], topicWord) < MOST_TOPICAL),
  );
}
