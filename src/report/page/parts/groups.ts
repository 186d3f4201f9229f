import { countSides } from '../../../dispersion/counts.js';
import type { Group } from '../../../explain/attributes.js';
import { addressOfFinding } from '../address.js';
import { highestFirst } from '../data/counts.js';
import { groupLabel } from '../data/filters.js';
import { isContested } from '../data/findings.js';
import type { Finding, Row } from '../data/model.js';
import { type Content, html, type Markup } from '../template.js';
import type { Page } from '../types.js';
import { SIDE_WORDS } from '../words.js';
import { isolated, link, section } from './controls.js';
import { listing } from './listing.js';
import { segmentSentence } from './notes.js';
import { split } from './split.js';

/** Of an attribute with more groups than this, the largest come first. */
const FIRST_GROUPS = 6;

/** The report's segments, and then the split in every group of every attribute. */
export function groupSection(finding: Finding, groups: readonly Map<Group, Row[]>[], { shown }: Page): Content {
  const render = ([group, rows]: [Group, Row[]]): Markup => {
    const address = { ...addressOfFinding(finding), group: groupLabel(group) };
    return html`<li>${link(address, isolated(String(group.value)))} ${split(countSides(rows), address)}</li>`;
  };
  const tables = groups.flatMap((byGroup, index) => {
    if (byGroup.size < 2) return [];
    const entries = highestFirst([...byGroup], ([, rows]) => (byGroup.size > FIRST_GROUPS ? rows.length : 0));
    return html`<div>
      <h4>${isolated(entries[0][0].attribute)}</h4>
      ${listing(entries, shown, { id: `groups-${index}`, style: 'groups', first: FIRST_GROUPS, render })}
    </div>`;
  });
  const leans = (finding.segments ?? []).map(
    (segment) =>
      html`<li><b>Leans ${SIDE_WORDS[segment.side]}</b> <span>${segmentSentence(finding, segment)}</span></li>`,
  );
  if (tables.length + leans.length === 0) return false;
  const tested = isContested(finding)
    ? 'No group was found to lean further than chance explains.'
    : 'Small groups can differ by chance.';
  return section(
    'Who is on each side',
    leans.length > 0
      ? 'The groups named first lean further than chance explains. Other differences may be chance.'
      : tested,
    html`<div class="panel">
      ${
        leans.length > 0 &&
        html`<ul class="notes">
          ${leans}
        </ul>`
      }
      ${tables.length > 0 && html`<div class="attributes">${tables}</div>`}
    </div>`,
  );
}
