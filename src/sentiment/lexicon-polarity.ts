import { ContradictionError, show } from '../core/error.js';
import { checkOptions, type Rules } from '../core/options.js';
import { decodeOnce } from '../core/weights.js';
import type { Language } from '../languages/language.js';
import { A_LEXICON, type Lexicon, lexiconOf, readLexicon } from '../text/lexicon.js';
import { A_LANGUAGE } from '../text/options.js';
import { lexiconScorer } from './lexicon-scorer.js';
import { lexiconTables, scaled } from './lexicon-words.js';
import { passageProvider } from './passage-provider.js';
import type { BatchProvider } from './provider.js';
import { A_SHIFTER_TABLE, readShifters, type ShifterTable } from './shifter-table.js';

/** Options of {@link lexiconPolarity}. */
export interface LexiconPolarityOptions {
  /**
   * Shifters to apply beside the language's negators: your own entries, or the result of `mineShifters`.
   * By default only the negators apply; `[]` turns them off too.
   */
  readonly shifters?: ShifterTable;
  /** The language of the lexicon. Default that of the call that uses the provider, or else English. */
  readonly language?: Language;
}

const RULES: Rules<LexiconPolarityOptions> = { shifters: A_SHIFTER_TABLE, language: A_LANGUAGE };

function usersLexicon(lexicon: Lexicon): ReadonlyMap<string, number> {
  if (!A_LEXICON.accepts(lexicon)) {
    throw new ContradictionError(
      'invalid-option',
      `lexiconPolarity got ${show(lexicon)} as its lexicon. Pass ${A_LEXICON.expected}. ` +
        'For the text of a SentiWordNet file, pass parseSentiWordNet(text).',
    );
  }
  const polarities = readLexicon(lexicon);
  if (polarities.size > 0) return scaled(polarities);
  throw new ContradictionError(
    'invalid-option',
    `The lexicon given to lexiconPolarity has no word with a polarity. Pass ${A_LEXICON.expected}.`,
  );
}

function ownLexicon(language: Language): ReadonlyMap<string, number> {
  const polarities = lexiconOf(language);
  if (polarities.size > 0) return scaled(polarities);
  throw new ContradictionError(
    'invalid-option',
    `${language.name} has no lexicon of its own. Pass one to lexiconPolarity, ` +
      "or use naturalPolarity from 'contradiction-intensity/natural'.",
  );
}

/** {@link lexiconPolarity} under another name, for checked options and a lexicon whose usual word has size 1. */
export function lexiconProvider(
  name: string,
  lexicon: ReadonlyMap<string, number> | undefined,
  options: LexiconPolarityOptions,
): BatchProvider {
  const shiftersOf = readShifters(options.shifters);
  const tablesOf = decodeOnce((language: Language) =>
    lexiconTables(language, lexicon ?? ownLexicon(language), shiftersOf(language)),
  );
  return passageProvider(name, {
    language: options.language,
    bind: (reader) => lexiconScorer(tablesOf(reader.language), reader),
  });
}

/**
 * A provider that adds up the opinion words of a mention's sentence. Each counts for less the further it is from the
 * mention, and negation stops at the end of its clause. A sentence with no opinion word gives `null`.
 *
 * @param lexicon - Words and phrases with their polarities, on any scale. Default the language's own.
 * @example
 * contradictionIntensity(reviews, { polarity: lexiconPolarity({ crisp: 2, soggy: -2, 'over the top': -1 }) });
 */
export function lexiconPolarity(lexicon?: Lexicon, options: LexiconPolarityOptions = {}): BatchProvider {
  checkOptions('lexiconPolarity', options, RULES);
  return lexiconProvider('lexicon', lexicon === undefined ? undefined : usersLexicon(lexicon), options);
}
