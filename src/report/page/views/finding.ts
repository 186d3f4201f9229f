import { grouped } from '../../../core/wording.js';
import { addressOfFinding, addressOfItems } from '../address.js';
import { TAKEN_SIDES } from '../data/counts.js';
import { filtersOf, groupsOf } from '../data/filters.js';
import { detailsOf, isContested, periodsOf } from '../data/findings.js';
import type { Details } from '../data/format.js';
import type { Finding } from '../data/model.js';
import { heading, headline } from '../parts/card.js';
import { isolated, link, section } from '../parts/controls.js';
import { groupSection } from '../parts/groups.js';
import { line } from '../parts/line.js';
import { listing } from '../parts/listing.js';
import { notes, reason } from '../parts/notes.js';
import { scatterFigure, timelineFigure } from '../parts/plots.js';
import { sentences } from '../parts/sentences.js';
import { wideSplit } from '../parts/split.js';
import { type Content, html, type Markup } from '../template.js';
import type { Page, View } from '../types.js';
import { namesItems, periodInWords, SIDE_WORDS } from '../words.js';

const REASONS = 5;
const FIRST_PERIODS = 24;

function reasonColumns(finding: Finding, { reasons }: Details): Content {
  const most = Math.max(...TAKEN_SIDES.map((side) => reasons[side].at(0)?.count ?? 0));
  const columns = TAKEN_SIDES.map((side) => {
    const entries = reasons[side]
      .slice(0, REASONS)
      .map(
        (each) =>
          html`<li style="--share: ${Math.round((100 * each.count) / most)}%">${reason(finding, side, each)}</li>`,
      );
    return html`<div class="side ${side}">
      ${
        entries.length > 0 &&
        html`<h3>Reasons ${SIDE_WORDS[side]}</h3>
          <ol class="ranked-reasons">
            ${entries}
          </ol>`
      }
    </div>`;
  });
  return most > 0 && html`<div class="columns">${columns}</div>`;
}

function measuresNote(finding: Finding): Content {
  if (finding.dispute === undefined) return false;
  const {
    interval: [low, high],
    dispersion,
    intensity,
  } = finding.dispute;
  // A measure of the user's own has no interval but the whole range.
  const interval =
    low > 0 || high < 1 ? `, and lies between ${low.toFixed(2)} and ${high.toFixed(2)} (90% interval)` : '';
  return html`<p class="note">
    Intensity is ${intensity.toFixed(2)}${interval}${!isContested(finding) && ': no clear disagreement'}. Dispersion,
    the mean distance from the centroid, is ${dispersion.toFixed(2)}.
  </p>`;
}

function periodSection({ pair }: Finding, page: Page): Content {
  const periods = periodsOf(pair, page.data);
  const render = (each: Finding): Markup => line(each, 'period', page.data);
  const note = pair.isTraced
    ? 'Earliest first.'
    : 'Earliest first. Only periods with a finding are in this file, and counted above.';
  const list = listing(periods, page, { id: 'periods', style: 'lines', first: FIRST_PERIODS, render });
  return periods.length > 0 && section('Period by period', note, list);
}

/** Links to the views around a finding: its item, its aspect and, from a period, those before and after. */
function neighbours(finding: Finding, { data }: Page): Markup {
  const { pair, period } = finding;
  const periods = period ? periodsOf(pair, data) : [];
  const place = periods.findIndex((each) => each.period === period);
  const step = (label: string, other?: Finding): Content =>
    other?.period && link(addressOfFinding(other), `${label}: ${periodInWords(other.period)}`, 'onward');
  const items = pair.aspect.pairs.length;
  const elsewhere = html`“${isolated(pair.aspect.name)}” in ${grouped(items)} items`;
  const links = [
    period && link(addressOfFinding(pair.overall), 'All periods', 'onward'),
    step('Before', periods[place - 1]),
    step('After', periods[place + 1]),
    link(addressOfItems([pair.item]), namesItems(data) ? 'All aspects of this item' : 'All aspects', 'onward'),
    items > 1 && link({ aspect: pair.aspect.name }, elsewhere, 'onward'),
  ];
  return html`<p class="neighbours">${links}</p>`;
}

/** One item and one aspect: the reasons, who is on each side, the course in time, and the sentences. */
export function findingView(finding: Finding, page: Page): View {
  const { data } = page;
  const { pair, period, counts, change, dispute } = finding;
  const address = addressOfFinding(finding);
  const details = detailsOf(finding, data);
  const rows = data.rowsOf(finding);
  const groups = pair.isTraced ? groupsOf(finding, rows, data) : [];
  const plots = [
    timelineFigure(
      { steps: details.timeline, change: change?.date, address: pair.isTraced ? address : undefined },
      counts,
    ),
    scatterFigure({ points: details.points, centroid: dispute?.centroid, scale: data.ratingScale }),
  ];
  const source = { rows, filters: filtersOf(rows, finding, groups), untraced: pair.isTraced ? undefined : counts };
  return {
    name: [pair.aspect.name, namesItems(data) && pair.item.name, period && periodInWords(period)]
      .filter(Boolean)
      .join(', '),
    body: html`<div class="opening">${heading(finding, html`<h2>${headline(finding)}</h2>`, namesItems(data))}</div>
      ${neighbours(finding, page)}
      <section class="panel">
        ${wideSplit(counts, address, pair.isTraced)} ${reasonColumns(finding, details)}
        ${notes(finding, details.ratingGap, data, false)}
        ${plots.some(Boolean) && html`<div class="columns plots">${plots}</div>`} ${measuresNote(finding)}
      </section>
      ${groupSection(finding, groups, page)} ${!period && periodSection(finding, page)}
      ${sentences(source, { ...page, address: { ...page.address, ...address } })}`,
  };
}
