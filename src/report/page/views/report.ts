import { type Address, addressOfItems } from '../address.js';
import { periodsOf } from '../data/findings.js';
import type { Dataset, Item } from '../data/model.js';
import { isolated, link } from '../parts/controls.js';
import { search } from '../search.js';
import { type Content, html, type Markup } from '../template.js';
import type { Page, Site, View } from '../types.js';
import { aspectView } from './aspect.js';
import { compareView } from './compare.js';
import { findingView } from './finding.js';
import { itemView } from './item.js';
import { changesIn, LISTS } from './lists.js';
import { overview } from './overview.js';
import { resultsView } from './results.js';

const SUGGESTIONS = 10;

/** For an address that was typed, or kept from another report. */
function missing(what: string, name: string, onward: readonly Content[]): View {
  return {
    name: 'Not found',
    body: html`<h2 class="opening">This file has no ${what} <strong>“${isolated(name)}”</strong></h2>
      <p class="neighbours">${onward} ${link({}, 'The overview', 'onward')}</p>`,
  };
}

function missingItem(name: string, { data, address }: Page): View {
  const instead = ({ name: other }: Item): Markup =>
    link(
      { ...address, items: address.items?.map((each) => (each === name ? other : each)) },
      isolated(other),
      'onward',
    );
  const similar = search(name, data).items.slice(0, SUGGESTIONS);
  return missing('item called', name, [...similar.map(instead), link({ list: 'items' }, 'All the items', 'onward')]);
}

function aspectOrFinding(name: string, item: Item | undefined, page: Page): View {
  const { data, address } = page;
  const aspect = data.aspects.find((each) => each.name === name);
  if (aspect === undefined)
    return missing('aspect called', name, [link({ list: 'aspects' }, 'All the aspects', 'onward')]);
  const pair = aspect.pairs.find((each) => each.item === item || data.items.length === 1);
  if (pair === undefined && item === undefined) return aspectView(aspect, page);
  if (pair === undefined) {
    const onward = [
      link({ items: address.items }, 'This item', 'onward'),
      link({ aspect: name }, 'This aspect', 'onward'),
    ];
    return missing('opinion of this item’s reviewers on', name, onward);
  }
  if (address.period === undefined) return findingView(pair.overall, page);
  const finding = periodsOf(pair, data).find(({ period }) => period?.label === address.period);
  const allPeriods = link({ items: address.items, aspect: name }, 'All periods', 'onward');
  return finding ? findingView(finding, page) : missing('opinion on this aspect in', address.period, [allPeriods]);
}

function viewOf(page: Page): View {
  const { data, address } = page;
  if (address.search?.trim())
    return resultsView(address.search.trim(), page, (other) => viewOf({ ...page, address: other }));
  const items: Item[] = [];
  for (const name of address.items ?? []) {
    const item = data.items.find((each) => each.name === name);
    if (item === undefined) return missingItem(name, page);
    items.push(item);
  }
  if (items.length > 1) return compareView(items, page);
  if (address.aspect !== undefined) return aspectOrFinding(address.aspect, items.at(0), page);
  if (items.length === 1) return itemView(items[0], page);
  return address.list !== undefined && Object.hasOwn(LISTS, address.list) ? LISTS[address.list](page) : overview(page);
}

function navigation(data: Dataset): Markup {
  const hasAgreement = (side: string): boolean => data.findings.some(({ agreed }) => agreed === side);
  const entries: [label: string, address: Address, isOffered: boolean][] = [
    ['Overview', {}, true],
    ['Disputes', { list: 'disputes' }, data.totals.disagreements > 0],
    ['Praise', { list: 'praise' }, hasAgreement('positive')],
    ['Complaints', { list: 'complaints' }, hasAgreement('negative')],
    ['Changes', { list: 'changes' }, changesIn(data).length > 0],
    ['Items', { list: 'items' }, data.items.length > 1],
    ['Aspects', data.items.length === 1 ? addressOfItems(data.items) : { list: 'aspects' }, data.aspects.length > 0],
  ];
  return html`<nav aria-label="Views">
    ${entries.map(([label, address, isOffered]) => isOffered && link(address, label))}
  </nav>`;
}

function closing({ skipped, isCut, pairs }: Dataset): Markup {
  return html`<h2>How to read this</h2>
    <p>
      An <b>item</b> is what was reviewed, such as a course, a product or a hotel, and an <b>aspect</b> is a part of it
      that reviewers name. A <b>finding</b> is what one item’s reviewers say of one aspect. Each review counts once on
      an aspect: for, against or neutral. <b>Intensity</b> runs from 0, where reviewers agree, to 1, where they form two
      equal and opposite camps.
    </p>
    <p>A model read the opinions, and it misreads some. Read the sentences before you act on a figure. ${skipped}</p>
    ${
      isCut &&
      html`<p>
        Every count is complete. To keep the file small it holds only some of the sentences, and each list says how
        many. Whoever makes the report can include more.
      </p>`
    }
    ${
      pairs.some(({ isTraced }) => !isTraced) &&
      html`<p>This file was made without the opinion rows, so a finding has at most three quotes from each side.</p>`
    }
    <p>Made with contradiction-intensity, after Badache, Fournier and Chifu (2018). Charts by Observable Plot.</p>`;
}

export function reportSite(data: Dataset): Site {
  return {
    title: 'What divides reviewers',
    searchHint: data.items.length > 1 ? 'Search for an item, an aspect or both' : 'Search for an aspect or a word',
    navigation: navigation(data),
    closing: closing(data),
    view: (address, shown) => viewOf({ data, address, shown }),
  };
}
