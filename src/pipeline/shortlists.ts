import { withRoom } from '../core/arrays.js';
import { PairIndex } from '../core/pair-index.js';

export const QUOTES_PER_SIDE = 3;
/** An empty place, and no opinion. */
export const NOBODY = -1;

/** How the quotes of opinions compare. */
export interface QuoteOrder {
  /** Negative if the first is the better. */
  compareQuotes(first: number, second: number): number;
  haveSameQuote(first: number, second: number): boolean;
}

/** Numbered lists of the opinions that have the best quotes, best first, with no text twice. */
export class Shortlists {
  private readonly lists = new PairIndex();
  /** `limit` places for each list, each an opinion plus one. */
  private places = new Int32Array(0);

  constructor(
    private readonly order: QuoteOrder,
    private readonly limit: number,
  ) {}

  /** The list that a pair of numbers names. */
  listOf(first: number, second: number): number {
    const list = this.lists.numberOf(first, second) * this.limit;
    if (list >= this.places.length - this.limit) this.places = withRoom(this.places, list + 64 * this.limit);
    return list;
  }

  /** The opinion that a newcomer must beat, or `NOBODY` while there is room. */
  last(list: number): number {
    return this.places[list + this.limit - 1] - 1;
  }

  /** Gives an opinion its place. Returns the one that then has none, which may be itself, or `NOBODY`. */
  offer(list: number, opinion: number): number {
    const { places, order } = this;
    const end = list + this.limit;
    let place = list;
    for (; place < end && places[place] !== 0 && order.compareQuotes(places[place] - 1, opinion) <= 0; place++) {
      if (order.haveSameQuote(places[place] - 1, opinion)) return opinion;
    }
    let moved = opinion;
    for (; place < end; place++) {
      const next = places[place] - 1;
      places[place] = moved + 1;
      moved = next;
      if (moved === NOBODY || order.haveSameQuote(moved, opinion)) break;
    }
    return moved;
  }

  /** Whether someone on a list has the same quote as an opinion. */
  hasTwinOf(list: number, opinion: number): boolean {
    for (let place = list; place < list + this.limit && this.places[place] !== 0; place++) {
      if (this.order.haveSameQuote(this.places[place] - 1, opinion)) return true;
    }
    return false;
  }

  /** Empties a list, and returns who was on it. */
  take(list: number): number[] {
    const { places } = this;
    const opinions: number[] = [];
    for (let place = list; place < list + this.limit && places[place] !== 0; place++) {
      opinions.push(places[place] - 1);
      places[place] = 0;
    }
    return opinions;
  }
}
