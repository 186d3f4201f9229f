/** Makes docs/report.png, the README's picture, from the invented sample. */
import { readFileSync } from 'node:fs';
import { contradictionIntensity, extractOpinions, type Review } from '../src/index.js';
import { toHtml } from '../src/report/index.js';
import { launchChromium } from '../test/browser/chromium.js';

const WIDTH = 1000;
const MARGIN = 10;

const reviews = JSON.parse(readFileSync('examples/reviews.json', 'utf8')) as Review[];
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 800 }, deviceScaleFactor: 1.5 });
  await page.setContent(toHtml(contradictionIntensity(reviews), { opinions: extractOpinions(reviews).opinions }));
  const bottom = await page.$eval('.card:nth-child(2)', (card) => card.getBoundingClientRect().bottom);
  const clip = { x: 0, y: 0, width: WIDTH, height: bottom + MARGIN };
  await page.screenshot({ path: 'docs/report.png', fullPage: true, clip });
} finally {
  await browser.close();
}
