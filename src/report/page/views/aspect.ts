import { counted } from '../../../core/wording.js';
import { countSides } from '../../../dispersion/counts.js';
import { timelineOf } from '../../../dispersion/timeline.js';
import { highestFirst } from '../data/counts.js';
import { filtersOf } from '../data/filters.js';
import { contestedAmong } from '../data/findings.js';
import type { Aspect, Dataset, Pair, Row } from '../data/model.js';
import { figures, isolated, link, section } from '../parts/controls.js';
import { heatMap } from '../parts/heat-map.js';
import { line } from '../parts/line.js';
import { listing } from '../parts/listing.js';
import { pairOrders, sorted } from '../parts/orders.js';
import { timelineFigure } from '../parts/plots.js';
import { sentences } from '../parts/sentences.js';
import { wideSplit } from '../parts/split.js';
import { comparable, otherTerms } from '../parts/subjects.js';
import { html, type Markup } from '../template.js';
import type { Page, View } from '../types.js';

const FIRST_ITEMS = 10;
/** With fewer contested items than this, the list says all that a heat map would. */
const FEWEST_FOR_A_MAP = 4;

/** Each item's best sentences, then each one's second best, and so on. */
function rowsInTurns(pairs: readonly Pair[], data: Dataset): Row[] {
  const placed = pairs.flatMap(({ overall }) => {
    const met = { positive: 0, negative: 0, neutral: 0 };
    return data.rowsOf(overall).map((row) => ({ row, turn: met[row.side]++ }));
  });
  return highestFirst(placed, ({ turn }) => -turn).map(({ row }) => row);
}

function opening(aspect: Aspect, divided: number, items: number): Markup {
  const { name, reviews } = aspect;
  const terms = otherTerms(aspect);
  return html`<div class="opening">
    <h2>What reviewers say about <strong>“${isolated(name)}”</strong></h2>
    ${figures([
      [reviews, reviews === 1 ? 'review speaks of it' : 'reviews speak of it'],
      items > 1 && [divided, `of ${counted(items, 'item')} divided on it`],
    ])}
    ${terms && html`<p class="note">Also counted: ${terms}.</p>`}
  </div>`;
}

function totals({ name, counts }: Aspect, rows: readonly Row[], isTraced: boolean): Markup {
  if (rows.length === 0) {
    return html`<section class="panel">
      ${wideSplit(counts)}
      <p class="note">This file has none of its sentences. ${link({ list: 'aspects' }, 'See the other aspects')}.</p>
    </section>`;
  }
  const address = { aspect: name };
  const timeline = timelineFigure({ steps: timelineOf(rows) ?? [], address }, countSides(rows));
  return html`<section class="panel">
    ${wideSplit(counts, address, isTraced)} ${timeline && html`<div class="columns plots">${timeline}</div>`}
  </section>`;
}

/** One aspect in all the items: where, when and in what words. */
export function aspectView(aspect: Aspect, page: Page): View {
  const { data } = page;
  const address = { ...page.address, aspect: aspect.name };
  const [pairs, order] = sorted(aspect.pairs, pairOrders(data), address);
  const divided = contestedAmong(aspect.pairs).map(({ item }) => item);
  const rows = rowsInTurns(pairs, data);
  const isTraced = pairs.length > 0 && pairs.every((pair) => pair.isTraced);
  const render = ({ overall }: Pair): Markup => line(overall, 'item', data);
  const list = comparable(listing(pairs, page, { id: 'pairs', style: 'lines', first: FIRST_ITEMS, render }));
  const note = isTraced ? '' : 'This file has only the items with a finding.';
  const source = { rows, filters: filtersOf(rows), untraced: isTraced ? undefined : aspect.counts, namesPairs: true };
  return {
    name: aspect.name,
    body: [
      opening(aspect, divided.length, isTraced ? pairs.length : data.items.length),
      totals(aspect, rows, isTraced),
      divided.length >= FEWEST_FOR_A_MAP && heatMap('The items most divided on it', divided, aspect),
      pairs.length > 0 && section('Item by item', note, list, order),
      rows.length > 0 && sentences(source, { ...page, address }),
    ],
  };
}
