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

export function termsOf(query: string): Term[] {
  return Array.from(query.matchAll(/["“]([^"“”]*)["”]|[^\s"“”]+/g), ([word, phrase]) => ({
    text: phrase === undefined ? fold(word).replace(CLITIC, '') : fold(phrase),
    isQuoted: phrase !== undefined,
  })).filter(({ text }) => text !== '');
}

/** Whether a word of folded text begins with `start`. "ios" begins no word of "curious". */
export function hasWordStart(text: string, start: string): boolean {
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
    if (at === 0 || !SPACED.test(text[at - 1]) || !SPACED.test(start[0])) return true;
  }
  return false;
}

/** Whether a term begins a word of one of these folded names or, if it is quoted, is one of them. */
export function isInNames({ text, isQuoted }: Term, names: readonly string[]): boolean {
  return names.some((name) => (isQuoted ? name === text : hasWordStart(name, text)));
}

/** Whether the terms are exactly these folded names, one after another. */
export function spellsOut(terms: readonly Term[], ...names: string[]): boolean {
  const words = (texts: string[]): string =>
    texts.flatMap((text) => text.split(' ').map((word) => word.replace(CLITIC, ''))).join(' ');
  return words(terms.map(({ text }) => text)) === words(names);
}

/** A query in quotation marks, unless it has its own. */
export function quoted(query: string): string {
  return /["“”]/.test(query) ? query : `“${query}”`;
}
