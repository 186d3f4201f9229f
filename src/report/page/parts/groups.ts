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
import { type Note, noteList, segmentSentence } from './notes.js';
import { split } from './split.js';

/** Of an attribute with more groups than this, the largest come first. */
const FIRST_GROUPS = 6;

/** The report's segments, and then the split in every group of every attribute. */
export function groupSection(finding: Finding, groups: readonly Map<Group, Row[]>[], page: Page): Content {
  const render = ([group, rows]: [Group, Row[]]): Markup => {
    const address = { ...addressOfFinding(finding), group: groupLabel(group) };
    return html`<li>${link(address, isolated(String(group.value)))} ${split(countSides(rows), address)}</li>`;
  };
  const tables = groups.flatMap((byGroup, index) => {
    if (byGroup.size < 2) return [];
    const entries = highestFirst([...byGroup], ([, rows]) => (byGroup.size > FIRST_GROUPS ? rows.length : 0));
    return html`<div>
      <h4>${isolated(entries[0][0].attribute)}</h4>
      ${listing(entries, page, { id: `groups-${index}`, style: 'groups', first: FIRST_GROUPS, render })}
    </div>`;
  });
  const leans = (finding.segments ?? []).map((each): Note => [
    `Leans ${SIDE_WORDS[each.side]}`,
    segmentSentence(finding, each),
  ]);
  if (tables.length + leans.length === 0) return false;
  let note = 'Small groups can differ by chance.';
  if (leans.length > 0)
    note = 'The groups named first lean further than chance explains. Other differences may be chance.';
  else if (isContested(finding)) note = 'No group was found to lean further than chance explains.';
  const body = [noteList(leans), tables.length > 0 && html`<div class="attributes">${tables}</div>`];
  return section('Who is on each side', note, html`<div class="panel">${body}</div>`);
}
