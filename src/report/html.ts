import { ContradictionError } from '../core/error.js';
import { A_STRING, checkOptions, type Rules } from '../core/options.js';
import type { Report } from '../ranking/report.js';
import type { MinedShifters } from '../shifters/types.js';
import { A_LIMIT } from './limit.js';
import { packReport, packShifters } from './pack.js';
import { pageAssets } from './page/assets.js';
import type { PageData } from './page/data.js';
import { html, Markup } from './page/template.js';
import { viewOf } from './page/view.js';
import { recognize } from './result.js';
import { printable } from './printable.js';

/** What {@link toHtml} puts in the page. */
export interface HtmlOptions {
  /** The page's heading and title. */
  readonly title?: string;
  /**
   * How many contradictions keep their quotes and charts, or `Infinity`. Default 3,000, which takes about 3 MB. The
   * others keep their figures and can be searched, and the page says what it lacks.
   */
  readonly details?: number;
}

const RULES: Rules<HtmlOptions> = { title: A_STRING, details: A_LIMIT };
const NO_NETWORK = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/** With no `<` left in it, nothing in the data can end its element. */
function embedded(data: PageData): string {
  return JSON.stringify(data).replaceAll('<', '\\u003c');
}

/**
 * A result as one web page that needs no network or other file. Its first findings are plain HTML, so they also show
 * where scripts do not run; charts and search need scripts.
 *
 * @param result - What `contradictionIntensity` or `mineShifters` gave.
 */
export function toHtml(result: Report | MinedShifters, options: HtmlOptions = {}): string {
  if (Array.isArray(result)) {
    throw new ContradictionError(
      'invalid-input',
      'toHtml got an array. Pass the whole result of contradictionIntensity or mineShifters; for a list of aspects, use toText or toCsv.',
    );
  }
  const found = recognize('toHtml', result);
  checkOptions('toHtml', options, RULES);
  const data =
    found.kind === 'report' ? packReport(found.report, options.details ?? 3000) : packShifters(result as MinedShifters);
  const view = viewOf(data);
  const title = printable(options.title ?? '').trim() || view.title;
  const { script, style } = pageAssets();
  const styleElement = new Markup(`<style>${style}</style>`);
  const scriptElements = new Markup(
    `<script id="data" type="application/json">${embedded(data)}</script>\n<script>${script}</script>`,
  );

  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${NO_NETWORK}" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${styleElement}
      </head>
      <body>
        <header>
          <h1>${title}</h1>
          ${view.opening}
          <noscript><p class="note">Charts, search and the longer lists need a browser that runs scripts.</p></noscript>
        </header>
        <div id="finder" role="search" hidden>
          <input type="search" aria-label="${view.searchHint}" placeholder="${view.searchHint}" autocomplete="off" />
          <p id="status" role="status"></p>
        </div>
        <main>${view.find('').body}</main>
        <footer>${view.closing}</footer>
        ${scriptElements}
      </body>
    </html> `.text;
}
