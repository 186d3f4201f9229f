import { counted } from '../../../core/wording.js';
import { total } from '../../../dispersion/counts.js';
import type { TakenSide } from '../../../explain/types.js';
import { NOTHING_CONTESTED } from '../../wording.js';
import { highestFirst } from '../data/counts.js';
import { agreementsOn, isContested, onePerPair, sharpestOf } from '../data/findings.js';
import type { Aspect, Dataset, Finding, Item } from '../data/model.js';
import { card } from '../parts/card.js';
import { section } from '../parts/controls.js';
import { agreement, line } from '../parts/line.js';
import { listing } from '../parts/listing.js';
import { likelyShare, type Orders, sorted } from '../parts/orders.js';
import { aspectList, itemList } from '../parts/subjects.js';
import { type Content, html, type Markup } from '../template.js';
import type { Page, View } from '../types.js';

const FIRST_CARDS = 10;
const FIRST_LINES = 30;

const ITEM_ORDERS: Orders<Item> = {
  divided: ['Most divided', ({ intensity }) => intensity],
  reviewed: ['Most reviewed', ({ reviews }) => reviews],
  best: ['Best rated', ({ meanRating }) => meanRating ?? -Number.MAX_VALUE],
  worst: ['Worst rated', ({ meanRating }) => -(meanRating ?? Number.MAX_VALUE)],
};

const ASPECT_ORDERS: Orders<Aspect> = {
  discussed: ['Most discussed', ({ reviews }) => reviews],
  divided: ['Divides most items', ({ pairs }) => pairs.filter(sharpestOf).length],
  liked: ['Most liked', ({ counts }) => likelyShare(counts, 'positive')],
  criticised: ['Most criticised', ({ counts }) => likelyShare(counts, 'negative')],
};

export function disputesIn({ findings }: Dataset): Finding[] {
  return onePerPair(findings.filter(isContested));
}

export function changesIn({ findings }: Dataset): Finding[] {
  return highestFirst(
    findings.filter(({ change }) => change),
    ({ counts }) => total(counts),
  );
}

export function disputeList(disputes: readonly Finding[], page: Page, first: number): Markup {
  if (disputes.length === 0) return html`<p class="panel">None. ${NOTHING_CONTESTED}</p>`;
  return listing(disputes, page, { id: 'disputes', style: 'cards', first, render: card });
}

export function agreementList(found: readonly Finding[], page: Page, first: number): Markup {
  if (found.length === 0) return html`<p class="panel">None. It takes three reviews, and nearly all on one side.</p>`;
  return listing(found, page, { id: `agreed-${found[0].agreed}`, style: 'lines', first, render: agreement });
}

export function findingList(findings: readonly Finding[], page: Page): Markup {
  const render = (finding: Finding): Markup => line(finding, 'both', page.data);
  return listing(findings, page, { id: 'findings', style: 'lines', first: FIRST_LINES, render });
}

function listView(name: string, heading: string, note: string, list: Content, order: Content = false): View {
  return {
    name,
    body: html`<h2 class="opening"><strong>${name}</strong></h2>
      ${section(heading, note, list, order)}`,
  };
}

function periodNote(data: Dataset, which: string): string {
  return data.findings.some(({ period }) => period)
    ? ` Each item and aspect is listed once, in its ${which} period.`
    : '';
}

function agreementView(name: string, side: TakenSide, page: Page): View {
  const found = agreementsOn(side, page.data);
  const note = `Nearly all who speak take one side. The most reviews come first.${periodNote(page.data, 'largest')}`;
  return listView(name, counted(found.length, 'agreement'), note, agreementList(found, page, FIRST_CARDS));
}

/** The whole of each list that the overview begins, by its name in the address. */
export const LISTS: Record<string, (page: Page) => View> = {
  disputes(page) {
    const disputes = disputesIn(page.data);
    const note = `The sharpest come first.${periodNote(page.data, 'most divided')}`;
    return listView('Disputes', counted(disputes.length, 'dispute'), note, disputeList(disputes, page, FIRST_CARDS));
  },
  complaints: (page) => agreementView('Agreed complaints', 'negative', page),
  praise: (page) => agreementView('Agreed praise', 'positive', page),
  changes(page) {
    const changes = changesIn(page.data);
    const list =
      changes.length > 0 ? findingList(changes, page) : html`<p class="panel">Nothing changed over time.</p>`;
    const note = 'Opinion turned, or a complaint or praise grew more or less common. The most discussed come first.';
    return listView('Changed over time', counted(changes.length, 'finding'), note, list);
  },
  items(page) {
    const [items, order] = sorted(page.data.items, ITEM_ORDERS, page.address);
    return listView('Items', counted(items.length, 'item'), '', itemList(items, page, FIRST_LINES), order);
  },
  aspects(page) {
    const [aspects, order] = sorted(page.data.aspects, ASPECT_ORDERS, page.address);
    return listView(
      'Aspects',
      counted(aspects.length, 'aspect'),
      'Over all the reviews.',
      aspectList(aspects, page, FIRST_LINES),
      order,
    );
  },
};
