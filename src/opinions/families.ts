import type { Language } from '../languages/language.js';
import { dot } from './linear.js';
import { wordVector } from './names.js';
import { modelSpelling } from './word-index.js';

/** Words of one family share a root of this many letters or more, which is most of the shorter word. */
const ROOT_LETTERS = 4;
const ROOT_SHARE = 0.7;
/** Their pretrained vectors are at least this close, which "commute" and "community" are not. */
const RELATED = 0.55;
/** A prefix often turns a word into its opposite, whose vector lies further off. */
const RELATED_WITH_PREFIX = 0.25;

function runsOf(word: string): string[] {
  const runs: string[] = [];
  for (let end = ROOT_LETTERS; end <= word.length; end++) runs.push(word.slice(end - ROOT_LETTERS, end));
  return runs;
}

/** Whether the shorter word, but for an ending, is in the longer. */
function sharesRoot(first: string, second: string): boolean {
  const [shorter, longer] = first.length <= second.length ? [first, second] : [second, first];
  const letters = Math.max(ROOT_LETTERS, Math.round(ROOT_SHARE * shorter.length));
  return longer.includes(shorter.slice(0, letters)) || shorter.includes(longer.slice(0, letters));
}

/** Whether a word puts another before this one, and so names something else: a "room" is no "bathroom". */
function isCompoundOf(compound: string, word: string): boolean {
  return compound.indexOf(word.slice(0, ROOT_LETTERS)) >= ROOT_LETTERS;
}

/**
 * Gives a function that finds which of these words are of one family with another: the same word in either number
 * and typed with or without its accents, or one with its root and a near meaning, as "disconnects" is to "connection".
 */
export function familyFinder(language: Language, words: readonly string[]): (word: string) => string[] {
  const singular = (word: string): string => language.singular?.(word) ?? word.replace(/(?<=...)s$/, '');
  const byKey = new Map<string, Set<string>>();
  for (const word of words) {
    for (const key of [`=${singular(word)}`, `~${modelSpelling(word)}`, ...runsOf(word)]) {
      byKey.set(key, (byKey.get(key) ?? new Set<string>()).add(word));
    }
  }
  const isNear = (first: string, second: string): boolean => {
    const hasPrefix = modelSpelling(first.slice(0, ROOT_LETTERS)) !== modelSpelling(second.slice(0, ROOT_LETTERS));
    return (
      dot(wordVector(language, first), wordVector(language, second)) >= (hasPrefix ? RELATED_WITH_PREFIX : RELATED)
    );
  };

  return (word) => {
    const family = new Set(byKey.get(`=${singular(word)}`));
    for (const other of byKey.get(`~${modelSpelling(word)}`) ?? []) if (isNear(word, other)) family.add(other);
    // A word that is listed stands for itself alone, so that "bed" and "bedding" can be two aspects.
    for (const run of family.size > 0 ? [] : runsOf(word)) {
      for (const other of byKey.get(run) ?? []) {
        if (!family.has(other) && !isCompoundOf(other, word) && sharesRoot(word, other) && isNear(word, other))
          family.add(other);
      }
    }
    return [...family];
  };
}
