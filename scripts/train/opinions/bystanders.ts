import { dot, isZero } from '../../../src/opinions/linear.js';
import { rowOf, wordIndexOf } from '../../../src/opinions/word-index.js';
import type { Subject } from './subject.js';
import { countTopics } from './topics.js';

const LEAST_USES = 12;
/** A word with more of its uses in one field is a thing of that field, which a user may well name. */
const MOST_IN_ONE_FIELD = 0.25;
/** Nobody names the commonest words, which are those of grammar. */
const FIRST_WORD = 150;
/** A bystander has at most this share of its uses in a target, and this in an opinion's own words. */
const MOST_JUDGED = 0.07;
const MOST_JUDGING = 0.4;
/** Its vector is no closer than this to any word of a topic with this many opinions. */
const MOST_TOPICAL = 0.8;
const TOPIC_OPINIONS = 10;

/** The vectors of the English words that reviews often use and seldom judge, such as times and relatives. */
export function findBystanders({ language, fields, plainVectors }: Subject): Float64Array[] {
  const { index } = wordIndexOf(language.polarity);
  const topicWords = [...countTopics(fields)]
    .flatMap(([topic, count]) => (count >= TOPIC_OPINIONS ? topic.split(/[ -]/) : []))
    .map((word) => plainVectors[rowOf(index, word)]);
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
  return plainVectors.filter(
    (vector, word) =>
      word >= FIRST_WORD &&
      uses[word] >= LEAST_USES &&
      mostInField[word] <= MOST_IN_ONE_FIELD * uses[word] &&
      judged[word] <= MOST_JUDGED * uses[word] &&
      judging[word] <= MOST_JUDGING * uses[word] &&
      !isZero(vector) &&
      topicWords.every((topicWord) => dot(vector, topicWord) < MOST_TOPICAL),
  );
}
