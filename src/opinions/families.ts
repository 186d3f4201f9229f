import { groupBy } from '../core/groups.js';
import { hashString } from '../core/hash.js';
import { nounLemma } from '../text/lemmas.js';
import type { Reader } from '../text/reader.js';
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

/** The rest of a compound has a vector this close to the whole's, which an ending such as "able" has not. */
const PART_OF_WHOLE = 0.4;

const NONE: readonly string[] = [];

/** The hash of each run of letters that could be a root. */
function runsOf(word: string): number[] {
  const runs = [];
  for (let end = ROOT_LETTERS; end <= word.length; end++) runs.push(hashString(word, end - ROOT_LETTERS, end));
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
 * Gives a function that finds which of these words are of one family with another, given by its id: the same word in
 * either number and typed with or without its accents, or one with its root and a near meaning, as "disconnects" is
 * to "connection".
 */
export function familyFinder(reader: Reader, words: readonly string[]): (id: number) => readonly string[] {
  const { language, vocabulary } = reader;
  const bySingular = groupBy(words, (word) => nounLemma(language, word));
  const byPlain = groupBy(words, modelSpelling);
  const byFirstRun = groupBy(words, (word) => runsOf(word).at(0));
  const byRun = new Map<number, string[]>();
  for (const word of words) for (const run of runsOf(word)) byRun.set(run, [...(byRun.get(run) ?? []), word]);
  const isNear = (first: string, second: string): boolean => {
    const opensAlike = modelSpelling(first.slice(0, ROOT_LETTERS)) === modelSpelling(second.slice(0, ROOT_LETTERS));
    // A word before another is no prefix: a "bedroom" is a room, but "football" is no ball.
    const hasPrefix = !opensAlike && !isCompoundOf(first, second);
    return (
      dot(wordVector(language, first), wordVector(language, second)) >= (hasPrefix ? RELATED_WITH_PREFIX : RELATED)
    );
  };

  // A compound names something narrower than its first word: a "game" is not its "gameplay".
  const opensCompound = (word: string, compound: string): boolean =>
    compound.startsWith(word) &&
    compound.length >= word.length + ROOT_LETTERS &&
    dot(wordVector(language, compound.slice(word.length)), wordVector(language, compound)) >= PART_OF_WHOLE;

  return (id) => {
    const word = vocabulary.spelling(id);
    const same = bySingular.get(reader.singular(id)) ?? NONE;
    const unaccented = byPlain.get(modelSpelling(word))?.filter((other) => other === word || isNear(word, other));
    // A word that is listed stands for itself alone, so that "bed" and "bedding" can be two aspects.
    if (same.length > 0 || unaccented?.length) return [...new Set(same.concat(unaccented ?? NONE))];
    // One of two words with a common root holds the other's first letters.
    const runs = runsOf(word);
    let sharing = byRun.get(runs[0]) ?? NONE;
    for (const run of runs) if (byFirstRun.has(run)) sharing = sharing.concat(byFirstRun.get(run) ?? NONE);
    if (sharing.length === 0) return NONE;
    return [...new Set(sharing)].filter(
      (other) =>
        !isCompoundOf(other, word) &&
        !opensCompound(reader.singular(id), other) &&
        sharesRoot(word, other) &&
        isNear(word, other),
    );
  };
}
