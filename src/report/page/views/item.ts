import { counted, grouped } from '../../../core/wording.js';
import { shareOf, sided } from '../../../dispersion/counts.js';
import type { TakenSide } from '../../../explain/types.js';
import { ratingInWords } from '../../wording.js';
import { addressOfFinding, addressOfItems } from '../address.js';
import { highestFirst } from '../data/counts.js';
import { contestedAmong, sharpestOf } from '../data/findings.js';
import type { Finding, Item, Pair } from '../data/model.js';
import { figures, isolated, link, section } from '../parts/controls.js';
import { line } from '../parts/line.js';
import { listing } from '../parts/listing.js';
import { pairOrders, sorted } from '../parts/orders.js';
import { type Content, html, type Markup } from '../template.js';
import type { Page, View } from '../types.js';
import { namesItems, periodInWords, SIDE_WORDS } from '../words.js';
import { itemPicker } from './compare.js';

const LEADING = 5;
const FIRST_ASPECTS = 30;

function leaders(
  heading: string,
  tone: string,
  findings: readonly Finding[],
  wordsOf: (finding: Finding) => string,
): Markup {
  const entries = findings.slice(0, LEADING).map((finding) => {
    const label = html`${isolated(finding.pair.aspect.name)} <small>${wordsOf(finding)}</small>`;
    return html`<li>${link(addressOfFinding(finding), label)}</li>`;
  });
  return html`<div class="panel ${tone}">
    <h3>${heading}</h3>
    ${
      entries.length > 0
        ? html`<ol>
            ${entries}
          </ol>`
        : html`<p class="note">Nothing.</p>`
    }
  </div>`;
}

/** Ranks by how many take the side, and more so by their share: 9 of 10 comes before 20 of 200. */
function leadersOn(side: TakenSide, heading: string, { pairs }: Item): Markup {
  const spoken = pairs.map(({ overall }) => overall).filter(({ counts }) => counts[side] > 0);
  const ranked = highestFirst(spoken, ({ counts }) => counts[side] * shareOf(counts, side) ** 2);
  return leaders(
    heading,
    side,
    ranked,
    ({ counts }) => `${grouped(counts[side])} of ${grouped(sided(counts))} ${SIDE_WORDS[side]}`,
  );
}

function summary(item: Item): Markup {
  const disputes = contestedAmong(item.pairs).flatMap((pair) => sharpestOf(pair) ?? []);
  const wordsOf = ({ counts, period }: Finding): string =>
    `${grouped(counts.positive)} for, ${grouped(counts.negative)} against` +
    (period ? ` in ${periodInWords(period)}` : '');
  return html`<section class="leaders">
    ${leadersOn('positive', 'Most praised', item)} ${leadersOn('negative', 'Most criticised', item)}
    ${leaders('Most divided on', 'divided', disputes, wordsOf)}
  </section>`;
}

/** Every aspect of an item, contested or not. */
export function aspectsOf(item: Item, page: Page, first: number): Content {
  const { data } = page;
  const [pairs, order] = sorted(item.pairs, pairOrders(data), { ...page.address, ...addressOfItems([item]) });
  const render = ({ overall }: Pair): Markup => line(overall, 'aspect', data);
  const extent = pairs.every(({ isTraced }) => isTraced) ? '' : ' This file has only the aspects with a finding.';
  const note = `The rating gap is how much higher those for an aspect rate the whole than those against.${extent}`;
  return section('Aspect by aspect', note, listing(pairs, page, { id: 'pairs', style: 'lines', first, render }), order);
}

/** One item: what its reviewers like, dislike and dispute. */
export function itemView(item: Item, page: Page): View {
  const { data } = page;
  const name = namesItems(data) ? item.name : 'All aspects';
  const contested = item.pairs.filter(sharpestOf).length;
  const isTraced = item.pairs.some((pair) => pair.isTraced);
  const empty = html`<p class="panel">
    Nothing is contested in its reviews, and this file has none of their opinions.
    ${link({ list: 'aspects' }, 'See the aspects of all the reviews')}.
  </p>`;
  return {
    name,
    body: html`<div class="opening title-row">
        <div>
          <h2><strong>${isolated(name)}</strong></h2>
          ${figures([
            [item.reviews, item.reviews === 1 ? 'review' : 'reviews'],
            item.meanRating !== null && [ratingInWords(item.meanRating, data.ratingScale), 'mean rating'],
            [contested, isTraced ? `of ${counted(item.pairs.length, 'aspect')} contested` : 'contested'],
            [item.intensity.toFixed(2), 'intensity'],
          ])}
        </div>
        ${itemPicker([item], 'Compare with', data)}
      </div>
      ${item.pairs.length === 0 ? empty : [summary(item), aspectsOf(item, page, FIRST_ASPECTS)]}`,
  };
}
