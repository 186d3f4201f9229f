import { counted } from '../../../core/wording.js';
import { timelineOf } from '../../../dispersion/timeline.js';
import { filtersOf } from '../data/filters.js';
import { sharpnessOf, sharpestOf } from '../data/findings.js';
import type { Aspect, Dataset, Pair, Row } from '../data/model.js';
import { countSides, highestFirst } from '../data/tally.js';
import { figures, isolated, link, section } from '../parts/controls.js';
import { heatMap } from '../parts/heat-map.js';
import { line } from '../parts/line.js';
import { listing } from '../parts/listing.js';
import { pairOrders, sorted } from '../parts/orders.js';
import { timelineFigure } from '../parts/plots.js';
import { sentences } from '../parts/sentences.js';
import { wideSplit } from '../parts/split.js';
import { comparable } from '../parts/subjects.js';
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

/** One aspect in all the items: where, when and in what words. */
export function aspectView(aspect: Aspect, page: Page): View {
  const { data, shown } = page;
  const { name, counts } = aspect;
  const address = { ...page.address, aspect: name };
  const [pairs, order] = sorted(aspect.pairs, pairOrders(data), address);
  const divided = highestFirst(aspect.pairs.filter(sharpestOf), sharpnessOf).map(({ item }) => item);
  const rows = rowsInTurns(pairs, data);
  const isTraced = pairs.length > 0 && pairs.every((pair) => pair.isTraced);
  const terms = aspect.terms.filter((term) => term !== name).join(', ');
  const timeline = timelineFigure({ steps: timelineOf(rows) ?? [], address: { aspect: name } }, countSides(rows));
  const render = ({ overall }: Pair): Markup => line(overall, 'item', data);
  const list = comparable(listing(pairs, shown, { id: 'pairs', style: 'lines', first: FIRST_ITEMS, render }));
  return {
    name,
    body: html`<div class="opening">
        <h2>What reviewers say about <strong>“${isolated(name)}”</strong></h2>
        ${figures([
          [aspect.reviews, aspect.reviews === 1 ? 'review speaks of it' : 'reviews speak of it'],
          data.items.length > 1 && [
            divided.length,
            `of ${counted(isTraced ? pairs.length : data.items.length, 'item')} contested`,
          ],
        ])}
        ${terms !== '' && html`<p class="note">Also counted: ${isolated(terms)}.</p>`}
      </div>
      <section class="panel">
        ${wideSplit(counts, rows.length > 0 ? { aspect: name } : undefined)}
        ${timeline && html`<div class="columns plots">${timeline}</div>`}
        ${pairs.length === 0 && html`<p class="note">It has no finding, and this file has none of its sentences. ${link({ list: 'aspects' }, 'See the other aspects')}.</p>`}
      </section>
      ${divided.length >= FEWEST_FOR_A_MAP && heatMap('The items most divided on it', divided, aspect)}
      ${pairs.length > 0 && section('Item by item', isTraced ? '' : 'This file has only the items with a finding.', list, order)}
      ${rows.length > 0 && sentences({ rows, filters: filtersOf(rows), untraced: isTraced ? undefined : counts, namesPairs: true }, { ...page, address })}`,
  };
}
