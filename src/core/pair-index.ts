import { withRoom } from './arrays.js';
import { mix } from './hash.js';

/** Numbers pairs of integers in order of arrival, in a fraction of the time and memory of nested maps. */
export class PairIndex {
  size = 0;
  firsts = new Int32Array(128);
  seconds = new Int32Array(128);
  /** Open-addressed; each holds a pair's number plus one, and in the bits that are left, part of its hash. */
  private slots = new Int32Array(256);

  /** The number of a pair. A new pair gets the number `size`, which then grows. */
  numberOf(first: number, second: number): number {
    const { slots } = this;
    const hash = mix(first, second);
    const mask = slots.length - 1;
    let slot = hash & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const known = (slots[slot] & mask) - 1;
      if (((slots[slot] ^ hash) & ~mask) === 0 && this.firsts[known] === first && this.seconds[known] === second)
        return known;
    }
    const pair = this.size++;
    if (pair === this.firsts.length) {
      this.firsts = withRoom(this.firsts, this.size);
      this.seconds = withRoom(this.seconds, this.size);
    }
    this.firsts[pair] = first;
    this.seconds[pair] = second;
    slots[slot] = (hash & ~mask) | this.size;
    if (this.size * 3 > this.slots.length * 2) this.grow();
    return pair;
  }

  private grow(): void {
    const slots = (this.slots = new Int32Array(this.slots.length * 2));
    const mask = slots.length - 1;
    for (let pair = 0; pair < this.size; pair++) {
      const hash = mix(this.firsts[pair], this.seconds[pair]);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~mask) | (pair + 1);
    }
  }
}
