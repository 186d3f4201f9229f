import { withRoom } from '../core/arrays.js';
import { PairIndex } from '../core/pair-index.js';
import type { Passage } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { CallColumn } from '../text/word-columns.js';
import { pairKey } from './census.js';
import { keyOf } from './keys.js';
import type { Knowledge } from './knowledge.js';
import { type Noun, Nouns, nounWith } from './nouns.js';
import { COLUMNS, type Forms, type Tally, type Terms } from './tally.js';

/** Beside a tally's columns, a row holds what the current review has said, and its term's kind. */
export const SAID = COLUMNS;
export const KIND = COLUMNS + 1;
const ROW_SIZE = COLUMNS + 2;
const LINK_KINDS = 8;

const NO_FORM = -1;

/** Gives each term of a survey a row of counts. Strings are touched only the first time that a noun is met. */
export class TermTable {
  counts = new Int32Array(128 * ROW_SIZE);
  /** Row 0 stays empty, so that 0 can mean none. */
  private nextRow = ROW_SIZE;
  /** For each row, the number of its term, or the complement of the number of its pair. */
  private readonly owners: number[] = [0];
  private readonly terms: Terms = { keys: [], rows: [], latestForms: [] };
  private readonly forms: Forms = { spellings: [], uses: [], earlier: [] };
  private readonly formRows: number[] = [];
  /** Numbers the terms by the hashes of their keys. */
  private readonly keys = new PairIndex();
  /** The number of each word's form, and of each listed compound's. */
  private readonly nounForms: CallColumn;
  private readonly phraseForms = new Map<string, number>();
  private readonly nouns: Nouns;
  private readonly pairs = new PairIndex();
  private readonly pairRows: number[] = [];

  constructor(
    private readonly reader: Reader,
    private readonly knowledge: Knowledge,
  ) {
    this.nouns = new Nouns(reader);
    const { vocabulary } = reader;
    this.nounForms = new CallColumn(vocabulary, (word) => this.addForm(this.nouns.of(word), vocabulary.spelling(word)));
  }

  /** Counts one use of a noun, and returns its row. */
  useNoun(word: number): number {
    return this.use(this.nounForms.at(word));
  }

  /** Counts one use of a listed compound, and returns its row. */
  usePhrase({ tokens: { words } }: Passage, from: number, to: number): number {
    const { language, vocabulary } = this.reader;
    let spelling = vocabulary.spelling(words[from]);
    for (let token = from + 1; token < to; token++) {
      const word = vocabulary.spelling(words[token]);
      if (word !== '-' && word !== '/') spelling += spelling.endsWith("'") ? word : ` ${word}`;
    }
    let form = this.phraseForms.get(spelling);
    if (form === undefined) {
      form = this.addForm(nounWith(keyOf(language, spelling), language), spelling);
      this.phraseForms.set(spelling, form);
    }
    return this.use(form);
  }

  /** The row of a noun with a modifier. `link` counts from 1 in the language's links, and is 0 for none. */
  rowOfPair(headRow: number, link: number, modifier: number): number {
    const pair = this.pairs.numberOf(headRow, modifier * LINK_KINDS + link);
    if (pair === this.pairRows.length) this.pairRows.push(this.addRow(~pair));
    return this.pairRows[pair];
  }

  keyOf(row: number): string {
    const owner = this.owners[row / ROW_SIZE];
    if (owner >= 0) return this.terms.keys[owner];
    return pairKey(this.reader.language, this.keyOf(this.pairs.firsts[~owner]), this.modifierOf(~owner));
  }

  contents(): Pick<Tally, 'counts' | 'terms' | 'forms' | 'pairs'> {
    const { terms, forms, pairRows: rows } = this;
    const heads = new Int32Array(rows.length);
    const modifiers: string[] = [];
    for (let pair = 0; pair < rows.length; pair++) {
      heads[pair] = this.owners[this.pairs.firsts[pair] / ROW_SIZE];
      modifiers.push(this.modifierOf(pair));
    }
    return { counts: this.counts, terms, forms, pairs: { heads, modifiers, rows } };
  }

  private use(form: number): number {
    this.forms.uses[form]++;
    return this.formRows[form];
  }

  private modifierOf(pair: number): string {
    const packed = this.pairs.seconds[pair];
    const spelling = this.reader.vocabulary.spelling(Math.floor(packed / LINK_KINDS));
    if (packed % LINK_KINDS === 0) return spelling;
    const link = this.knowledge.links[(packed % LINK_KINDS) - 1];
    return link.endsWith("'") ? link + spelling : `${link} ${spelling}`;
  }

  private addForm({ key, first, second, kind }: Noun, spelling: string): number {
    const { terms, forms } = this;
    const term = this.keys.numberOf(first, second);
    if (term === terms.keys.length) {
      const row = this.addRow(term);
      this.counts[row + KIND] = kind;
      terms.keys.push(key);
      terms.rows.push(row);
      terms.latestForms.push(NO_FORM);
    }
    forms.spellings.push(spelling);
    forms.uses.push(0);
    this.formRows.push(terms.rows[term]);
    return (terms.latestForms[term] = forms.earlier.push(terms.latestForms[term]) - 1);
  }

  private addRow(owner: number): number {
    this.owners.push(owner);
    this.nextRow += ROW_SIZE;
    if (this.nextRow > this.counts.length) this.counts = withRoom(this.counts, this.nextRow);
    return this.nextRow - ROW_SIZE;
  }
}
