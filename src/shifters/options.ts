import { ContradictionError } from '../core/error.js';
import { A_BOOLEAN, checkOptions, integerFrom, oneOf, type Rules } from '../core/options.js';
import { CORPUS_RULES, type CorpusOptions } from '../text/options.js';
import { A_LEXICON, type Lexicon } from '../text/lexicon.js';
import { A_SCORE, A_SIGNIFICANCE_LEVEL, DEFAULT_RESIDUAL_ALPHA } from './scores.js';
import type { MiningMethod } from './types.js';

/** Options of {@link mineShifters}. */
export interface MiningOptions extends CorpusOptions {
  /** `'effect'`, the default, or `'paper'` for Boubel et al. 2013 as written. */
  readonly method?: MiningMethod;
  /** The polar words, of which only the signs matter. Default: the language's own. */
  readonly lexicon?: Lexicon;
  /** How often a pattern must occur to be tested. Default 21, the paper's "more than 20". */
  readonly minCount?: number;
  /** For the default method: the share of patterns that may pass its test by chance. Default 0.05. */
  readonly falseDiscoveryRate?: number;
  /** For the paper's method: α1, the level of the chi-square test. Default 0.05. */
  readonly alpha1?: number;
  /** α2, the level at which a residual counts toward `scores`. Default 0.005. */
  readonly alpha2?: number;
  /** For the paper's method: fs, the lowest score that makes a shifter. Default 7. */
  readonly minScore?: number;
  /** Also return every pattern that was tested, with its counts and residuals. Default false. */
  readonly candidates?: boolean;
}

export type MiningSettings = Required<Omit<MiningOptions, keyof CorpusOptions | 'lexicon' | 'candidates'>>;

const MINING_RULES: Rules<MiningOptions> = {
  ...CORPUS_RULES,
  method: oneOf(['effect', 'paper']),
  lexicon: A_LEXICON,
  minCount: integerFrom(1),
  falseDiscoveryRate: A_SIGNIFICANCE_LEVEL,
  alpha1: A_SIGNIFICANCE_LEVEL,
  alpha2: A_SIGNIFICANCE_LEVEL,
  minScore: A_SCORE,
  candidates: A_BOOLEAN,
};

const METHOD_OF = { falseDiscoveryRate: 'effect', alpha1: 'paper', minScore: 'paper' } as const;

/** Checks the options and fills in the defaults. */
export function settingsOf(options: MiningOptions): MiningSettings {
  checkOptions('mineShifters', options, MINING_RULES);
  const { method = 'effect', minCount = 21, falseDiscoveryRate = 0.05 } = options;
  const { alpha1 = 0.05, alpha2 = DEFAULT_RESIDUAL_ALPHA, minScore = 7 } = options;
  for (const [name, owner] of Object.entries(METHOD_OF)) {
    if (owner === method || options[name as keyof typeof METHOD_OF] === undefined) continue;
    throw new ContradictionError(
      'invalid-option',
      `Option ${name} of mineShifters has no part in the method '${method}'. Pass { method: '${owner}' }, or drop it.`,
    );
  }
  return { method, minCount, falseDiscoveryRate, alpha1, alpha2, minScore };
}
