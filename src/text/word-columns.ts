import { withRoom } from '../core/arrays.js';
import type { Vocabulary } from './vocabulary.js';

/** Room for a call's own words, beyond which the arrays grow. */
const FIRST_SPARE_WORDS = 1024;
const TOP_BIT = 1 << 31;

/** Works out the integers that are kept for a word. One object serves a language, and stands for its results. */
export interface RowMaker {
  readonly width: number;
  /** May depend on the language and the spelling alone. */
  fill(spelling: string, rows: Int32Array, at: number): void;
}

/**
 * Keeps a row of integers for each word, so that hot loops index an array instead of looking at strings.
 * A familiar word's row is worked out once in a process, which spares small calls most of their work.
 */
export class WordRows {
  /** The rows of the language's familiar words, of which the first `filled` are worked out. */
  private readonly familiar: { readonly rows: Int32Array; filled: number };
  private rows: Int32Array;
  private familiarDone = 0;
  private ownDone: number;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly maker: RowMaker,
  ) {
    const { familiar, firstOwn } = vocabulary;
    this.familiar = familiar.memoFor(maker, () => ({ rows: new Int32Array(firstOwn * maker.width), filled: 0 }));
    this.rows = new Int32Array((firstOwn + FIRST_SPARE_WORDS) * maker.width);
    this.ownDone = firstOwn;
  }

  /** The rows of all words so far, indexed by word id times the width. */
  all(): Int32Array {
    const { vocabulary } = this;
    if (this.familiarDone < vocabulary.familiar.spellings.length) this.addFamiliar();
    if (this.ownDone < vocabulary.size) this.addOwn();
    return this.rows;
  }

  private addFamiliar(): void {
    const { familiar, maker } = this;
    const { spellings } = this.vocabulary.familiar;
    const { width } = maker;
    for (; familiar.filled < spellings.length; familiar.filled++) {
      maker.fill(spellings[familiar.filled], familiar.rows, familiar.filled * width);
    }
    this.rows.set(
      familiar.rows.subarray(this.familiarDone * width, familiar.filled * width),
      this.familiarDone * width,
    );
    this.familiarDone = familiar.filled;
  }

  private addOwn(): void {
    const { vocabulary, maker } = this;
    const rows = (this.rows = withRoom(this.rows, vocabulary.size * maker.width));
    for (; this.ownDone < vocabulary.size; this.ownDone++) {
      maker.fill(vocabulary.spelling(this.ownDone), rows, this.ownDone * maker.width);
    }
  }
}

/** Makes rows of one integer. */
export function columnOf(compute: (spelling: string) => number): RowMaker {
  return { width: 1, fill: (spelling, rows, at) => void (rows[at] = compute(spelling)) };
}

/** An integer for each word that holds in this call alone, worked out when the word is first asked about. */
export class CallColumn {
  /** Each value with its top bit flipped, so that 0 can mean one that is not there yet. */
  private marked: Int32Array;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly compute: (word: number) => number,
  ) {
    this.marked = new Int32Array(vocabulary.size + FIRST_SPARE_WORDS);
  }

  at(word: number): number {
    return ((word < this.marked.length && this.marked[word]) || this.fill(word)) ^ TOP_BIT;
  }

  private fill(word: number): number {
    const { vocabulary } = this;
    this.marked = withRoom(this.marked, vocabulary.size);
    return (this.marked[word] = this.compute(word) ^ TOP_BIT);
  }
}

/**
 * `compute` by word id, worked out once for each word, and once in a process for the language's familiar words.
 * `key` stands for the function: `compute` may depend on it, the language and the spelling alone.
 */
export class WordCache<Value> {
  private readonly familiarValues: (Value | undefined)[];
  private readonly ownValues: (Value | undefined)[] = [];

  constructor(
    private readonly vocabulary: Vocabulary,
    key: object,
    private readonly compute: (spelling: string) => Value,
  ) {
    this.familiarValues = vocabulary.familiar.memoFor(key, () => []);
  }

  of(word: number): Value {
    const { firstOwn } = this.vocabulary;
    const values = word < firstOwn ? this.familiarValues : this.ownValues;
    const index = word < firstOwn ? word : word - firstOwn;
    while (values.length <= index) values.push(undefined);
    return (values[index] ??= this.compute(this.vocabulary.spelling(word)));
  }
}
