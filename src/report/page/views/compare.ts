import { shareOf, sided, total } from '../../../dispersion/counts.js';
import type { TakenSide } from '../../../explain/types.js';
import { percent } from '../../wording.js';
import { addressOfItems, addressOfPair } from '../address.js';
import { compare, type Comparison } from '../data/compare.js';
import { highestFirst } from '../data/counts.js';
import { intensityOf, sharpestOf } from '../data/findings.js';
import type { Dataset, Item } from '../data/model.js';
import { isolated, joined, link, section } from '../parts/controls.js';
import { listing } from '../parts/listing.js';
import { likelyShare, type Orders, sorted } from '../parts/orders.js';
import { split } from '../parts/split.js';
import { itemLink } from '../parts/subjects.js';
import { type Content, html, type Markup } from '../template.js';
import type { Page, View } from '../types.js';

/** Any other name can still be typed. */
const SUGGESTED_ITEMS = 2000;
const FIRST_ASPECTS = 20;

const ORDERS: Orders<Comparison> = {
  discussed: ['Most discussed', ({ pairs }) => pairs.reduce((sum, { overall }) => sum + total(overall.counts), 0)],
  difference: [
    'Largest difference',
    ({ pairs, leads }) => {
      const shares = pairs.map(({ overall }) => likelyShare(overall.counts, 'positive'));
      return Math.sign(leads.length) + Math.max(...shares) - Math.min(...shares);
    },
  ],
  divided: ['Most divided', ({ pairs }) => Math.max(...pairs.map(intensityOf))],
};

/** A field that adds one more item to those chosen. */
export function itemPicker(chosen: readonly Item[], label: string, data: Dataset): Content {
  const others = highestFirst(
    data.items.filter((item) => !chosen.includes(item)),
    ({ reviews }) => reviews,
  );
  return (
    others.length > 0 &&
    html`<form class="picker">
      ${chosen.map(({ name }) => html`<input type="hidden" name="item" value="${name}" />`)}
      <label for="other-item">${label}</label>
      <input id="other-item" name="item" list="item-names" placeholder="Another item" autocomplete="off" required />
      <datalist id="item-names">
        ${others.slice(0, SUGGESTED_ITEMS).map(({ name }) => html`<option value="${name}"></option>`)}
      </datalist>
      <button>Compare</button>
    </form>`
  );
}

/** Whether an item is clearly ahead of another and behind none, or the reverse. */
function standingOf(item: Item, { leads }: Comparison): TakenSide | undefined {
  const [isAhead, isBehind] = [0, 1].map((place) => leads.some((lead) => lead[place] === item));
  if (isAhead === isBehind) return undefined;
  return isAhead ? 'positive' : 'negative';
}

function itemSummary(item: Item, items: readonly Item[], comparisons: readonly Comparison[], data: Dataset): Markup {
  const standing = (side: string, label: string): Markup => {
    const pairs = comparisons.flatMap((each) => (standingOf(item, each) === side ? each.pairs : []));
    const links = pairs.flatMap((pair) =>
      pair.item === item ? [[link(addressOfPair(pair), isolated(pair.aspect.name), 'reason'), ' ']] : [],
    );
    return html`<p class="reasons ${side}">
      <b>${label}</b> ${links.length > 0 ? links : html`<span class="note">no aspect</span>`}
    </p>`;
  };
  const others = addressOfItems(items.filter((other) => other !== item));
  return html`<div class="panel">
    <div class="section-head">
      <h3>${itemLink(item, data)}</h3>
      ${link(others, html`Remove<span class="unseen"> ${item.name}</span>`, 'control')}
    </div>
    ${standing('positive', 'Better on')} ${items.length > 2 && standing('negative', 'Worse on')}
  </div>`;
}

function aspectComparison(comparison: Comparison, items: readonly Item[]): Markup {
  const { aspect, pairs, leads } = comparison;
  const lines = items.map((item) => {
    const pair = pairs.find((each) => each.item === item);
    if (pair === undefined)
      return html`<li><span>${isolated(item.name)}</span> <span class="note">No opinion in this file</span></li>`;
    const { counts } = pair.overall;
    const standing = standingOf(item, comparison);
    const dispute = sharpestOf(pair);
    const intensity = `intensity ${dispute?.period ? '≤ ' : ''}${intensityOf(pair).toFixed(2)}`;
    return html`<li>
      ${link(addressOfPair(pair), isolated(item.name))} ${split(counts, addressOfPair(pair))}
      <p class="standing">
        ${sided(counts) > 0 && html`<b>${percent(shareOf(counts, 'positive'))} for</b>`}
        ${standing && html`<span class="tag ${standing}">${standing === 'positive' ? 'better' : 'worse'}</span>`}
        ${dispute && html`<span class="note">${intensity}</span>`}
      </p>
    </li>`;
  });
  return html`<li class="comparison">
    <h4>
      ${link({ aspect: aspect.name }, isolated(aspect.name), 'name')}
      ${leads.length === 0 && html`<span class="note">no clear difference</span>`}
    </h4>
    <ul>
      ${lines}
    </ul>
  </li>`;
}

/** Two or more items, aspect by aspect. */
export function compareView(items: readonly Item[], page: Page): View {
  const { data, address } = page;
  const [comparisons, order] = sorted(compare(items), ORDERS, address);
  const render = (comparison: Comparison): Markup => aspectComparison(comparison, items);
  const note =
    'An item does better when a larger share of those who take a side are for it, by more than chance explains.' +
    (items.length > 2 ? ' Here, better is ahead of some other item and behind none.' : '');
  const list = listing(comparisons, page, { id: 'comparisons', style: 'lines', first: FIRST_ASPECTS, render });
  return {
    name: items.map(({ name }) => name).join(', '),
    body: html`<div class="opening title-row">
        <h2>
          Comparing
          ${joined(
            items.map(({ name }) => html`<strong>${isolated(name)}</strong>`),
            items.length > 2 ? ', ' : ' and ',
          )}
        </h2>
        ${itemPicker(items, 'Add', data)}
      </div>
      <section class="contenders">${items.map((item) => itemSummary(item, items, comparisons, data))}</section>
      ${comparisons.length > 0 && section('Aspect by aspect', note, list, order)}`,
  };
}
