import type { Side } from '../../../core/polarity.js';
import { counted, grouped } from '../../../core/wording.js';
import { countSides, total } from '../../../dispersion/counts.js';
import type { Counts } from '../../../dispersion/types.js';
import { type Address, addressOfPair, FILTERS, toHash } from '../address.js';
import { highestFirst } from '../data/counts.js';
import { type FilterName, type Filters, narrowed } from '../data/filters.js';
import type { Dataset, Row } from '../data/model.js';
import { type Content, html, type Markup } from '../template.js';
import type { Page } from '../types.js';
import { capitalized, SIDE_WORDS } from '../words.js';
import { isolated, link, menu } from './controls.js';
import { listing } from './listing.js';
import { quote } from './quote.js';

const SIDES = ['positive', 'negative', 'neutral'] as const;
const MENUS = { reason: 'Reason', group: 'Reviewers', rating: 'Rating', when: 'When' };
const FIRST_OF_EACH_SIDE = 5;
const FIRST_OF_ONE_SIDE = 20;
const NO_FILTERS = Object.fromEntries(FILTERS.map((name) => [name, undefined]));

/** The reviews behind a finding, or behind an aspect in all the items. */
export interface Source {
  readonly rows: readonly Row[];
  readonly filters: Filters;
  /** Set where the page has only the report's quotes, none of them neutral: how many opinions they stand for. */
  readonly untraced?: Counts;
  readonly namesPairs?: boolean;
}

/** A row in a list that mixes findings, with the way to its own. */
export function placedQuote(row: Row, data: Dataset): Markup {
  const { item, aspect } = row.pair;
  const place = data.items.length > 1 ? html`${isolated(item.name)}, ${isolated(aspect.name)}` : isolated(aspect.name);
  const side = html`<b class="stance">${capitalized(SIDE_WORDS[row.side])}</b>`;
  return html`<li>${quote(row, data, [side, link(addressOfPair(row.pair), place)])}</li>`;
}

function reasonedQuote(row: Row, data: Dataset): Markup {
  const reason = row.reason !== undefined && html`<b class="stance">${isolated(row.reason)}</b>`;
  return html`<li>${quote(row, data, [reason])}</li>`;
}

function sideTabs(counts: Counts, address: Address): Markup {
  const tab = (side: string | undefined, label: string, count: number): Markup =>
    html`<a
      id="side-${side ?? 'all'}"
      href="${toHash({ ...address, side })}"
      aria-current="${String(address.side === side)}"
      >${label} <b>${grouped(count)}</b></a
    >`;
  const sides = SIDES.filter((side) => counts[side] > 0 || address.side === SIDE_WORDS[side]);
  return html`<div class="tabs" role="group" aria-label="Side">
    ${tab(undefined, 'All', total(counts))}
    ${sides.map((side) => tab(SIDE_WORDS[side], capitalized(SIDE_WORDS[side]), counts[side]))}
  </div>`;
}

/** Offers only values that would leave some review, given the other filters. */
function filterMenu(name: Exclude<FilterName, 'side'>, { rows, filters }: Source, address: Address): Content {
  const others = new Set(narrowed(rows, filters, { ...address, [name]: undefined }));
  const countOf = (value: string): number => filters[name].get(value)?.filter((row) => others.has(row)).length ?? 0;
  const offered = [...filters[name].keys()].filter((value) => countOf(value) > 0);
  const values = [...new Set([undefined, ...offered, address[name]])];
  const choices = values.map((value) => ({
    label: value === undefined ? 'Any' : `${value} (${grouped(countOf(value))})`,
    address: { ...address, [name]: value },
    isChosen: value === address[name],
  }));
  return values.length > 1 && menu(`filter-${name}`, MENUS[name], choices);
}

function sideList(side: Side, rows: readonly Row[], count: number, source: Source, page: Page): Markup {
  const own = highestFirst(
    rows.filter((row) => row.side === side),
    ({ hasSentence }) => Number(hasSentence),
  );
  const quoted = own.filter(({ hasSentence }) => hasSentence).length;
  const rest = source.untraced ? '' : ' The other reviews are listed after them.';
  const extent = `This file has the sentences of ${grouped(quoted)} of ${grouped(count)}.${quoted > 0 ? rest : ''}`;
  const heading =
    side === 'neutral' ? counted(count, 'neutral review') : `${counted(count, 'review')} ${SIDE_WORDS[side]}`;
  const render = source.namesPairs ? placedQuote : reasonedQuote;
  const first = page.address.side === undefined ? FIRST_OF_EACH_SIDE : FIRST_OF_ONE_SIDE;
  return html`<div class="side ${side}">
    <h4>${heading}</h4>
    ${quoted < count && html`<p class="note cut">${extent}</p>`}
    ${listing(own, page, { id: `sentences-${side}`, style: 'quotes', first, render })}
  </div>`;
}

/** The sentences behind every count, and the controls that narrow them. `page.address` is that of their view. */
export function sentences(source: Source, page: Page): Markup {
  const { address } = page;
  const rows = narrowed(source.rows, source.filters, { ...address, side: undefined });
  const counts = source.untraced ? { ...source.untraced, neutral: 0 } : countSides(rows);
  const chosen = SIDES.filter((side) => counts[side] > 0 && (address.side ?? SIDE_WORDS[side]) === SIDE_WORDS[side]);
  const isFiltered = FILTERS.some((name) => address[name] !== undefined);
  const unfiltered = toHash({ ...address, ...NO_FILTERS });
  const menus = (Object.keys(MENUS) as (keyof typeof MENUS)[]).map((name) => filterMenu(name, source, address));
  return html`<section id="sentences">
    <div class="section-head">
      <h3 ${isFiltered && html`data-start`}>In their words</h3>
      ${isFiltered && html`<a id="clear" class="onward" href="${unfiltered}">Clear the filters</a>`}
    </div>
    <div class="filters">${sideTabs(counts, address)} ${!source.untraced && menus}</div>
    ${
      chosen.length === 0
        ? html`<p class="panel">No review matches these filters.</p>`
        : html`<div class="panel columns">
            ${chosen.map((side) => sideList(side, rows, counts[side], source, page))}
          </div>`
    }
  </section>`;
}
