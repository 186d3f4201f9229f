import { ASPECT_RULES, type AspectOptions } from '../aspects/options.js';
import { ContradictionError } from '../core/error.js';
import { A_FUNCTION, integerFrom, isRecord, type Rules } from '../core/options.js';
import { RANK_RULES, type RankOptions } from '../ranking/options.js';
import { A_PROVIDER } from '../sentiment/contract.js';
import type { AsyncPolarityProvider, AsyncScoreCache, PolarityProvider, ScoreCache } from '../sentiment/provider.js';
import { LANGUAGE_RULES, type LanguageOptions } from '../text/options.js';

/** The options of {@link contradictionIntensity} and {@link extractOpinions}. */
export interface Options extends RankOptions, AspectOptions, LanguageOptions {
  /** The sentiment model. Default: the language's own. */
  readonly polarity?: PolarityProvider;
  /** The most mentions in one call of a provider's `score`. Default 32. */
  readonly batchSize?: number;
  /** Scores to reuse and add to, so that a run that fails can be repeated without paying twice. The provider must have a name. */
  readonly cache?: ScoreCache;
}

/** How far an asynchronous call has come. */
export interface Progress {
  /** `'reading'` while it discovers aspects, then `'scoring'`. */
  stage: 'reading' | 'scoring';
  /** The reviews finished in this stage. */
  done: number;
  /** The reviews in this stage, or `null` while a stream's length is unknown. */
  total: number | null;
}

/** The options of {@link contradictionIntensityAsync} and {@link extractOpinionsAsync}. */
export interface AsyncOptions extends Omit<Options, 'polarity' | 'cache'> {
  /** The sentiment model, which may return promises. Default: the language's own. */
  readonly polarity?: AsyncPolarityProvider;
  /** Scores to reuse and add to, in a store that may answer later. The provider must have a name. */
  readonly cache?: AsyncScoreCache;
  /** The most calls of the provider that are under way at once. Default 4. */
  readonly concurrency?: number;
  /** Stops the call, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called as the work advances, and once when each stage ends. */
  readonly onProgress?: (progress: Progress) => void;
}

export const RULES: Rules<Options> = {
  ...RANK_RULES,
  ...ASPECT_RULES,
  ...LANGUAGE_RULES,
  polarity: A_PROVIDER,
  batchSize: integerFrom(1),
  cache: {
    expected: 'a Map, or another object with get and set methods',
    accepts: (value) => isRecord(value) && typeof value.get === 'function' && typeof value.set === 'function',
  },
};

export const ASYNC_RULES: Rules<AsyncOptions> = {
  ...RULES,
  concurrency: integerFrom(1),
  signal: { expected: "an AbortController's signal", accepts: (value) => value instanceof AbortSignal },
  onProgress: A_FUNCTION,
};

/** A function's name and source do not tell it from another closure of the same factory, so it cannot key a cache. */
export function requireNamedProvider({ cache, polarity }: AsyncOptions): void {
  if (cache === undefined || polarity === undefined || (typeof polarity !== 'function' && polarity.name.trim())) return;
  throw new ContradictionError(
    'invalid-option',
    "Option cache keeps scores under the provider's name, and option polarity has none. Pass " +
      "{ name: 'my-model-v1', score: (mentions) => mentions.map(yourFunction) }, with a name for each model and setting.",
  );
}
