import { counted } from '../../../core/wording.js';
import { type Address, addressOfFinding, addressOfItems } from '../address.js';
import { earliestFirst } from '../data/findings.js';
import type { Dataset } from '../data/model.js';
import { isolated, link, section } from '../parts/controls.js';
import { listing } from '../parts/listing.js';
import { placedQuote } from '../parts/sentences.js';
import { aspectList, itemList } from '../parts/subjects.js';
import { quoted } from '../query.js';
import { type Matches, search } from '../search.js';
import { type Content, html } from '../template.js';
import type { Page, View } from '../types.js';
import { findingList } from './lists.js';

const FIRST_MATCHES = 20;
/** In the address, this lists every match although one stands out. */
const EVERY_MATCH = 'matches';

function addressOf(best: NonNullable<Matches['best']>): Address {
  if ('pair' in best) return addressOfFinding(best);
  return 'terms' in best ? { aspect: best.name } : addressOfItems([best]);
}

function foundInWords({ items, aspects, findings, rows }: Matches): string {
  const counts = { item: items.length, aspect: aspects.length, finding: findings.length, sentence: rows.length };
  return Object.entries(counts)
    .flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []))
    .join(' and ');
}

function extentOf({ isCut, pairs }: Dataset): string {
  return isCut || pairs.some(({ isTraced }) => !isTraced) ? ' This file holds only some of the sentences.' : '';
}

function nothing(data: Dataset): Content {
  return html`<p class="panel">
    No item, aspect, finding or sentence matches.${extentOf(data)} Try fewer words, or see all the
    ${data.items.length > 1 && html`${link({ list: 'items' }, 'items')} or`} ${link({ list: 'aspects' }, 'aspects')}.
  </p>`;
}

/** What a search finds. Where it names one thing, that is shown as `viewAt` its own address would show it. */
export function resultsView(query: string, page: Page, viewAt: (address: Address) => View): View {
  const matches = search(query, page.data);
  const { items, aspects, findings, rows, best } = matches;
  const others = items.length + aspects.length + findings.length - 1;
  if (best && page.address.list !== EVERY_MATCH) {
    const { name, body } = viewAt(addressOf(best));
    const all = link({ search: query, list: EVERY_MATCH }, `See all ${foundInWords(matches)}`);
    return {
      name,
      body: [
        others > 0 && html`<p class="best-match">The best match for ${isolated(quoted(query))}. ${all}.</p>`,
        body,
      ],
    };
  }
  const found = foundInWords(matches);
  const inOrder = findings.every(({ period }) => period) ? earliestFirst(findings) : findings;
  const quotes = listing(rows, page, {
    id: 'quotes',
    style: 'panel quotes',
    first: FIRST_MATCHES,
    render: placedQuote,
  });
  const quoteNote = `No name matches, but these sentences do.${extentOf(page.data)}`;
  return {
    name: `${found || 'Nothing'} for ${quoted(query)}`,
    body: html`<h2 class="opening">${found || 'Nothing'} for <strong>${isolated(quoted(query))}</strong></h2>
      ${found === '' && nothing(page.data)}
      ${items.length > 0 && section('Items', '', itemList(items, page, FIRST_MATCHES))}
      ${aspects.length > 0 && section('Aspects', '', aspectList(aspects, page, FIRST_MATCHES))}
      ${findings.length > 0 && section('Findings', '', findingList(inOrder, page))}
      ${rows.length > 0 && section('Sentences', quoteNote, quotes)}`,
  };
}
