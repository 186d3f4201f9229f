import { withoutAccents } from '../../core/strings.js';
import {
  COLUMN_NAMES,
  FILLER_WORDS,
  HEAD_WORDS,
  ID_WORDS,
  listed,
  NAME_WORDS,
  OTHER_IDS,
  OTHER_SUBJECTS,
  REVIEWED_THINGS,
  SCALE_IN_NAME,
} from '../../languages/export-words.js';
import { setOf } from './cells.js';
import { remembering } from './remembering.js';

/** What a column may hold, going by its name. */
export type Role = keyof typeof COLUMN_NAMES | 'resource' | 'resourceId';

/** Ranks from here on come from a name's last word alone. Lower ranks are likelier. */
export const LOOSE = 2000;
/** What the keys of a JSON record begin with, once they are handed down to the reviews that it holds. */
export const PARENT = 'parent.';
const WITH_FILLERS = 1000;
const NESTED = 1500;
const RESOURCE_ROLES: readonly Role[] = ['resource', 'resourceId', 'productCode', 'roughResource'];
const LONGEST_NAME = 120;

/** The words of a column's name, however it is cased and punctuated, less any remark in brackets. */
export function wordsOf(name: string): string[] {
  const spaced = withoutAccents(name.normalize('NFKC'))
    .replace(/(?<=\S\s?)\([^()]*\)/g, '')
    .replace(SCALE_IN_NAME, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

function joined(thing: string, words: string): string[] {
  return listed(words).flatMap((word) => [thing + word, word + thing]);
}

function namesOf(role: Role): string[] {
  const things = listed(REVIEWED_THINGS);
  if (role === 'resource') return things.flatMap((thing) => [...joined(thing, NAME_WORDS), thing]);
  if (role === 'resourceId') return [...things.flatMap((thing) => joined(thing, ID_WORDS)), ...listed(OTHER_IDS)];
  return listed(COLUMN_NAMES[role]);
}

const ranksOf = /* @__PURE__ */ remembering(
  (role: Role) => new Map(namesOf(role).map((name, rank) => [name.replaceAll(' ', ''), rank])),
);

/** Whether a name is about a reply, an average or the reviewer. */
export function isAboutOther(words: readonly string[]): boolean {
  return words.some((word) => setOf(OTHER_SUBJECTS).has(word));
}

/** How well a column's name fits a role, or `undefined` if it does not. */
export function rankOf(name: string, role: Role): number | undefined {
  return ranksAs(name, [role])[0];
}

/** {@link rankOf} for each of several roles. */
export function ranksAs(name: string, roles: readonly Role[]): (number | undefined)[] {
  const words = name.length > LONGEST_NAME ? undefined : wordsOf(name);
  return roles.map((role) => words && rankOfWords(name, words, role));
}

function rankOfWords(name: string, words: readonly string[], role: Role): number | undefined {
  const ranks = ranksOf(role);
  const exact = ranks.get(words.join(''));
  if (exact !== undefined) return exact;

  const bare = ranks.get(words.filter((word) => !setOf(FILLER_WORDS).has(word)).join(''));
  if (bare !== undefined) return WITH_FILLERS + bare;

  const isResource = RESOURCE_ROLES.includes(role);
  const isAboutResource = words.some((word) => setOf(REVIEWED_THINGS).has(word));
  // "Product review" is the review, but "product rating" is an average and "product.text" a description.
  const isVetoed = isAboutOther(words) || (isAboutResource && (role !== 'text' || name.includes('.')));
  if (role === 'id' || (!isResource && isVetoed)) return undefined;
  const nested = name.includes('.') ? rankOf(name.slice(name.indexOf('.') + 1), role) : undefined;
  const heads = role in HEAD_WORDS ? setOf(HEAD_WORDS[role as keyof typeof HEAD_WORDS]) : undefined;
  const hasHead = heads?.has(words.at(-1) ?? '') || (role === 'date' && heads?.has(words[0]));
  if (isResource) return name.startsWith(PARENT) ? nested : undefined;
  if (nested !== undefined) return Math.min(NESTED + nested, LOOSE);
  return hasHead ? LOOSE : undefined;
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
