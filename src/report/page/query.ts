import { withoutAccents } from '../../core/strings.js';

/** One word of a query, or one phrase in quotation marks. */
export interface Term {
  readonly text: string;
  readonly isQuoted: boolean;
}

/** In these scripts, spaces or signs stand between words. */
const SPACED = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{N}]/u;
/** One or two letters that an apostrophe joins to a longer word, before it or after. */
const CLITIC = /^\p{L}{1,2}'(?=\p{L}{2})|(?<=\p{L}{3})'\p{L}$/gu;

/** Text as search compares it: in lower case, without accents, quotation marks or hyphens. */
export function fold(text: string): string {
  return withoutAccents(text.toLowerCase())
    .replace(/["“”]/g, '')
    .replaceAll('’', "'")
    .replace(/[\s_-]+/g, ' ')
    .trim();
}

/** Without what joins its words, as in a slug: `l'institution` as `linstitution`, and `wi fi` as `wifi`. */
function joined(text: string): string {
  return text.replace(/[ ']/g, '');
}

function withoutClitics(text: string): string {
  return text
    .split(' ')
    .map((word) => word.replace(CLITIC, ''))
    .join(' ');
}

export function termsOf(query: string): Term[] {
  return Array.from(query.matchAll(/["“]([^"“”]*)["”]|[^\s"“”]+/g), ([word, phrase]) => ({
    text: fold(phrase ?? word),
    isQuoted: phrase !== undefined,
  })).filter(({ text }) => joined(text) !== '');
}

/** What a term looks for in a sentence or an aspect's name. */
export function coreOf({ text, isQuoted }: Term): string {
  return isQuoted ? text : withoutClitics(text);
}

/** Whether a word of folded text begins with `start`. "ios" begins no word of "curious". */
export function hasWordStart(text: string, start: string): boolean {
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
    if (at === 0 || !SPACED.test(text[at - 1]) || !SPACED.test(start[0])) return true;
  }
  return false;
}

/** Whether a term begins a word of one of these folded names or, if it is quoted, is one of them. */
export function isInNames(term: Term, names: readonly string[]): boolean {
  if (term.isQuoted) return names.includes(term.text);
  const [core, slug] = [coreOf(term), joined(term.text)];
  return names.some(
    (name) => hasWordStart(name, core) || hasWordStart(name.replaceAll("'", ''), slug) || joined(name) === slug,
  );
}

/** Whether the terms are these folded names, one after another, however their words are joined. */
export function spellsOut(terms: readonly Term[], ...names: string[]): boolean {
  const [typed, named] = [terms.map(({ text }) => text).join(' '), names.join(' ')];
  return joined(typed) === joined(named) || withoutClitics(typed) === withoutClitics(named);
}

/** A query in quotation marks, unless it has its own. */
export function quoted(query: string): string {
  return /["“”]/.test(query) ? query : `“${query}”`;
}
