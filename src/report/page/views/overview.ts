import { counted, grouped } from '../../../core/wording.js';
import type { TakenSide } from '../../../explain/types.js';
import { addressOfFinding, addressOfItems } from '../address.js';
import { agreementsOn, sharpestOf } from '../data/findings.js';
import type { Dataset, Finding } from '../data/model.js';
import { figures, isolated, link, section } from '../parts/controls.js';
import { heatMap } from '../parts/heat-map.js';
import { aspectList, itemList } from '../parts/subjects.js';
import { type Content, html, type Markup } from '../template.js';
import type { Page, View } from '../types.js';
import { namesItems, periodInWords, sourceInWords } from '../words.js';
import { aspectsOf } from './item.js';
import { agreementList, changesIn, disputeList, disputesIn } from './lists.js';

const FIRST_DISPUTES = 3;
const FIRST_AGREEMENTS = 3;
const FIRST_LINES = 8;

function lead(top: Finding | undefined, data: Dataset): Content {
  if (top === undefined) return `Nothing is contested in ${sourceInWords(data)}`;
  const { item, aspect } = top.pair;
  const where =
    namesItems(data) && html` in the reviews of <strong>${link(addressOfItems([item]), isolated(item.name))}</strong>`;
  const when = top.period && html`, in ${isolated(periodInWords(top.period))}`;
  return html`The most contested aspect is
    <strong>${link(addressOfFinding(top), html`“${isolated(aspect.name)}”`)}</strong>${where}${when}`;
}

function totals(data: Dataset): Markup {
  const { reviews, resources, disagreements, contestedAspects, contestedResources } = data.totals;
  const changes = changesIn(data).length;
  const findings = disagreements > contestedAspects ? `, in ${counted(disagreements, 'finding')}` : '';
  return figures([
    [reviews, reviews === 1 ? 'review' : 'reviews'],
    disagreements > 0 && [
      contestedAspects,
      link({ list: 'disputes' }, `contested aspect${contestedAspects === 1 ? '' : 's'}${findings}`),
    ],
    resources > 1 && [contestedResources, link({ list: 'items' }, `of ${counted(resources, 'item')} affected`)],
    changes > 0 && [changes, link({ list: 'changes' }, 'changed over time')],
  ]);
}

function wholeList(list: string, length: number, first: number): Content {
  return length > first && link({ list }, html`All ${grouped(length)}<span class="unseen"> ${list}</span>`, 'onward');
}

function agreed(side: TakenSide, list: string, page: Page): Content {
  const found = agreementsOn(side, page.data);
  const first = agreementList(found.slice(0, FIRST_AGREEMENTS), page, FIRST_AGREEMENTS);
  const rest = wholeList(list, found.length, FIRST_AGREEMENTS);
  return found.length > 0 && section(`Largest agreed ${list}`, '', first, rest);
}

function itemSections(page: Page): Content {
  const { items } = page.data;
  const divided = items.filter(({ pairs }) => pairs.some(sharpestOf));
  const list = itemList(items.slice(0, FIRST_LINES), page, FIRST_LINES);
  return [
    heatMap('The most divided items', divided),
    section('Items', 'Most divided first.', list, wholeList('items', items.length, FIRST_LINES)),
  ];
}

function aspectSection(page: Page): Content {
  const { items, aspects } = page.data;
  if (items.length === 1 && items[0].pairs.some(({ isTraced }) => isTraced))
    return aspectsOf(items[0], page, FIRST_LINES);
  const list = aspectList(aspects.slice(0, FIRST_LINES), page, FIRST_LINES);
  const note = 'Most discussed first, over all the reviews.';
  return aspects.length > 0 && section('Aspects', note, list, wholeList('aspects', aspects.length, FIRST_LINES));
}

/** The sharpest disputes, the largest agreements, and the way to every item and aspect. */
export function overview(page: Page): View {
  const { data } = page;
  const disputes = disputesIn(data);
  const sharpest = disputeList(disputes.slice(0, FIRST_DISPUTES), page, FIRST_DISPUTES);
  return {
    name: '',
    body: [
      html`<div class="opening">
        <h2>${lead(disputes.at(0), data)}</h2>
        ${totals(data)}
      </div>`,
      section('Sharpest disputes', '', sharpest, wholeList('disputes', disputes.length, FIRST_DISPUTES)),
      html`<div class="columns">${agreed('positive', 'praise', page)} ${agreed('negative', 'complaints', page)}</div>`,
      data.items.length > 1 && itemSections(page),
      aspectSection(page),
    ],
  };
}
