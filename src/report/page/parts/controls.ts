import { grouped } from '../../../core/wording.js';
import { type Address, toHash } from '../address.js';
import { type Content, html, type Markup } from '../template.js';

/** A user's text, which must not turn the direction of the words around it. */
export function isolated(text: string): Markup {
  return html`<bdi>${text}</bdi>`;
}

export function link(address: Address, label: Content, style = ''): Markup {
  return html`<a href="${toHash(address)}" ${style !== '' && html`class="${style}"`}>${label}</a>`;
}

export interface Choice {
  readonly label: string;
  readonly address: Address;
  readonly isChosen: boolean;
}

/** A menu in which each choice is an address. Its `id` keeps the reader's place when the view is drawn again. */
export function menu(id: string, label: string, choices: readonly Choice[]): Markup {
  const options = choices.map(
    (choice) =>
      html`<option value="${toHash(choice.address)}" ${choice.isChosen && html`selected`}>${choice.label}</option>`,
  );
  return html`<div class="menu">
    <label for="${id}">${label}</label>
    <select id="${id}">
      ${options}
    </select>
  </div>`;
}

export type Figure = [count: number | string, label: Content];

export function figures(entries: readonly (Figure | false)[]): Markup {
  const figure = ([count, label]: Figure): Markup =>
    html`<li><b>${typeof count === 'number' ? grouped(count) : count}</b> ${label}</li>`;
  return html`<ul class="figures">
    ${entries.map((entry) => entry && figure(entry))}
  </ul>`;
}

export function section(heading: Content, note: Content, body: Content, aside: Content = false): Markup {
  return html`<section>
    <div class="section-head">
      <div>
        <h3>${heading}</h3>
        ${note !== '' && html`<p class="note">${note}</p>`}
      </div>
      ${aside}
    </div>
    ${body}
  </section>`;
}

export function joined(parts: readonly Content[], separator: string): Content {
  return parts.map((part, index) => [index > 0 && separator, part]);
}
