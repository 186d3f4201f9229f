import { ContradictionError } from '../core/error.js';
import type { Language } from '../languages/language.js';
import { polarityModel } from '../opinions/polarity/model.js';
import { passageProvider } from './passage-provider.js';
import type { BatchProvider } from './provider.js';

/** The language's own polarity model. */
export function builtInPolarity(language: Language): BatchProvider {
  const { polarity, name } = language;
  if (!polarity) {
    throw new ContradictionError(
      'invalid-option',
      `${name} has no built-in polarity model. Pass a provider as the polarity option: ` +
        "fitPolarity(reviews, { language }) from 'contradiction-intensity/sentiment' learns one from star ratings.",
    );
  }
  return passageProvider(`built-in ${name}`, {
    language,
    bind: ({ vocabulary }) => polarityModel(polarity).bind(vocabulary),
  });
}
