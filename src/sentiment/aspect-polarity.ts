import { ContradictionError, show } from '../core/error.js';
import { checkOptions, type Rules } from '../core/options.js';
import { readerFor } from '../text/corpus.js';
import { TEXT_RULES, type TextOptions } from '../text/options.js';
import { textOf } from '../text/passage.js';
import { builtInPolarity } from './built-in.js';
import { A_PROVIDER, asBatchProvider, scoreNow } from './contract.js';
import { locateSpan, type Span, toMention } from './mention.js';
import { spanScorerOf } from './passage-provider.js';
import type { Polarity, PolarityProvider } from './provider.js';

/** Options of {@link aspectPolarity}. */
export interface AspectPolarityOptions extends TextOptions {
  /** The sentiment model. Default: the language's own. */
  readonly polarity?: PolarityProvider;
}

const RULES: Rules<AspectPolarityOptions> = { ...TEXT_RULES, polarity: A_PROVIDER };

/**
 * The opinion that a text gives of one mention in it, from -1 to 1. Under 0.2 in size counts as neutral,
 * and `null` is no evidence, as when the span holds no word or the model knows none of its sentence.
 *
 * @example
 * const text = 'Great camera, poor battery.';
 * aspectPolarity(text, { start: 6, end: 12 }); // near 1
 * aspectPolarity(text, { start: 19, end: 26 }); // near -1
 */
export function aspectPolarity(text: string, span: Span, options: AspectPolarityOptions = {}): Polarity {
  checkOptions('aspectPolarity', options, RULES);
  if (typeof text !== 'string') {
    throw new ContradictionError('invalid-input', `aspectPolarity got ${show(text)} as its text. Pass a string.`);
  }
  const reader = readerFor(options);
  const provider = asBatchProvider(options.polarity ?? builtInPolarity(reader.language));
  const passage = reader.read(text);
  const { from, to } = locateSpan(passage, span);
  if (from === to) return null;
  const scoreSpan = spanScorerOf(provider, reader);
  if (scoreSpan) return scoreSpan(passage, from, to);
  return scoreNow(provider, [toMention(reader, passage, from, to, textOf(passage, from, to).toLowerCase())])[0];
}
