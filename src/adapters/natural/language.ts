import { ContradictionError, show } from '../../core/error.js';
import type { Language } from '../../languages/language.js';
import { loadLanguages } from '../../languages/load.js';
import {
  NATURAL_LANGUAGES,
  type NaturalLanguage,
  type NaturalLanguageCode,
} from '../../languages/natural-languages.js';
import type { ShippedCode } from '../../languages/shipped.js';
import { loadStemmer } from './peer.js';

/** What the table has for a user's code, or an error that lists the codes. */
export function lookUpLanguage(caller: string, code: NaturalLanguageCode): NaturalLanguage {
  if (typeof code === 'string' && Object.hasOwn(NATURAL_LANGUAGES, code)) return NATURAL_LANGUAGES[code];
  const choices = Object.entries(NATURAL_LANGUAGES).map(([known, { name }]) => `'${known}' (${name})`);
  throw new ContradictionError(
    'invalid-input',
    `${caller} got ${show(code)} as its language. Pass one of ${choices.join(', ')}.`,
  );
}

/**
 * A value for the `language` option, with natural's stemmer to fold a word's forms together, where it has one.
 * It has no tagger and no polarity model, so name the aspects and pass a provider.
 * For `'en'` and `'fr'` it is this library's own English and French.
 *
 * @example
 * const options = { language: await naturalLanguage('es'), polarity: await naturalPolarity('es') };
 * contradictionIntensity(reviews, { ...options, aspects: ['habitación', 'desayuno'] });
 */
export async function naturalLanguage(code: NaturalLanguageCode): Promise<Language> {
  const { name, grammar, spelling } = lookUpLanguage('naturalLanguage', code);
  if (grammar === undefined) return (await loadLanguages([code as ShippedCode]))[0];
  return { code, name, grammar, spelling, singular: await loadStemmer(code) };
}
