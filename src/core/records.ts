import { withRoom } from './arrays.js';

const PAGE_BITS = 14;
const IN_PAGE = (1 << PAGE_BITS) - 1;
const FIRST_ROOM = 8;

type Page = Int16Array | Int32Array | Float64Array;

/**
 * A list of records, each of `width` numbers, outside the heap. It is kept in pages, so that it grows without being
 * copied whole. Only the first page starts small.
 */
export class Records {
  length = 0;
  private readonly pages: Page[] = [];

  constructor(
    private readonly kind: new (length: number) => Page,
    private readonly width: number,
  ) {}

  /** Adds a record of zeros, and gives its number. */
  add(): number {
    const number = this.length++;
    const page = number >>> PAGE_BITS;
    const offset = this.offsetOf(number);
    if (offset === 0) this.pages.push(new this.kind(this.width * (page === 0 ? FIRST_ROOM : IN_PAGE + 1)));
    else if (page === 0) this.pages[0] = withRoom(this.pages[0], offset + this.width);
    return number;
  }

  /** Adds a record with these numbers. Hot loops write to the page themselves. */
  push(values: readonly number[]): void {
    const number = this.add();
    this.pageOf(number).set(values, this.offsetOf(number));
  }

  pageOf(number: number): Page {
    return this.pages[number >>> PAGE_BITS];
  }

  /** Where a record begins in its page. */
  offsetOf(number: number): number {
    return (number & IN_PAGE) * this.width;
  }

  get(number: number, field = 0): number {
    return this.pageOf(number)[this.offsetOf(number) + field];
  }

  /** Lets a record hold any number. */
  widen(number: number): void {
    const page = this.pageOf(number);
    if (!(page instanceof Float64Array)) this.pages[number >>> PAGE_BITS] = Float64Array.from(page);
  }
}
