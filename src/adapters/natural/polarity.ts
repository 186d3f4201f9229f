import { checkOptions, isRecord, oneOf } from '../../core/options.js';
import type { NaturalLanguageCode, NaturalLexiconName } from '../../languages/natural-languages.js';
import { REVIEW_WORDS } from '../../languages/review-words.js';
import { lexiconProvider } from '../../sentiment/lexicon-polarity.js';
import { scaled } from '../../sentiment/lexicon-words.js';
import type { BatchProvider } from '../../sentiment/provider.js';
import { A_SHIFTER_TABLE, type ShifterTable } from '../../sentiment/shifter-table.js';
import { decodeWordTable, readLexicon } from '../../text/lexicon.js';
import type { ClassifierOptions } from '../classifiers/options.js';
import { classifierProvider, type NaturalClassifier } from './classifier.js';
import { lookUpLanguage, naturalLanguage } from './language.js';
import { loadLexicon } from './peer.js';

/** Options of {@link naturalPolarity} for a language's lexicons. */
export interface NaturalLexiconOptions {
  /** The one lexicon to use. Default a weighted sum of all that natural has for the language. */
  readonly lexicon?: NaturalLexiconName;
  /** Shifters to apply beside the language's negators, as for `lexiconPolarity`. */
  readonly shifters?: ShifterTable;
}

/** How much each family counts in a sum. Senticon is by far the largest, and the least reliable. */
const TRUST: Readonly<Record<NaturalLexiconName, number>> = { afinn: 1, pattern: 0.5, senticon: 0.15 };

/** A language's lexicons, the most trusted first, brought to one scale and added up. */
async function combined(language: string, names: readonly NaturalLexiconName[]): Promise<Map<string, number>> {
  const sums = new Map<string, number>();
  for (const name of names) {
    const lexicon = scaled(readLexicon(await loadLexicon(language, name)));
    const trust = TRUST[name] / TRUST[names[0]];
    for (const [word, polarity] of lexicon) sums.set(word, (sums.get(word) ?? 0) + trust * polarity);
  }
  return sums;
}

/**
 * A provider over natural's lexicons for a language, scored as `lexiconPolarity` scores.
 * Only the loading is asynchronous: the provider works in the synchronous call.
 *
 * @example
 * const polarity = await naturalPolarity('es');
 */
export function naturalPolarity(code: NaturalLanguageCode, options?: NaturalLexiconOptions): Promise<BatchProvider>;
/**
 * A provider over one of natural's classifiers that you have trained.
 * It gives `null` where the classifier knows no word of the excerpt.
 *
 * @example
 * const polarity = await naturalPolarity(classifier, { labels: { happy: 1, angry: -1 } });
 */
export function naturalPolarity(classifier: NaturalClassifier, options?: ClassifierOptions): Promise<BatchProvider>;
export async function naturalPolarity(
  source: NaturalLanguageCode | NaturalClassifier,
  options: NaturalLexiconOptions & ClassifierOptions = {},
): Promise<BatchProvider> {
  if (isRecord(source) && typeof source.getClassifications === 'function') {
    return classifierProvider(source as NaturalClassifier, options);
  }
  const code = source as NaturalLanguageCode;
  const { name, lexicons, functionWords } = lookUpLanguage('naturalPolarity', code);
  checkOptions<NaturalLexiconOptions>('naturalPolarity', options, {
    lexicon: oneOf(lexicons),
    shifters: A_SHIFTER_TABLE,
  });
  const lexicon = await combined(name, options.lexicon ? [options.lexicon] : lexicons);
  for (const [word, polarity] of decodeWordTable(REVIEW_WORDS[code] ?? {})) lexicon.set(word, polarity);
  for (const word of functionWords?.split(/\s+/) ?? []) lexicon.set(word, 0);
  const language = await naturalLanguage(code);
  return lexiconProvider(`natural ${name}`, lexicon, { language, shifters: options.shifters });
}
