import { ratingInWords } from '../../wording.js';
import type { Dataset, Row } from '../data/model.js';
import { type Content, html, type Markup } from '../template.js';
import { shortDay } from '../words.js';
import { isolated } from './controls.js';

/** A review's sentence, if the page has it, and what is known of the review. `extras` come before that. */
export function quote(row: Row, data: Dataset, extras: readonly Content[] = []): Markup {
  const { stars, time, id, attributes, side, hasSentence } = row;
  const [before, mention, after] = hasSentence ? data.sentenceOf(row) : [];
  const facts = [
    ...extras,
    stars !== null && html`<b>Rated ${ratingInWords(stars, data.ratingScale)}</b>`,
    time !== null && shortDay(time),
    ...Object.entries(attributes).map(([name, value]) => isolated(`${name}: ${value}`)),
    html`Review ${isolated(id)}`,
  ];
  return html`<figure class="quote ${side}">
    ${
      hasSentence &&
      html`<blockquote lang="${row.language ?? data.language}" dir="auto">
        ${before}${mention !== '' && html`<mark>${mention}</mark>`}${after}
      </blockquote>`
    }
    <figcaption>${facts.map((fact) => fact !== false && html`<span>${fact}</span> `)}</figcaption>
  </figure>`;
}
