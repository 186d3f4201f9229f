import { grouped } from '../../../core/wording.js';
import { type Content, html, type Markup } from '../template.js';
import type { Page } from '../types.js';

const BATCH = 30;

export interface Listing<Entry, Data> {
  /** Of the list's element. */
  readonly id: string;
  readonly style: string;
  /** How many entries are shown at first. */
  readonly first: number;
  readonly render: (entry: Entry, data: Data) => Content;
}

/** The first entries of a list, and a line that counts the rest and offers them. */
export function listing<Entry, Data>(
  entries: readonly Entry[],
  { data, shown }: Page<Data>,
  { id, style, first, render }: Listing<Entry, Data>,
): Markup {
  const count = shown[id] ?? first;
  const next = Math.min(entries.length, count + BATCH);
  return html`<ol id="${id}" class="${style}">
      ${entries.slice(0, count).map((entry) => render(entry, data))}
    </ol>
    ${
      count < entries.length &&
      html`<p class="more">
        <span>Showing ${grouped(count)} of ${grouped(entries.length)}.</span>
        <button type="button" data-list="${id}" data-count="${next}">Show ${next - count} more</button>
      </p>`
    }`;
}
