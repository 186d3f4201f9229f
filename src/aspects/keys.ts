import { withoutAccents } from '../core/strings.js';
import type { Language } from '../languages/language.js';
import { normalizeWord } from '../text/characters.js';
import { nounLemma } from '../text/lemmas.js';

const NOT_PLAIN = /[^a-z]/;

/** A spelling with no accents, ligatures or hyphens. */
export function plain(spelling: string): string {
  if (!NOT_PLAIN.test(spelling)) return spelling;
  return withoutAccents(spelling).replaceAll('-', '').replaceAll('œ', 'oe').replaceAll('æ', 'ae');
}

/** The words of a term, spelled as tokens are. */
export function wordsOf(term: string): string[] {
  if (!NOT_PLAIN.test(term)) return [term];
  return term
    .split(/[\s/\u2010\u2011-]+/)
    .filter(Boolean)
    .map(normalizeWord);
}

/** What the ways of writing one term have in common: "Touch-screens" and "touch screen" give `touchscreen`. */
export function keyOf(language: Language, term: string): string {
  return wordsOf(term)
    .map((word) => plain(nounLemma(language, word)))
    .join('');
}
