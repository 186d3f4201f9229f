import { mean } from 'simple-statistics';
import type { Language } from '../languages/language.js';
import weights from '../languages/networks/aspects.weights.json';
import { dot } from '../opinions/linear.js';
import type { Candidate } from './candidates.js';
import { chanceOf, pairFeatures } from './features.js';
import { keyOf } from './keys.js';

/** Two words this close are one ("dose", "dosage"). Two this far apart are not, however alike the opinions on them. */
const SAME_WORD = 0.75;
const UNRELATED = 0.55;
/** In a longer list, the nearest word is often a neighbour and no synonym, as "sleeve" is to "fabric". */
const SHORT_LIST = 10;
const UNRELATED_IN_LONG_LIST = 0.615;
/** Names that take the same opinions are related too, however far apart their words: "fit", "size". */
const RELATED_AS_NAMES = { topics: 0.6, nouns: 0.735 };
/** Two such topics whose mean polarities lie this far apart are the ends of one: "ease of use", "difficulty". */
const OPPOSITE_LEANS = 1.2;
const LEAST_CHANCE = 0.5;
const SIMILAR_USAGE = 0.55;
const SAME_USAGE = 0.92;
/** With fewer examples, two usages can be the same by chance. */
const TELLING_EXAMPLES = 20;
/** A candidate is compared with this many of each group's best members. */
const COMPARED = 2;
/** It can join only this many leading groups, which is more than are listed, so that time grows as the text does. */
const OPEN_GROUPS = 400;

/** Whether one is nearly all praise and the other nearly all complaints. */
function leanApart(first: Candidate, second: Candidate): boolean {
  const [lean, otherLean] = [first, second].map(({ examples }) => mean(examples.map(({ polarity }) => polarity)));
  return Math.abs(lean - otherLean) >= OPPOSITE_LEANS;
}

/** The chance that an analyst has one name for both. */
function synonymChance(first: Candidate, second: Candidate, unrelated: number): number {
  if (first.spellings[0].length > second.spellings[0].length) return synonymChance(second, first, unrelated);
  const [short, long] = [first.spellings[0], second.spellings[0]];
  const areWords = !long.includes(' ') && !short.includes(' ');
  // The vector of a clipped word, such as "dev", says little, so the opinions on the two decide.
  const isClipped = areWords && long.startsWith(short) && first.topic === second.topic;
  if (isClipped && dot(first.usage, second.usage) >= SIMILAR_USAGE) return 1;
  // "Battery" adds nothing to "battery life", nor "his staff" to "staff", where the same is said of both.
  const isPart = !areWords && (long.startsWith(`${short} `) || long.endsWith(` ${short}`));
  const isTelling = Math.min(first.examples.length, second.examples.length) >= TELLING_EXAMPLES;
  if ((isPart || isTelling) && dot(first.usage, second.usage) >= SAME_USAGE) return 1;
  const nearness = dot(first.encoded.plain, second.encoded.plain);
  if (areWords && nearness >= SAME_WORD) return nearness;
  const areTopics = first.topic !== undefined && second.topic !== undefined;
  const related = dot(first.encoded.learned, second.encoded.learned);
  const takeAlike = related >= RELATED_AS_NAMES[areTopics ? 'topics' : 'nouns'];
  if (takeAlike && areTopics && leanApart(first, second)) return 1;
  return takeAlike || nearness >= unrelated ? chanceOf(pairFeatures(first, second), weights.synonyms) : 0;
}

/** Puts each candidate with the earlier one that is the same word or, with `mergesSynonyms`, nearest in meaning. */
export function groupSynonyms(
  candidates: readonly Candidate[],
  language: Language,
  mergesSynonyms: boolean,
): Candidate[][] {
  const unrelated = candidates.length > SHORT_LIST ? UNRELATED_IN_LONG_LIST : UNRELATED;
  const groups: Candidate[][] = [];
  const byKey = new Map<string, Candidate[]>();
  for (const candidate of candidates) {
    const key = keyOf(language, candidate.spellings[0]);
    let group = byKey.get(key);
    let best = LEAST_CHANCE;
    for (const other of group || !mergesSynonyms ? [] : groups.slice(0, OPEN_GROUPS)) {
      for (let member = 0; member < Math.min(COMPARED, other.length); member++) {
        const chance = synonymChance(candidate, other[member], unrelated);
        if (chance > best) [group, best] = [other, chance];
      }
    }
    if (group) group.push(candidate);
    else groups.push((group = [candidate]));
    byKey.set(key, group);
  }
  return groups;
}
