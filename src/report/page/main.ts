import { parseHash, toHash } from './address.js';
import { drawCharts } from './charts/draw.js';
import type { PageData } from './data/format.js';
import { siteOf } from './site.js';
import { html } from './template.js';
import type { Shown } from './types.js';

/** What an entry of the browser's history keeps besides its address. */
interface Place {
  readonly shown: Shown;
  readonly scroll: number;
}

/** Milliseconds without a key press before a search runs, and without scrolling before the place is kept. */
const PAUSE = 150;

function element<Kind extends HTMLElement>(selector: string): Kind {
  return document.querySelector(selector) as Kind;
}

const site = siteOf(JSON.parse(element('#data').textContent) as PageData);
const title = document.title;
const main = element('main');
const query = element<HTMLInputElement>('#query');
let drawn = '';
let shown: Shown = {};
/** The id of the control that asked for the next view, if the reader should stay at it. */
let anchor = '';
let typing: number | undefined;
let scrolling: number | undefined;

function keepPlace(): void {
  // The address changes a moment before its view is drawn.
  if (location.hash === drawn) history.replaceState({ shown, scroll: scrollY } satisfies Place, '');
}

function focusOn(target: HTMLElement): void {
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

function draw(): void {
  drawn = location.hash;
  const address = parseHash(drawn);
  const { name, body } = site.view(address, shown);
  main.innerHTML = html`${body}`.text;
  drawCharts();
  document.title = name === '' ? title : `${name} · ${title}`;
  if (anchor !== query.id) query.value = address.search ?? '';
  const here = toHash({ ...address, sort: undefined });
  for (const tab of document.querySelectorAll('nav a')) {
    tab.setAttribute('aria-current', tab.getAttribute('href') === here ? 'page' : 'false');
  }
  // Other changes of view move the focus, which a screen reader announces by itself.
  const counts = [...main.querySelectorAll('#sentences h4')].map(({ textContent }) => textContent);
  element('#status').textContent = anchor === query.id ? name : anchor && counts.join(', ');
}

/** Shows the address in the URL: at the place where it was left, at the control that was used, or at its start. */
function arrive(isFirst: boolean): void {
  clearTimeout(typing);
  clearTimeout(scrolling);
  const place = history.state as Place | null;
  const scroll = scrollY;
  shown = place?.shown ?? {};
  draw();
  const control = document.getElementById(anchor);
  const start = main.querySelector<HTMLElement>('[data-start]');
  if (!isFirst) focusOn(control ?? start ?? element('main h2'));
  if (anchor !== '') scrollTo(0, scroll);
  else if (place === null && start) start.scrollIntoView();
  else scrollTo(0, place?.scroll ?? 0);
  anchor = '';
}

function go(hash: string, from = '', replaces = false): void {
  keepPlace();
  anchor = from;
  if (hash === toHash(parseHash(location.hash))) {
    history.replaceState(null, '');
    arrive(false);
  } else if (replaces) location.replace(location.href.split('#')[0] + hash);
  // Unlike a link or pushState, this also works where the page is the srcdoc of a frame.
  else location.hash = hash;
}

/** A search takes one entry of the history, however many keys it took. */
function search(from: string): void {
  go(toHash({ search: query.value }), from, parseHash(location.hash).search !== undefined);
}

function showMore({ dataset: { list = '', count } }: HTMLElement): void {
  const boxes = (): HTMLInputElement[] => [...main.querySelectorAll<HTMLInputElement>('[type=checkbox]')];
  const ticked = boxes().flatMap(({ checked, value }) => (checked ? value : []));
  const [before, scroll] = [element(`#${list}`).children.length, scrollY];
  shown = { ...shown, [list]: Number(count) };
  draw();
  for (const box of boxes()) box.checked = ticked.includes(box.value);
  scrollTo(0, scroll);
  focusOn(element(`#${list}`).children[before] as HTMLElement);
  keepPlace();
}

function compare(form: HTMLFormElement): void {
  const items = new FormData(form).getAll('item').map((name) => String(name).trim());
  if (items.length > 1) go(toHash({ items }));
  else form.querySelector<HTMLElement>('[type=checkbox]:not(:checked)')?.focus();
}

document.addEventListener('click', (event) => {
  const control = (event.target as Element).closest<HTMLElement>('a, [data-href], [data-list]');
  if (control === null || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (control.dataset.list) showMore(control);
  else go(control.dataset.href ?? control.getAttribute('href') ?? '#', control.id);
});
document.addEventListener('change', ({ target }) => {
  if (target instanceof HTMLSelectElement) go(target.value, target.id);
});
document.addEventListener('submit', (event) => {
  event.preventDefault();
  // The Enter key moves on to the results, which also puts away a phone's keyboard.
  if (event.target === query.form) search('');
  else compare(event.target as HTMLFormElement);
});
query.addEventListener('input', () => {
  clearTimeout(typing);
  typing = window.setTimeout(search, PAUSE, query.id);
});
addEventListener('scroll', () => {
  clearTimeout(scrolling);
  scrolling = window.setTimeout(keepPlace, PAUSE);
});
addEventListener('hashchange', () => arrive(false));
addEventListener('resize', drawCharts);

history.scrollRestoration = 'manual';
element('#finder').hidden = false;
document.body.classList.add('live');
arrive(true);
