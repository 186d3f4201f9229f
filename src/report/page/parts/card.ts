import { grouped } from '../../../core/wording.js';
import { total } from '../../../dispersion/counts.js';
import { addressOfFinding, addressOfItems } from '../address.js';
import { TAKEN_SIDES } from '../data/counts.js';
import { detailsOf, earliestFirst, isContested } from '../data/findings.js';
import type { Dataset, Finding } from '../data/model.js';
import { type Content, html, type Markup } from '../template.js';
import { capitalized, periodInWords, SIDE_WORDS, verdictOn } from '../words.js';
import { isolated, link } from './controls.js';
import { notes, reasonList, tags } from './notes.js';
import { quote } from './quote.js';
import { wideSplit } from './split.js';

const REASONS = 3;
const PERIODS = 12;

export function headline(finding: Finding): Markup {
  return html`${verdictOn(finding).opening} <strong>“${isolated(finding.pair.aspect.name)}”</strong>`;
}

/** A finding's title, with its item and tags above it and its intensity beside it. */
export function heading(finding: Finding, title: Markup, namesItem: boolean): Markup {
  const { item } = finding.pair;
  return html`<div class="heading">
    <div>
      <p class="where">${namesItem && link(addressOfItems([item]), isolated(item.name))} ${tags(finding)}</p>
      ${title}
    </div>
    ${isContested(finding) && html`<p class="score"><b>${finding.dispute?.intensity.toFixed(2)}</b> intensity</p>`}
  </div>`;
}

/** The periods in which a pair is contested, in their order. Of many, the latest. */
export function contestedPeriods({ pair }: Finding): Content {
  const periods = earliestFirst(pair.listed.filter(isContested));
  const earlier = periods.length - PERIODS;
  const links = periods.slice(-PERIODS).map((each) => {
    const label = html`${each.period && periodInWords(each.period)} <b>${each.dispute?.intensity.toFixed(2)}</b>`;
    return [link(addressOfFinding(each), label, 'reason'), ' '];
  });
  const others = earlier > 0 && link(addressOfFinding(pair.overall), `${grouped(earlier)} earlier`, 'reason');
  return periods.length > 0 && html`<p class="periods"><span>Contested in</span> ${others} ${links}</p>`;
}

/** A finding with its split, and the leading reasons and the best quote of each side. */
export function card(finding: Finding, data: Dataset): Markup {
  const address = addressOfFinding(finding);
  const { reasons, ratingGap } = detailsOf(finding, data);
  const quoted = data.rowsOf(finding).filter(({ hasSentence }) => hasSentence);
  const camps = (finding.opposites ?? []).map(({ phrase }) => {
    const row = quoted.find(({ side, reason }) => side === 'negative' && reason === phrase);
    return (
      row &&
      html`<div class="side negative">
        <h5>Against: ${isolated(phrase)}</h5>
        ${quote(row, data)}
      </div>`
    );
  });
  const sides = TAKEN_SIDES.map((side) => {
    const row = quoted.find((each) => each.side === side);
    return html`<div class="side ${side}">
      ${finding.counts[side] > 0 && html`<h5 class="stacked">${capitalized(SIDE_WORDS[side])}</h5>`}
      ${reasonList(finding, side, reasons[side].slice(0, REASONS))} ${row && quote(row, data)}
    </div>`;
  });
  const onward = finding.pair.isTraced
    ? `Explore all ${grouped(total(finding.counts))} opinions`
    : 'Charts and more quotes';
  return html`<li class="card">
    ${heading(finding, html`<h4>${link(address, headline(finding))}</h4>`, data.items.length > 1)}
    ${wideSplit(finding.counts, address, finding.pair.isTraced)}
    <div class="columns">${camps.length > 0 && camps.every(Boolean) ? camps : sides}</div>
    ${finding.pair.listed.filter(isContested).length > 1 && contestedPeriods(finding)}
    <div class="card-foot">${notes(finding, ratingGap, data)} ${link(address, onward, 'onward')}</div>
  </li>`;
}
