import { withRoom } from '../core/arrays.js';
import { PairIndex } from '../core/pair-index.js';
import type { Passage } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { pairKey } from './census.js';
import { keyOf } from './keys.js';
import { type Knowledge, NO_FACTS, type TermFacts } from './knowledge.js';
import { type Noun, Nouns } from './nouns.js';
import { COLUMNS, type Form, type Tally } from './tally.js';

/** Beside a tally's columns, a row holds what the current review has said, and its term's kind. */
export const SAID = COLUMNS;
export const KIND = COLUMNS + 1;
/** Bits of `KIND`. A filler is no aspect on its own. */
export const TRANSPARENT = 1;
export const FILLER = 2;
export const KNOWN_NOUN = 4;
export const VAGUE = 8;
export const EMPTY = 16;
/** A near-synonym with no other sense, which shows what its doubtful fellows mean in the same resource. */
export const PLAIN_SYNONYM = 32;
const ROW_SIZE = COLUMNS + 2;
const LINK_KINDS = 8;

interface Term {
  readonly key: string;
  readonly forms: Form[];
  readonly row: number;
}

function kindOf({ isTransparent, isEmpty, isFiller, isVague, isNonAspect, prior, synonyms }: TermFacts): number {
  const emptiness = isFiller || isNonAspect ? FILLER : isVague ? VAGUE : isEmpty ? EMPTY : 0;
  const plainness = synonyms?.some(({ isDoubtful }) => !isDoubtful) ? PLAIN_SYNONYM : 0;
  return emptiness | plainness | (isTransparent ? TRANSPARENT : 0) | (prior === undefined ? 0 : KNOWN_NOUN);
}

/** Gives each term of a survey a row of counts. Strings are touched only the first time that a noun is met. */
export class TermTable {
  counts = new Int32Array(128 * ROW_SIZE);
  /** Row 0 stays empty, so that 0 can mean none. */
  private nextRow = ROW_SIZE;
  /** For each row, its term, or the number of its pair. */
  private readonly owners: (Term | number)[] = [0];
  private readonly terms = new Map<string, Term>();
  /** For each word, its row and its uses. */
  private byWord = new Int32Array(1024);
  private readonly nounWords: number[] = [];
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
  }

  /** Counts one use of a noun, and returns its row. */
  useNoun(word: number): number {
    if (2 * word >= this.byWord.length || this.byWord[2 * word] === 0) this.addNoun(word);
    this.byWord[2 * word + 1]++;
    return this.byWord[2 * word];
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
      const key = keyOf(language, spelling);
      const row = this.addForm({ key, facts: this.knowledge.facts.get(key) ?? NO_FACTS }, form);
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
    this.nounForms.forEach((form, noun) => (form.uses = this.byWord[2 * this.nounWords[noun] + 1]));
    const rows = this.pairRows;
    return {
      counts: this.counts.slice(0, this.nextRow),
      terms: [...this.terms.values()],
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

  private addNoun(word: number): void {
    const form = { spelling: this.reader.vocabulary.spelling(word), uses: 0 };
    this.nounWords.push(word);
    this.nounForms.push(form);
    this.byWord = withRoom(this.byWord, 2 * word + 2);
    this.byWord[2 * word] = this.addForm(this.nouns.of(word), form);
  }

  private addForm({ key, facts }: Noun, form: Form): number {
    const known = this.terms.get(key);
    if (known) {
      known.forms.push(form);
      return known.row;
    }
    const term = { key, forms: [form], row: this.nextRow };
    this.terms.set(key, term);
    this.addRow(term);
    this.counts[term.row + KIND] = kindOf(facts);
    return term.row;
  }

  private addRow(owner: Term | number): number {
    this.owners.push(owner);
    this.nextRow += ROW_SIZE;
    if (this.nextRow > this.counts.length) this.counts = withRoom(this.counts, this.nextRow);
    return this.nextRow - ROW_SIZE;
  }
}
