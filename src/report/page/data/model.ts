import type { Side } from '../../../core/polarity.js';
import type { Counts, Opinion, Period } from '../../../dispersion/types.js';
import type { Attributed } from '../../../explain/attributes.js';
import type { Excerpt } from '../../excerpt.js';
import type { PackedReport, Reported, Tables } from './format.js';

/** A resource, as the page calls it. */
export type Item = Tables['items'][number] & { readonly pairs: Pair[] };

export type Aspect = Tables['aspects'][number] & { readonly pairs: Pair[] };

/** All that the reviewers of one item say of one aspect. */
export interface Pair {
  readonly item: Item;
  readonly aspect: Aspect;
  /** Whether the page has every one of its rows, and not only the report's quotes. */
  readonly isTraced: boolean;
  readonly firstRow: number;
  readonly endRow: number;
  /** Its contradictions, strongest first, and then its agreements. Without periods there is at most one. */
  readonly listed: Finding[];
  /** Its opinions over all time. */
  overall: Finding;
}

/** A pair's opinions over all time or in one period, with what the report says of them, if anything. */
export interface Finding extends Reported {
  readonly pair: Pair;
  readonly period?: Period;
  readonly counts: Counts;
  /** Its place in the report, if it is there. */
  readonly rank?: number;
}

/** What one review says of one aspect. */
export interface Row extends Opinion, Attributed {
  readonly index: number;
  readonly pair: Pair;
  readonly id: string;
  readonly side: Side;
  /** The rating as given. */
  readonly stars: number | null;
  readonly reason: string | undefined;
  readonly period: Period | undefined;
  readonly hasSentence: boolean;
}

/** A report as the page's views read it. */
export interface Dataset extends Pick<PackedReport, 'language' | 'ratingScale' | 'totals' | 'skipped' | 'isCut'> {
  /** Most contested first. */
  readonly items: Item[];
  /** Most discussed first. */
  readonly aspects: Aspect[];
  readonly pairs: Pair[];
  /** The contradictions, strongest first, and then the other agreements. */
  readonly findings: Finding[];
  /** Those that show their side best come first, and those without a sentence last. */
  readonly rowsOf: (finding: Finding) => Row[];
  readonly sentenceOf: (row: Row) => Excerpt;
  /** The rows whose sentence has a word that passes the first test, and then passes the second as a whole. */
  readonly rowsSaying: (hasWord: (word: string) => boolean, accepts: (sentence: string) => boolean) => Row[];
}
