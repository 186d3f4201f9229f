import { counted, grouped } from '../../../core/wording.js';
import { addressOfFinding, addressOfItems } from '../address.js';
import { highestFirst } from '../data/counts.js';
import { contestedAmong, intensityOf, sharpestOf } from '../data/findings.js';
import type { Aspect, Item } from '../data/model.js';
import { type Content, html, type Markup } from '../template.js';
import { periodInWords } from '../words.js';
import { isolated, link, section } from './controls.js';

const ROWS = 12;
const COLUMNS = 8;

/** Each item's most divided aspect, and then those that divide the items most in all. */
function leadingAspects(items: readonly Item[]): Aspect[] {
  const weights = new Map<Aspect, number>();
  for (const { pairs } of items) {
    contestedAmong(pairs).forEach((pair, place) => {
      weights.set(pair.aspect, (weights.get(pair.aspect) ?? 0) + intensityOf(pair) + (place === 0 ? ROWS : 0));
    });
  }
  return highestFirst([...weights], ([, weight]) => weight).map(([aspect]) => aspect);
}

function cell(item: Item, aspect: Aspect): Markup {
  const pair = item.pairs.find((each) => each.aspect === aspect);
  if (pair === undefined) return html`<td></td>`;
  const finding = sharpestOf(pair);
  const intensity = intensityOf(pair);
  const label = finding
    ? html`${intensity.toFixed(2)}${finding.period && html` <small>${periodInWords(finding.period)}</small>`}`
    : html`<span aria-hidden="true">–</span><span class="unseen">not contested</span>`;
  return html`<td>
    ${link(addressOfFinding(finding ?? pair.overall), label, `level-${finding?.dispute?.level ?? 'none'}`)}
  </td>`;
}

/** Intensity by item and aspect, for the first of `ranked`. `leading` takes the first column. */
export function heatMap(heading: Content, ranked: readonly Item[], leading?: Aspect): Content {
  if (ranked.length < 2) return false;
  const items = ranked.slice(0, ROWS);
  const aspects = [...new Set([...(leading ? [leading] : []), ...leadingAspects(items)])].slice(0, COLUMNS);
  const extent =
    items.length < ranked.length ? `The first ${grouped(items.length)} of ${counted(ranked.length, 'item')}. ` : '';
  const rows = items.map(
    (item) =>
      html`<tr>
        <th scope="row">${link(addressOfItems([item]), isolated(item.name))}</th>
        ${aspects.map((aspect) => cell(item, aspect))}
      </tr>`,
  );
  return section(
    heading,
    `${extent}Darker is more divided, a dash is not contested, and a blank has no opinion in this file.`,
    html`<div class="panel whole">
      <table class="heat-map">
        <thead>
          <tr>
            <th scope="col">Item</th>
            ${aspects.map(({ name }) => html`<th scope="col">${link({ aspect: name }, isolated(name))}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>`,
  );
}
