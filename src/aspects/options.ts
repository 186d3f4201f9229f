import { A_BOOLEAN, integerFrom, isRecord, isWords, type Rules, WORDS } from '../core/options.js';
import { A_LEXICON, type Lexicon } from '../text/lexicon.js';

/** An aspect with the words that stand for it. */
export interface AspectDefinition {
  /** What results call it. It is also a term. */
  readonly name: string;
  /** Words or phrases that count as this aspect. */
  readonly terms?: readonly string[];
  /** Whether its terms count only where they are common nouns, as in the paper's method. Default `false`. */
  readonly nounsOnly?: boolean;
  /** `false` keeps it from taking opinions by their meaning, so that only those that hold a term count. Default `true`. */
  readonly implied?: boolean;
}

/** Something that reviewers hold opinions on. */
export interface Aspect extends AspectDefinition {
  /** What results call it. */
  name: string;
  /** The words and phrases that count as this aspect, commonest first. */
  terms: string[];
}

/** Aspects as a list of names or definitions, or as a record of name to terms. */
export type GivenAspects = readonly (string | AspectDefinition)[] | Readonly<Record<string, readonly string[]>>;

/** Which aspects are looked for. */
export interface AspectOptions {
  /** The aspects to measure, in place of discovery. The result of `extractAspects` can be passed as it is. */
  readonly aspects?: GivenAspects;
  /** Whether opinions count by their meaning, as "too expensive" does for price. `false` counts exact terms alone. Default `true`. */
  readonly implied?: boolean;
  /** Words and phrases that never count. An aspect's name removes the aspect with all its terms. */
  readonly exclude?: readonly string[];
  /** Whether discovery makes one aspect of near-synonyms, such as "lecturer" and "professor". Default `true`. */
  readonly mergeSynonyms?: boolean;
  /** Opinion words. Discovery then follows the paper, and keeps the nouns that most often stand near one. */
  readonly lexicon?: Lexicon;
  /** The most aspects that discovery returns in all. Default: 30 for the corpus, and those that matter to single resources. */
  readonly maxAspects?: number;
}

function isDefinition(value: unknown): boolean {
  return isRecord(value) ? isWords([value.name]) && isWords(value.terms ?? []) : isWords([value]);
}

function isGivenAspects(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isDefinition);
  // A Map or a Set has no entries of its own, and would pass for no aspects at all.
  if (!isRecord(value) || Symbol.iterator in value) return false;
  return Object.entries(value).every(([name, terms]) => isWords([name]) && isWords(terms));
}

export const ASPECT_RULES: Rules<AspectOptions> = {
  aspects: {
    expected: "a list such as ['battery', 'screen'], or an object from names to terms, such as { price: ['cost'] }",
    accepts: isGivenAspects,
  },
  implied: A_BOOLEAN,
  exclude: WORDS,
  mergeSynonyms: A_BOOLEAN,
  lexicon: A_LEXICON,
  maxAspects: integerFrom(1),
};

/** `'paper'` keeps the most frequent single nouns near an opinion word (Badache et al. 2018), and does no more. */
export type DiscoveryMethod = 'default' | 'paper';
