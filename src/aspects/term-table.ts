import { withRoom } from '../core/arrays.js';
import { PairIndex } from '../core/pair-index.js';
import type { Passage } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { CallColumn } from '../text/word-columns.js';
import { pairKey } from './census.js';
import { keyOf } from './keys.js';
import type { Knowledge } from './knowledge.js';
import { type Noun, Nouns, nounWith } from './nouns.js';
import { COLUMNS, type Form, type Tally } from './tally.js';

/** Beside a tally's columns, a row holds what the current review has said, and its term's kind. */
export const SAID = COLUMNS;
export const KIND = COLUMNS + 1;
const ROW_SIZE = COLUMNS + 2;
const LINK_KINDS = 8;

interface Term {
  readonly key: string;
  readonly forms: Form[];
  readonly row: number;
}

/** Gives each term of a survey a row of counts. Strings are touched only the first time that a noun is met. */
export class TermTable {
  counts = new Int32Array(128 * ROW_SIZE);
  /** Row 0 stays empty, so that 0 can mean none. */
  private nextRow = ROW_SIZE;
  /** For each row, its term, or the number of its pair. */
  private readonly owners: (Term | number)[] = [0];
  private readonly terms: Term[] = [];
  /** Numbers the terms by the hashes of their keys. */
  private readonly keys = new PairIndex();
  /** For each word, where its row and its uses are in `usage`. */
  private readonly places: CallColumn;
  private readonly usage: number[] = [];
  private readonly nounForms: Form[] = [];
  private readonly phrases = new Map<string, { form: Form; row: number }>();
  private readonly nouns: Nouns;
  private readonly pairs = new PairIndex();
  private readonly pairRows: number[] = [];

  constructor(
    private readonly reader: Reader,
    private readonly knowledge: Knowledge,
  ) {
    this.nouns = new Nouns(reader);
    this.places = new CallColumn(reader.vocabulary, (word) => this.addNoun(word));
  }

  /** Counts one use of a noun, and returns its row. */
  useNoun(word: number): number {
    const place = this.places.at(word);
    this.usage[place + 1]++;
    return this.usage[place];
  }

  /** Counts one use of a listed compound, and returns its row. */
  usePhrase({ tokens: { words } }: Passage, from: number, to: number): number {
    const { language, vocabulary } = this.reader;
    let spelling = vocabulary.spelling(words[from]);
    for (let token = from + 1; token < to; token++) {
      const word = vocabulary.spelling(words[token]);
      if (word !== '-' && word !== '/') spelling += spelling.endsWith("'") ? word : ` ${word}`;
    }
    let phrase = this.phrases.get(spelling);
    if (!phrase) {
      const form = { spelling, uses: 0 };
      const row = this.addForm(nounWith(keyOf(language, spelling), language), form);
      this.phrases.set(spelling, (phrase = { form, row }));
    }
    phrase.form.uses++;
    return phrase.row;
  }

  /** The row of a noun with a modifier. `link` counts from 1 in the language's links, and is 0 for none. */
  rowOfPair(headRow: number, link: number, modifier: number): number {
    const pair = this.pairs.numberOf(headRow, modifier * LINK_KINDS + link);
    if (pair === this.pairRows.length) this.pairRows.push(this.addRow(pair));
    return this.pairRows[pair];
  }

  keyOf(row: number): string {
    const owner = this.owners[row / ROW_SIZE];
    if (typeof owner !== 'number') return owner.key;
    return pairKey(this.reader.language, this.keyOf(this.pairs.firsts[owner]), this.modifierOf(owner));
  }

  contents(): Pick<Tally, 'counts' | 'terms' | 'pairs'> {
    this.nounForms.forEach((form, noun) => (form.uses = this.usage[2 * noun + 1]));
    const rows = this.pairRows;
    return {
      counts: this.counts.slice(0, this.nextRow),
      terms: this.terms,
      pairs: {
        heads: rows.map((_, pair) => this.keyOf(this.pairs.firsts[pair])),
        modifiers: rows.map((_, pair) => this.modifierOf(pair)),
        rows,
      },
    };
  }

  private modifierOf(pair: number): string {
    const packed = this.pairs.seconds[pair];
    const spelling = this.reader.vocabulary.spelling(Math.floor(packed / LINK_KINDS));
    if (packed % LINK_KINDS === 0) return spelling;
    const link = this.knowledge.links[(packed % LINK_KINDS) - 1];
    return link.endsWith("'") ? link + spelling : `${link} ${spelling}`;
  }

  private addNoun(word: number): number {
    const form = { spelling: this.reader.vocabulary.spelling(word), uses: 0 };
    this.nounForms.push(form);
    return this.usage.push(this.addForm(this.nouns.of(word), form), 0) - 2;
  }

  private addForm({ key, first, second, kind }: Noun, form: Form): number {
    const { terms } = this;
    const number = this.keys.numberOf(first, second);
    if (number < terms.length) {
      terms[number].forms.push(form);
      return terms[number].row;
    }
    const term = { key, forms: [form], row: this.nextRow };
    terms.push(term);
    this.addRow(term);
    this.counts[term.row + KIND] = kind;
    return term.row;
  }

  private addRow(owner: Term | number): number {
    this.owners.push(owner);
    this.nextRow += ROW_SIZE;
    if (this.nextRow > this.counts.length) this.counts = withRoom(this.counts, this.nextRow);
    return this.nextRow - ROW_SIZE;
  }
}
