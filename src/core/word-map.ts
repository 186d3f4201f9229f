import { hashString, secondHash } from './hash.js';
import { ENTRY_SIZE, entryIn, KeyTable, TRAITS, VALUE } from './key-table.js';

const FIRST_ROOM = 256;
/** Stored lists take about this many characters a word. */
const CHARACTERS_PER_WORD = 8;

/**
 * A map from words to integers that knows a word by two hashes and keeps no string. A look-up
 * waits for memory once, where a `Map`'s does several times.
 */
export class WordMap {
  private readonly table: KeyTable;

  /** Makes room for the words of stored tables, whose values are lists. */
  constructor(...tables: (Readonly<Record<string, string>> | undefined)[]) {
    let length = 0;
    for (const table of tables) for (const list of Object.values(table ?? {})) length += list.length;
    this.table = new KeyTable(Math.max(FIRST_ROOM, 2 ** (32 - Math.clz32((2 * length) / CHARACTERS_PER_WORD))));
  }

  get size(): number {
    return this.table.size;
  }

  get(word: string): number | undefined {
    return this.getByHashes(hashString(word), secondHash(word));
  }

  getByHashes(first: number, second: number): number | undefined {
    const { entries } = this.table;
    const entry = entryIn(entries, first, second);
    return entries[entry + TRAITS] === 0 ? undefined : entries[entry + VALUE];
  }

  has(word: string): boolean {
    return this.get(word) !== undefined;
  }

  /** Passes the first hash of each word. */
  forEachHash(visit: (hash: number) => void): void {
    const { entries } = this.table;
    for (let entry = 0; entry < entries.length; entry += ENTRY_SIZE)
      if (entries[entry + TRAITS] !== 0) visit(entries[entry]);
  }

  /** Sets these bits of a word's value, which starts as 0. */
  mark(word: string, bits: number): void {
    this.markByHashes(hashString(word), secondHash(word), bits);
  }

  markByHashes(first: number, second: number, bits: number): void {
    this.table.merge(first, second, bits, 1);
  }

  /** Marks each word of a list that has spaces between them. With a `step`, each gets that much more than the last. */
  markAll(list: string, bits: number, step = 0): void {
    for (let start = 0; start < list.length; bits += step) {
      const space = list.indexOf(' ', start);
      const end = space < 0 ? list.length : space;
      this.table.merge(hashString(list, start, end), secondHash(list, start, end), bits, 1);
      start = end + 1;
    }
  }
}
