import { withoutAccents } from '../../core/strings.js';
import { decodeOnce } from '../../core/weights.js';
import {
  CUES,
  GROUP_WORDS,
  LANGUAGE_SUFFIX,
  listed,
  OPEN_QUESTION,
  SCALE_IN_NAME,
} from '../../languages/export-words.js';

/** What a name hints at. `unknown` stands for any other word, and `outer` for a key of the record around a review. */
export type Cue = keyof typeof CUES | 'unknown' | 'outer' | 'group';

/** What the keys of a JSON record begin with, once they are handed down to the reviews that it holds. */
export const PARENT = 'parent.';
/** The column that holds the key of a review's list, where JSON has a list for each name. */
export const LIST_KEY = 'parent.name (key)';
export const FIELD_CUES: readonly Cue[] = ['review', 'text', 'pros', 'cons', 'title', 'rating', 'date', 'id', 'thing'];
const LONGEST_NAME = 300;
const LONGEST_WORD = 30;
const LONGEST_PHRASE = 3;
const SHORTEST_ABBREVIATION = 4;
/** Most shorter entries occur inside other words by chance. */
const IN_COMPOUND = /^(?:.{4,}|id|at|app|url|num|avg)$/;
const ABBREVIATED: readonly Cue[] = ['review', 'note', 'thing', 'person'];
const GROUPS = new Set(listed(GROUP_WORDS));

/** The cues of each entry, of its plural, and of the beginnings that it may be shortened to. */
const cuesByEntry = /* @__PURE__ */ decodeOnce((lists: typeof CUES) => {
  const entries = new Map<string, Cue[]>();
  for (const [cue, list] of Object.entries(lists)) {
    for (const entry of listed(list)) entries.set(entry, [...(entries.get(entry) ?? []), cue as Cue]);
  }
  for (const [entry, cues] of [...entries]) {
    const stop = ABBREVIATED.includes(cues[0]) && !entry.includes(' ') ? SHORTEST_ABBREVIATION : entry.length;
    const forms = Array.from(entry.slice(stop), (_, more) => entry.slice(0, stop + more));
    for (const form of entry.length > 2 ? [`${entry}s`, ...forms] : []) entries.set(form, entries.get(form) ?? cues);
  }
  return entries;
});

/** The words of a column's name, however it is cased and punctuated, less any remark in brackets. */
export function wordsOf(name: string): string[] {
  const spaced = withoutAccents(name.slice(0, LONGEST_NAME).normalize('NFKC'))
    .replace(/(?<=\S\s?)\([^()]*\)/g, '')
    .replace(SCALE_IN_NAME, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  return spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** The cues of an entry, or of several that are written as one word. */
function lookUp(word: string): Cue[] | undefined {
  const entries = cuesByEntry(CUES);
  let cues = entries.get(word);
  for (let cut = 2; !cues && cut < word.length - 1 && word.length < LONGEST_WORD; cut++) {
    const [first, rest] = [word.slice(0, cut), word.slice(cut)];
    const restCues = IN_COMPOUND.test(first) && IN_COMPOUND.test(rest) && entries.has(first) && lookUp(rest);
    if (restCues) cues = [...(entries.get(first) ?? []), ...restCues];
  }
  return cues;
}

function cuesOfWords(words: readonly string[]): Cue[] {
  for (let length = Math.min(LONGEST_PHRASE, words.length); length > 0; length--) {
    const cues = length > 1 ? cuesByEntry(CUES).get(words.slice(0, length).join(' ')) : lookUp(words[0]);
    if (cues || length === 1) return [...(cues ?? ['unknown' as const]), ...cuesOfWords(words.slice(length))];
  }
  return [];
}

/** What the words of a column's name hint at, taken together. */
export function cuesOf(name: string): ReadonlySet<Cue> {
  const isOuter = name.startsWith(PARENT);
  const words = wordsOf(isOuter ? name.replaceAll(PARENT, '') : name);
  const phrase = words.join(' ');
  const cues = new Set(cuesOfWords(words));
  const has = (...some: Cue[]): boolean => some.some((cue) => cues.has(cue));
  if (isOuter) cues.add('outer');
  if (words.length > 0 && words.every((word) => GROUPS.has(word))) cues.add('group');
  if (/\?|^Q\d/.test(name)) cues.add('question');
  if (LANGUAGE_SUFFIX.test(phrase) && has('review', 'text', 'title')) cues.add('derived');
  // "Owner comment" is a reply, and "Comments on the owner" is not.
  const isOwnersWord = has('owner') && !has('question') && !/^\w+ (?:on|about|for|to) /.test(phrase);
  if (isOwnersWord && has('response', 'review', 'text', 'note', 'date')) cues.add('reply');
  if (has('response') && has('thing', 'maker') && !has('question', 'id')) cues.add('reply');
  // "Reviewer's country" names no person, and "country manager" does.
  if (has('attribute') && !has('owner', 'name', 'id')) cues.delete('person');
  // "Product brand" names a brand.
  if (has('maker')) cues.delete('thing');
  if (has('pros') && has('cons')) {
    cues.add('question').delete('cons');
    cues.delete('pros');
  } else if (has('pros') && has('negation')) cues.add('cons').delete('pros');
  else if (OPEN_QUESTION.test(phrase)) cues.delete('pros');
  return cues;
}

/** Whether a name has a word for some field of a review. */
export function namesField(name: string): boolean {
  return FIELD_CUES.some((cue) => cuesOf(name).has(cue));
}

/** Whether a name, by itself, says that its column holds what reviewers wrote. */
export function namesProse(name: string): boolean {
  const cues = cuesOf(name);
  const others: Cue[] = ['reply', 'response', 'id', 'count', 'date', 'title', 'name', 'rating', 'attribute'];
  const own: Cue[] = ['review', 'text', 'pros', 'cons'];
  return own.some((cue) => cues.has(cue)) && !others.some((cue) => cues.has(cue));
}

/** Whether a name that the user typed means this column. */
export function isSameName(typed: string, name: string): boolean {
  const squash = (text: string): string =>
    text
      .normalize()
      .trim()
      .toLowerCase()
      .replace(/[\s_.-]+/g, '');
  return squash(typed) === squash(name);
}
