import type { TokenColumns } from '../text/passage.js';
import { BANDS } from './levels.js';
import type { Tree } from './parser/parser.js';

/** A parsed sentence. Its word at position 1 is the token `from`. */
export interface Sentence {
  readonly tokens: TokenColumns;
  readonly from: number;
  readonly length: number;
  readonly tree: Tree;
}

/** A link to a polar word, with the polar word left out. */
export interface PatternDefinition {
  /** The link as users see it. */
  readonly name: string;
  /** The other word, or the words of a phrase. */
  readonly words: readonly string[];
  readonly relation: string;
  /** Whether it follows the polar word, for a method that tells the two sides apart. */
  readonly isAfter?: boolean;
}

/** A pattern with the counts of its uses. */
export interface Pattern extends PatternDefinition {
  /** Ids follow the order of the reviews, so no result may depend on them. */
  readonly id: number;
  /** The spellings that it stands for. */
  readonly forms: Set<string>;
  /** Its rows of the paper's two tables: the bands with positive words, and then with negative words. */
  readonly cells: number[];
  /** How often it occurs, how often after its polar word, and how often not next to it. */
  count: number;
  afterCount: number;
  apartCount: number;
  /** For an auxiliary, how often the same word is a polar word's copula instead. */
  copulaCount: number;
  levelSum: number;
}

/** One use of a pattern. */
export interface Link {
  readonly pattern: Pattern;
  /** Whether it follows the polar word, and whether other words stand between the two. */
  readonly isAfter: boolean;
  readonly isApart: boolean;
}

/** Gives the links of the polar word at position `polar`. */
export type LinkFinder = (sentence: Sentence, polar: number) => Link[];

/** The patterns of one call. */
export class PatternTable {
  /** By id. */
  readonly all: Pattern[] = [];
  private readonly byName = new Map<string, Pattern>();

  /** The pattern with this definition, which the spelling `form` then stands for too. */
  intern({ name, words, relation, isAfter }: PatternDefinition, form: string): Pattern {
    const key = isAfter ? `${name}>` : name;
    let pattern = this.byName.get(key);
    if (pattern === undefined) {
      const counts = { count: 0, afterCount: 0, apartCount: 0, copulaCount: 0, levelSum: 0 };
      const cells = new Array<number>(2 * BANDS).fill(0);
      pattern = { id: this.all.length, name, words, relation, isAfter, forms: new Set(), cells, ...counts };
      this.all.push(pattern);
      this.byName.set(key, pattern);
    }
    pattern.forms.add(form);
    return pattern;
  }
}

/** The link to a pattern whose nearest word stands `offset` words after the polar word, or before it if negative. */
export function linkTo(pattern: Pattern, offset: number): Link {
  return { pattern, isAfter: offset > 0, isApart: Math.abs(offset) > 1 };
}

/** The share of a pattern's uses in which it is not next to its polar word. */
export function apartShareOf({ apartCount, count }: Pattern): number {
  return apartCount / count;
}
