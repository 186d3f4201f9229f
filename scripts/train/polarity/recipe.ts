import type { Language } from '../../../src/languages/language.js';
import type { Data } from '../../support/data.js';
import type { Document } from './texts.js';

/** One data set, and how it is learned from. */
export interface Corpus {
  readonly name: string;
  /**
   * `reviews`: texts have stars, or nothing. `verdicts`: whole sentences have labels. `spans`: mentions have labels.
   * `opinions`: only the mentions with an opinion do. `marked`: so does every opinion's wording.
   * `neutral`: no mention has one. `invented`: from templates.
   */
  readonly kind: 'reviews' | 'verdicts' | 'spans' | 'opinions' | 'marked' | 'neutral' | 'invented';
  /** How often it is drawn from, relative to the others, early and late in training. */
  readonly shares: readonly [early: number, late: number];
  /** How often the final model draws from it with its teachers' labels. */
  readonly lessonShare: number;
  readonly documents: readonly Document[];
}

/** How a language's list of opinion words is made. */
export interface LexiconRecipe {
  /** Sentences that say a word, `_`, of the noun marked `*`, by the word's part of speech. */
  readonly probes: Readonly<Record<'adjective' | 'verb' | 'noun', readonly string[]>>;
  /** Words that the lexicons list but that reviews mostly use with no opinion, separated by spaces. */
  readonly notOpinions: string;
  /** Opinion words that the lexicons lack, by strength. */
  readonly moreOpinions: Readonly<Record<string, string>>;
}

/** All that is particular to training one language. */
export interface Recipe {
  readonly language: Language;
  readonly corpora: (data: Data) => Corpus[];
  /** Word lists with polarities in [-1, 1]. */
  readonly lexicons: (data: Data) => Map<string, number>[];
  readonly stem: (word: string) => string;
  readonly aliases: Readonly<Record<string, string>>;
  /** The words that tie a sentence to the one before when they begin it, separated by spaces. */
  readonly pronouns: string;
  /** What can stand between two clauses that agree, and between two that do not. */
  readonly links: { readonly agreeing: readonly string[]; readonly opposing: readonly string[] };
  /** How often sentences joined by those links are drawn, early and late. */
  readonly stitchedShares: Corpus['shares'];
  readonly vocabularySize: number;
  /** Its share of the words that training reads, relative to the other languages. */
  readonly share: number;
  /** A scale and an offset for the logit of the sign, and then for that of an opinion, chosen on the tuning sets. */
  readonly calibration: readonly number[];
  readonly lexicon?: LexiconRecipe;
  /** With no tagger: whether a noun is likely after this word, with these token flags. */
  readonly suggestsNoun?: (previous: string, flags: number) => boolean;
}

export function corpus(
  name: string,
  kind: Corpus['kind'],
  [early, late, lessonShare]: readonly [early: number, late: number, lesson: number],
  documents: readonly Document[],
): Corpus {
  return { name, kind, shares: [early, late], lessonShare, documents };
}
