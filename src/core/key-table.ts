/** An entry holds the two halves of a key, then a value and its traits, which are never 0. */
export const VALUE = 2;
export const TRAITS = 3;
export const ENTRY_SIZE = 4;

/** Where the entry with this key begins in an open-addressed table, or else the empty entry where it belongs. */
export function entryIn(entries: Int32Array, first: number, second: number): number {
  const mask = entries.length - ENTRY_SIZE;
  let entry = (Math.imul(Math.imul(second, 0x85ebca6b) ^ first ^ (first >>> 15), 0x9e3779b1) >>> 6) & mask;
  while ((entries[entry] !== first || entries[entry + 1] !== second) && entries[entry + TRAITS] !== 0) {
    entry = (entry + ENTRY_SIZE) & mask;
  }
  return entry;
}

/** A table of things that are known by a key of 64 bits. */
export class KeyTable {
  entries: Int32Array;
  size = 0;

  /** `room` is a power of two. The table grows when half of it is used. */
  constructor(room: number) {
    this.entries = new Int32Array(room * ENTRY_SIZE);
  }

  /** Sets bits of a key's value and traits, which start as 0, and returns where its entry begins. */
  merge(first: number, second: number, value: number, traits: number): number {
    if (this.size * 2 * ENTRY_SIZE >= this.entries.length) this.grow();
    const { entries } = this;
    const entry = entryIn(entries, first, second);
    this.size += entries[entry + TRAITS] === 0 ? 1 : 0;
    entries[entry] = first;
    entries[entry + 1] = second;
    entries[entry + VALUE] |= value;
    entries[entry + TRAITS] |= traits;
    return entry;
  }

  private grow(): void {
    const old = this.entries;
    this.entries = new Int32Array(2 * old.length);
    this.size = 0;
    for (let entry = 0; entry < old.length; entry += ENTRY_SIZE) {
      if (old[entry + TRAITS] !== 0) this.merge(old[entry], old[entry + 1], old[entry + VALUE], old[entry + TRAITS]);
    }
  }
}
