import type { Address } from './address.js';
import type { Dataset } from './data/model.js';
import type { Content } from './template.js';

/** For each list that the reader has lengthened, how many of its entries are shown. */
export type Shown = Readonly<Record<string, number>>;

/** What a view is drawn from. */
export interface Page<Data = Dataset> {
  readonly data: Data;
  readonly address: Address;
  readonly shown: Shown;
}

/** What an address shows, with empty boxes for its charts. */
export interface View {
  /** Names it in the browser's history and to screen readers. */
  readonly name: string;
  readonly body: Content;
}

/** All the views of one result. `toHtml` and the page's script share them. */
export interface Site {
  readonly title: string;
  readonly searchHint: string;
  readonly navigation: Content;
  readonly closing: Content;
  readonly view: (address: Address, shown: Shown) => View;
}
