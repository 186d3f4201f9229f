import { counted } from '../../../core/wording.js';
import type { Shifter } from '../../../shifters/types.js';
import { KIND_MEANINGS, NO_SHIFTERS, typeset } from '../../wording.js';
import { chartBox } from '../charts/box.js';
import { highestFirst, TAKEN_SIDES } from '../data/counts.js';
import type { Candidate, PackedShifters } from '../data/format.js';
import { type Figure, figures, isolated, link, section } from '../parts/controls.js';
import { listing } from '../parts/listing.js';
import { fold, isInNames, quoted, spellsOut, termsOf } from '../query.js';
import { type Content, html, type Markup } from '../template.js';
import type { Page, Site, View } from '../types.js';

const FIRST_CARDS = 10;

function shifterCard(shifter: Shifter, { language, ratings }: PackedShifters): Markup {
  const { word, kind, pattern, strength, count, examples, positive, negative } = shifter;
  const charts = TAKEN_SIDES.map(
    (side) =>
      html`<figure>
        <figcaption><b class="${side}">With ${side} words</b></figcaption>
        ${
          shifter[side].counts.some((each) => each > 0)
            ? chartBox({ kind: 'residuals', shifter: { positive, negative }, side, ratings })
            : html`<p class="note">Never seen.</p>`
        }
      </figure>`,
  );
  const phrases = examples.map((example, index) => html`${index > 0 && ', '}<q lang="${language}">${example}</q>`);
  return html`<li class="card">
    <div class="heading">
      <div>
        <p class="where"><span class="tag divided">${kind}</span> <code>${pattern}</code></p>
        <h4>
          <strong>“<bdi lang="${language}">${word}</bdi>”</strong> ${KIND_MEANINGS[kind]}
        </h4>
      </div>
      <p class="score"><b>${typeset(strength, 2)}</b> strength</p>
    </div>
    <p class="examples">Seen ${counted(count, 'time')}${examples.length > 0 && ', as in '}${phrases}.</p>
    <div class="columns plots">${charts}</div>
  </li>`;
}

function cards(shifters: readonly Shifter[], page: Page<PackedShifters>): Content {
  const note =
    'Each bar is an adjusted residual: above the line, the pattern is commoner at that rating than other ' +
    'patterns are. Pale bars could be chance.';
  const list = listing(shifters, page, { id: 'shifters', style: 'cards', first: FIRST_CARDS, render: shifterCard });
  return shifters.length > 0 && section('Shifters, best first', note, list);
}

/** Those in which every term matches, with the word that was typed first. */
function matching<Entry extends Candidate & { kind?: string }>(entries: readonly Entry[], query: string): Entry[] {
  const terms = termsOf(query);
  const found = entries.filter(({ word, forms = [], pattern, kind }) => {
    const names = [word, ...forms, pattern, ...(kind ? [kind, `${kind}s`] : [])].map(fold);
    return terms.every((term) => isInNames(term, names));
  });
  return highestFirst(found, ({ word }) => Number(spellsOut(terms, fold(word))));
}

function whyNone(query: string, page: Page<PackedShifters>): Content {
  const { rejected, reviews } = page.data;
  const corpus = counted(reviews, 'review');
  const tooRare = `stands beside known positive or negative words too seldom in these ${corpus} to be tested`;
  const noShift = 'did not clearly change the force of those words';
  const tested = matching(rejected ?? [], query);
  if (tested.length === 0) {
    const cause = rejected
      ? `It ${tooRare}. More rated reviews may bring it in.`
      : `Either it ${tooRare}, or it was tested and ${noShift}.`;
    return html`<p class="panel">${isolated(quoted(query))} has no card. ${cause}</p>`;
  }
  const render = ({ word, pattern, count }: Candidate): Markup =>
    html`<li><b>${isolated(word)}</b> <code>${pattern}</code>, seen ${counted(count, 'time')}</li>`;
  return section(
    'Tested, but not shifters',
    `These stand beside positive or negative words often enough, but ${noShift}.`,
    listing(tested, page, { id: 'rejected', style: 'lines', first: FIRST_CARDS, render }),
  );
}

function resultsView(query: string, page: Page<PackedShifters>): View {
  const found = matching(page.data.shifters, query);
  const count = found.length === 0 ? 'No shifter' : counted(found.length, 'shifter');
  return {
    name: `${count} for ${quoted(query)}`,
    body: html`<h2 class="opening">${count} for <strong>${isolated(quoted(query))}</strong></h2>
      <p class="neighbours">${link({}, 'All the shifters', 'onward')}</p>
      ${found.length > 0 ? cards(found, page) : whyNone(query, page)}`,
  };
}

function overview(page: Page<PackedShifters>): View {
  const { shifters, patterns, reviews } = page.data;
  const kinds = Object.keys(KIND_MEANINGS).flatMap((kind): Figure[] => {
    const count = shifters.filter((shifter) => shifter.kind === kind).length;
    return count === 0 ? [] : [[count, link({ search: `"${kind}"` }, count === 1 ? kind : `${kind}s`)]];
  });
  return {
    name: '',
    body: html`<div class="opening">
        <h2>
          <strong>${counted(shifters.length, 'shifter')}</strong> among ${counted(patterns, 'pattern')} in
          ${counted(reviews, 'review')}
        </h2>
        ${shifters.length === 0 ? html`<p class="note">${NO_SHIFTERS}</p>` : figures(kinds)}
      </div>
      ${cards(shifters, page)}`,
  };
}

export function shifterSite(data: PackedShifters): Site {
  return {
    title: 'Words that shift sentiment',
    searchHint: 'Search for a word, a kind or a pattern',
    navigation: false,
    closing: html`<h2>How to read this</h2>
      <p>
        A <b>shifter</b> changes the force of a positive or negative word, which is the * in its pattern. Its
        <b>strength</b> multiplies that word’s polarity: above 1 it strengthens, from 0 to 1 it weakens, and below 0 it
        reverses. ${data.skipped}
      </p>
      <p>Made with contradiction-intensity, after Boubel, François and Naets (2013). Charts by Observable Plot.</p>`,
    view(address, shown) {
      const query = address.search?.trim();
      return query ? resultsView(query, { data, address, shown }) : overview({ data, address, shown });
    },
  };
}
