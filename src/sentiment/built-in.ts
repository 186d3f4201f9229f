import { ContradictionError } from '../core/error.js';
import type { Language } from '../languages/language.js';
import { spanJudge } from '../opinions/judge-span.js';
import { polarityOf } from '../opinions/polarity/logits.js';
import type { Reader } from '../text/reader.js';
import { passageProvider, type SpanScorer } from './passage-provider.js';
import type { BatchProvider } from './provider.js';

/** Scores spans with the models of a reader's language, which must have them. */
export function builtInScorer(reader: Reader): SpanScorer {
  const judge = spanJudge(reader);
  return (passage, from, to) => {
    const logits = judge(passage, from, to);
    return logits && polarityOf(logits);
  };
}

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
  return passageProvider(`built-in ${name}`, { language, bind: builtInScorer });
}
