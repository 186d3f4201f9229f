import type { Token } from '../text/analyzer.js';

/** One place where a review names an aspect. It never includes the review's rating or attributes. */
export interface Mention {
  /** The aspect's name, which may be a synonym of the words in the text. */
  readonly aspect: string;
  /** The field of the review that holds the mention: its text, title, pros or cons. */
  readonly text: string;
  /** UTF-16 offset of the aspect's words in `text`. */
  readonly start: number;
  /** UTF-16 offset just past the aspect's words. */
  readonly end: number;
  /** The sentence that holds the mention. */
  readonly sentence: string;
  /** The mention with five words on each side, as in Badache et al. 2018. */
  readonly window: string;
  /** The tokens of `sentence`, with offsets into `text`. */
  readonly tokens: readonly Token[];
}

/** From -1 (negative) to 1 (positive), or `null` for no evidence. Under 0.2 in size counts as neutral. */
export type Polarity = number | null;

/** What a provider is given beside its mentions. */
export interface ScoreOptions {
  /** The `signal` option of an asynchronous call. Pass it on, so that an abort also ends the requests under way. */
  readonly signal?: AbortSignal;
}

/** A sentiment model that scores mentions in batches. */
export interface BatchProvider<Scores = readonly Polarity[]> {
  /** Names the model in errors and in cache keys. */
  readonly name: string;
  /** One value for each mention, in the same order. */
  score(mentions: readonly Mention[], options?: ScoreOptions): Scores;
  /**
   * All that the score depends on, such as `mention.sentence`. Mentions with equal keys are scored once.
   * By default that is the aspect, the text and the offsets.
   */
  key?(mention: Mention): string;
}

/** A sentiment model that answers at once. */
export type PolarityProvider = BatchProvider | ((mention: Mention) => Polarity);

/** A sentiment model that may answer later, for `contradictionIntensityAsync`. */
export type AsyncPolarityProvider =
  | BatchProvider<readonly Polarity[] | PromiseLike<readonly Polarity[]>>
  | ((mention: Mention, options: ScoreOptions) => Polarity | PromiseLike<Polarity>);

/** Keeps a provider's scores from one run to the next. A `Map` will do. Keys begin with the provider's name. */
export interface ScoreCache {
  /** What was stored, or `undefined` or `null` if nothing was. */
  get(key: string): number | 'none' | null | undefined;
  /** Stores a score. No evidence is `'none'`, since many stores give `null` for a key that they lack. */
  set(key: string, score: number | 'none'): unknown;
}

/** A {@link ScoreCache} whose methods may return promises, for the asynchronous calls. */
export interface AsyncScoreCache extends Pick<ScoreCache, 'set'> {
  /** What was stored, or `undefined` or `null` if nothing was. */
  get(key: string): ReturnType<ScoreCache['get']> | PromiseLike<ReturnType<ScoreCache['get']>>;
}
