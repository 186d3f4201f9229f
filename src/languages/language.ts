import type { Grammar } from './grammar.js';
import type { OpinionWeights, PolarityWeights } from './model-weights.js';
import type { ReasonWords } from './reasons.js';

/** How a language's text is cut into words. */
export interface Spelling {
  /** A global pattern that matches, with no width, wherever a lower-case run of letters, apostrophes and hyphens holds several words. */
  readonly wordBreaks: RegExp;
  /** A quick test that every run with such a break passes, for when `wordBreaks` is slow. */
  readonly mayBreak?: RegExp;
  /** Normal spellings of the pieces that `wordBreaks` leaves, such as `n't` for the end of "dont". */
  readonly pieces: ReadonlyMap<string, string>;
  /** Whether common nouns have a capital, which is then no sign of a name. */
  readonly capitalizesNouns?: boolean;
  /** Words whose full stop does not end a sentence. */
  readonly abbreviations: readonly string[];
}

/** A trained tagger and lemmatiser, as stored. */
export interface TaggerWeights {
  /** For each class (a mask of possible tags, and above it the likeliest), the words that have it, separated by spaces. */
  readonly words: Readonly<Record<string, string>>;
  /** Hashed feature weights, one byte each, in base64. */
  readonly weights: string;
  /** `form lemma` pairs for nouns that `singular` gets wrong, separated by spaces. */
  readonly nounLemmas: string;
  /** `form lemma` pairs for other words, separated by spaces. */
  readonly otherLemmas: string;
  /** Words that reviewers also type without their accents, separated by spaces. */
  readonly accented: string;
}

/**
 * All that is particular to one language. Those that the package exports also carry trained models.
 * With another language, name the aspects and pass a provider.
 */
export interface Language {
  /** Its ISO 639-1 code. */
  readonly code: string;
  /** Its name in English. */
  readonly name: string;
  /** @internal */
  readonly spelling?: Spelling;
  /** Folds a lower-case noun and its plural to one form. A stemmer will do. */
  readonly singular?: (noun: string) => string;
  /** @internal */
  readonly tagger?: TaggerWeights;
  /** The words that negate and that end a clause. */
  readonly grammar?: Grammar;
  /** @internal Its opinion words: for each polarity in [-1, 1], the words that have it, separated by spaces. */
  readonly lexicon?: Readonly<Record<string, string>>;
  /** @internal */
  readonly reasonWords?: ReasonWords;
  /** @internal */
  readonly polarity?: PolarityWeights;
  /** @internal */
  readonly opinions?: OpinionWeights;
}
