import { counted, grouped } from '../../../core/wording.js';
import { ratingInWords } from '../../wording.js';
import { addressOfFinding, addressOfItems } from '../address.js';
import { contestedAmong, sharpestOf } from '../data/findings.js';
import type { Aspect, Dataset, Item } from '../data/model.js';
import { type Content, html, type Markup } from '../template.js';
import type { Page } from '../types.js';
import { isolated, link } from './controls.js';
import { compareBox } from './line.js';
import { listing } from './listing.js';
import { split } from './split.js';

const NAMED_ASPECTS = 4;

/** A list with boxes to tick, and the button that compares the ticked items. */
export function comparable(list: Content): Markup {
  return html`<form class="compare">
    ${list}
    <p class="compare-bar"><span>Tick two or more items to compare them.</span> <button>Compare</button></p>
  </form>`;
}

export function itemLink(item: Item, { ratingScale }: Dataset): Markup {
  const rating = item.meanRating === null ? '' : `, rated ${ratingInWords(item.meanRating, ratingScale)}`;
  const label = html`${isolated(item.name)} <small>${counted(item.reviews, 'review')}${rating}</small>`;
  return link(addressOfItems([item]), label, 'name');
}

export function otherTerms({ name, terms }: Aspect): Markup | false {
  const others = terms.filter((term) => term !== name);
  return others.length > 0 && isolated(others.join(', '));
}

function itemLine(item: Item, data: Dataset): Markup {
  const contested = contestedAmong(item.pairs);
  const links = contested
    .slice(0, NAMED_ASPECTS)
    .map((pair) => [
      link(addressOfFinding(sharpestOf(pair) ?? pair.overall), isolated(pair.aspect.name), 'reason'),
      ' ',
    ]);
  const others = contested.length - NAMED_ASPECTS;
  return html`<li class="line">
    ${compareBox(item)}
    <div class="subject">${itemLink(item, data)}</div>
    <p class="opinions periods">
      <span>${contested.length === 0 ? 'Nothing contested' : 'Divided on'}</span> ${links}
      ${others > 0 && link({ ...addressOfItems([item]), sort: 'divided' }, `${grouped(others)} more`, 'reason')}
    </p>
    <p class="measures">
      <span>intensity <b>${item.intensity.toFixed(2)}</b></span>
    </p>
  </li>`;
}

function aspectLine(aspect: Aspect, data: Dataset): Markup {
  const { name, counts, pairs } = aspect;
  const terms = otherTerms(aspect);
  const label = [isolated(name), terms && html` <small class="terms">${terms}</small>`];
  const divided = pairs.filter(sharpestOf).length;
  return html`<li class="line">
    <div class="subject">${link({ aspect: name }, label, 'name')}</div>
    <div class="opinions">${split(counts, pairs.length > 0 ? { aspect: name } : undefined)}</div>
    <p class="measures">
      ${data.items.length > 1 && divided > 0 && html`<span>divides <b>${counted(divided, 'item')}</b></span>`}
    </p>
  </li>`;
}

export function itemList(items: readonly Item[], page: Page, first: number): Markup {
  return comparable(listing(items, page, { id: 'items', style: 'lines', first, render: itemLine }));
}

export function aspectList(aspects: readonly Aspect[], page: Page, first: number): Markup {
  return listing(aspects, page, { id: 'aspects', style: 'lines', first, render: aspectLine });
}
