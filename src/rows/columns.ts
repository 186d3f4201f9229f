import { withRoom } from '../core/arrays.js';

const PAGE_BITS = 14;
const IN_PAGE = (1 << PAGE_BITS) - 1;
const FIRST_ROOM = 16;

type Page = Int16Array | Int32Array | Float64Array;

/** A list of numbers outside the heap. It is kept in pages, so that it grows without being copied whole. */
export class Column {
  length = 0;
  private readonly pages: Page[] = [];

  /** A page takes doubles from the first number on that does not fit `usual`. */
  constructor(private readonly usual: new (length: number) => Page) {}

  push(value: number): void {
    const number = this.length >>> PAGE_BITS;
    const place = this.length++ & IN_PAGE;
    if (place === 0) this.pages.push(new this.usual(number === 0 ? FIRST_ROOM : IN_PAGE + 1));
    let page = this.pages[number];
    if (place === page.length) page = this.pages[number] = withRoom(page, place + 1);
    page[place] = value;
    if (page[place] === value || page instanceof Float64Array) return;
    (this.pages[number] = Float64Array.from(page))[place] = value;
  }

  get(index: number): number {
    return this.pages[index >>> PAGE_BITS][index & IN_PAGE];
  }
}

/** A list of few different values, each of which is kept once. */
export class CategoryColumn<Value> {
  readonly values: Value[] = [];
  private readonly numbers = new Column(Int16Array);
  private readonly numberByValue = new Map<Value, number>();

  push(value: Value): void {
    let number = this.numberByValue.get(value);
    if (number === undefined) this.numberByValue.set(value, (number = this.values.push(value) - 1));
    this.numbers.push(number);
  }

  get(index: number): Value {
    return this.values[this.numbers.get(index)];
  }
}
