import type { Side } from '../../../core/polarity.js';
import { grouped } from '../../../core/wording.js';
import type { Counts } from '../../../dispersion/types.js';
import type { Address } from '../address.js';
import { html, type Markup } from '../template.js';
import { SIDE_WORDS } from '../words.js';
import { joined, link } from './controls.js';

const SIDES = ['positive', 'neutral', 'negative'] as const;

/** The three sides in proportion. Their counts always stand beside it in words. */
function bar(counts: Counts): Markup {
  const parts = SIDES.map(
    (side) => counts[side] > 0 && html`<span class="${side}" style="flex-grow: ${counts[side]}"></span>`,
  );
  return html`<span class="bar" aria-hidden="true">${parts}</span>`;
}

/** Such as `16 against`. With an address, it leads to those reviews. */
function sideCount(counts: Counts, side: Side, address?: Address): Markup {
  const words = `${grouped(counts[side])}\u00a0${SIDE_WORDS[side]}`;
  if (counts[side] === 0) return html`<span class="count none">${words}</span>`;
  if (address === undefined) return html`<span class="count ${side}">${words}</span>`;
  return link({ ...address, side: SIDE_WORDS[side] }, words, `count ${side}`);
}

/** The counts for and against, with the bar between them. */
export function split(counts: Counts, address?: Address): Markup {
  return html`<p class="split">
    ${sideCount(counts, 'positive', address)} ${bar(counts)} ${sideCount(counts, 'negative', address)}
  </p>`;
}

/** The bar, with all three counts below it. Only with the rows does a page have neutral reviews to lead to. */
export function wideSplit(counts: Counts, address?: Address, isTraced = false): Markup {
  const sides = SIDES.filter((side) => side !== 'neutral' || counts.neutral > 0);
  const labels = sides.map((side) => sideCount(counts, side, isTraced || side !== 'neutral' ? address : undefined));
  return html`<p class="wide-split">${bar(counts)} ${joined(labels, ' ')}</p>`;
}
