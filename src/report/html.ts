import { ContradictionError } from '../core/error.js';
import { A_STRING, checkOptions, type Rules } from '../core/options.js';
import type { Report } from '../ranking/report.js';
import type { ScoredOpinion } from '../rows/check.js';
import type { MinedShifters } from '../shifters/types.js';
import { A_LIMIT } from './limit.js';
import { packReport } from './pack/report.js';
import { packShifters } from './pack/shifters.js';
import type { RankedRows } from './pack/trace.js';
import { pageAssets } from './page/assets.js';
import { siteOf } from './page/site.js';
import { html, Markup } from './page/template.js';
import { checkResult } from './result.js';

/** What {@link toHtml} puts in the page. */
export interface HtmlOptions {
  /** The page's heading and title. */
  readonly title?: string;
  /**
   * The rows from which the report was ranked. With them, the page has every aspect of every resource, and the
   * sentences behind each count; without them, only the report's findings and quotes.
   */
  readonly opinions?: Iterable<ScoredOpinion>;
  /**
   * How many findings keep their sentences, or `Infinity`, whatever size the page then has. The others keep their
   * figures. By default all findings share the room that is left in 10 MB, and the page says what it lacks.
   */
  readonly details?: number;
}

const RULES: Rules<HtmlOptions> = {
  title: A_STRING,
  opinions: {
    expected: 'an array of rows, such as the opinions of extractOpinions',
    accepts: (value) => typeof value === 'object' && value !== null && Symbol.iterator in value,
  },
  details: A_LIMIT,
};
/** The script, the styles and the first view take under half a megabyte more. */
const DATA_BYTES = 9_450_000;
const NO_NETWORK = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

/**
 * A result as one web page that needs no network or other file. Its overview is plain HTML, so it also shows where
 * scripts do not run; the other views, charts and search need scripts.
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
  const checked = checkResult('toHtml', result) as typeof result;
  checkOptions('toHtml', options, RULES);
  return resultAsHtml(checked, options);
}

/** {@link toHtml} with no checks, for the command's own results. */
export function resultAsHtml(
  result: Report | MinedShifters,
  options: Omit<HtmlOptions, 'opinions'> & { readonly opinions?: RankedRows },
): string {
  const { opinions, details } = options;
  const data =
    'contradictions' in result ? packReport(result, { opinions, details, bytes: DATA_BYTES }) : packShifters(result);
  // With no `<` left in it, nothing in the data can end its element.
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  const site = siteOf(data);
  const title = options.title?.trim() || site.title;
  const { script, style } = pageAssets();
  const styleElement = new Markup(`<style>${style}</style>`);
  const scriptElements = new Markup(
    `<script id="data" type="application/json">${json}</script>\n<script>${script}</script>`,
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
          <h1><a href="#">${title}</a></h1>
          <form id="finder" role="search" hidden>
            <input
              id="query"
              type="search"
              aria-label="${site.searchHint}"
              placeholder="${site.searchHint}"
              autocomplete="off"
            />
          </form>
          ${site.navigation}
          <noscript
            ><p class="note">
              This is the overview. The other views, charts and search need a browser that runs scripts.
            </p></noscript
          >
        </header>
        <p id="status" class="unseen" role="status"></p>
        <main>${site.view({}, {}).body}</main>
        <footer>${site.closing}</footer>
        ${scriptElements}
      </body>
    </html> `.text;
}
