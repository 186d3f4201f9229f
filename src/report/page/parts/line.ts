import type { TakenSide } from '../../../explain/types.js';
import { typeset } from '../../wording.js';
import { addressOfFinding } from '../address.js';
import { TAKEN_SIDES } from '../data/counts.js';
import { detailsOf, isContested } from '../data/findings.js';
import type { Dataset, Finding, Item } from '../data/model.js';
import { type Content, html, type Markup } from '../template.js';
import { periodInWords } from '../words.js';
import { contestedPeriods } from './card.js';
import { isolated, link } from './controls.js';
import { changeSentence, reasonList, tags, verdictTag } from './notes.js';
import { quote } from './quote.js';
import { split } from './split.js';

const REASONS = 2;

/** What tells the lines of one list apart. */
export type Label = 'aspect' | 'item' | 'period' | 'both';

function nameOf({ pair: { item, aspect }, period }: Finding, label: Label, data: Dataset): Content {
  if (label === 'period') return period && periodInWords(period);
  const where = label === 'both' && data.items.length > 1 && html` <small>${isolated(item.name)}</small>`;
  return [isolated(label === 'item' ? item.name : aspect.name), where];
}

export function compareBox({ name }: Item): Markup {
  return html`<label class="tick"
    ><input type="checkbox" name="item" value="${name}" aria-label="Compare ${name}"
  /></label>`;
}

/** A finding on one line of a list: its split, the leading reasons of each side, its intensity and its rating gap. */
export function line(finding: Finding, label: Label, data: Dataset): Markup {
  const address = addressOfFinding(finding);
  const { reasons, ratingGap } = detailsOf(finding, data);
  const ends = TAKEN_SIDES.map((side) => reasonList(finding, side, reasons[side].slice(0, REASONS)));
  return html`<li class="line">
    ${label === 'item' && compareBox(finding.pair.item)}
    <div class="subject">
      ${link(address, nameOf(finding, label, data), 'name')}
      <p>${verdictTag(finding)}${tags(label === 'period' ? { ...finding, period: undefined } : finding)}</p>
    </div>
    <div class="opinions">
      ${split(finding.counts, address)}
      <div class="ends">${ends}</div>
      ${finding.change && html`<p class="note">${changeSentence(finding)}</p>`}
      ${!finding.period && contestedPeriods(finding)}
    </div>
    <p class="measures">
      ${isContested(finding) && html`<span>intensity <b>${finding.dispute?.intensity.toFixed(2)}</b></span>`}
      ${ratingGap !== null && html`<span>rating gap <b>${typeset(ratingGap, 1)}</b></span>`}
    </p>
  </li>`;
}

/** What reviewers agree on, with their reasons and one of their sentences. */
export function agreement(finding: Finding, data: Dataset): Markup {
  const side = finding.agreed as TakenSide;
  const address = addressOfFinding(finding);
  const row = data.rowsOf(finding).find((each) => each.side === side && each.hasSentence);
  return html`<li class="agreement">
    <div class="subject">${link(address, nameOf(finding, 'both', data), 'name')} ${tags(finding)}</div>
    ${split(finding.counts, address)}
    ${reasonList(finding, side, detailsOf(finding, data).reasons[side].slice(0, REASONS + 1))}
    ${finding.change && html`<p class="note">${changeSentence(finding)}</p>`} ${row && quote(row, data)}
  </li>`;
}
