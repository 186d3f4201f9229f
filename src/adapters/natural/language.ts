import type { Language } from '../../languages/language.js';
import { loadLanguages } from '../../languages/load.js';
import { OTHER_LANGUAGES } from '../../languages/other-languages.js';
import type { ShippedCode } from '../../languages/shipped.js';
import { fromPeer, type NaturalLanguageCode, offerFor } from './peer.js';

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
  const offer = offerFor('naturalLanguage', code);
  if (!(code in OTHER_LANGUAGES)) return (await loadLanguages([code as ShippedCode]))[0];
  const stemmer = offer.stemmer && (await fromPeer(offer.stemmer));
  return {
    code,
    ...OTHER_LANGUAGES[code as keyof typeof OTHER_LANGUAGES],
    singular: stemmer && ((word) => stemmer.stem(word)),
  };
}
