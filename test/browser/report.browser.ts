import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { rankOpinions } from '../../src/index.js';
import { toHtml } from '../../src/report/index.js';
import { ROWS, saying } from '../report/rows.js';
import { largeReport, mined, shifter } from '../report/samples.js';
import { launchChromium } from './chromium.js';

const PHONE = { viewport: { width: 375, height: 740 } };
const SAMPLE = toHtml(rankOpinions(ROWS), { opinions: ROWS });
const ECLUSE = 'Hôtel de l’Écluse';
const STAFF = '#item=Harbour+Inn&aspect=staff';
const VIEWS = ['#', '#item=Harbour+Inn', `#item=Harbour+Inn&item=${ECLUSE}`, '#aspect=staff', STAFF, '#search=lovely'];

let browser;
let folder;
let page;
let faults;

beforeAll(async () => {
  browser = await launchChromium();
  folder = mkdtempSync(join(tmpdir(), 'report-'));
});

afterEach(async () => {
  await page.close();
  expect(faults).toEqual([]);
});

afterAll(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Opens a page from a file. Any error, warning or request for something else fails the test. */
async function open(html, hash = '', options = {}) {
  const file = join(folder, 'report.html');
  const url = pathToFileURL(file).href;
  writeFileSync(file, html);
  faults = [];
  page = await browser.newPage({ offline: true, ...options });
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => faults.push(message.text()));
  page.on('request', (request) => request.url().split('#')[0] === url || faults.push(request.url()));
  await page.goto(url + hash);
}

const textsOf = async (selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, ' ').trim());
const shows = (selector) => expect.poll(() => textsOf(selector), { timeout: 30_000 });
const click = (name) =>
  page
    .getByRole('link', { name, exact: typeof name === 'string' })
    .first()
    .click();
const search = (query) => page.getByRole('searchbox').fill(query);
const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
const visit = (hash) =>
  page.evaluate(
    (to) => new Promise((done) => (addEventListener('hashchange', () => done()), (location.hash = to))),
    hash,
  );

describe('the overview', () => {
  it('has the sharpest disputes with opposing quotes side by side, and the largest praise and complaints', async () => {
    await open(SAMPLE);
    await shows('main h2').toEqual(['The most contested aspect is “staff” in the reviews of Harbour Inn']);
    await shows('.card:first-child .wide-split').toEqual(['24 for 2 neutral 16 against']);
    await shows('#agreed-negative .name').toEqual(['wifi Harbour Inn']);
    expect(await textsOf('#agreed-positive .name')).toContain('view Harbour Inn');
    const [positive, negative] = await Promise.all([0, 1].map((at) => page.locator('.quote').nth(at).boundingBox()));
    expect(negative.y).toBe(positive.y);
    expect(negative.x).toBeGreaterThan(positive.x + positive.width);
  });

  it('leads from the heat map to a finding, and back to the same place', async () => {
    await open(SAMPLE);
    const cell = page.locator('.heat-map .level-very-strong').first();
    await cell.scrollIntoViewIfNeeded();
    const place = await page.evaluate(() => scrollY);
    await cell.click();
    await shows('main h2').toEqual([expect.stringMatching(/^Reviewers .* “\w+”$/)]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.goBack();
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
  });

  it('leads from an aspect on which all agree to its items, its dates and its sentences', async () => {
    await open(SAMPLE, '#list=aspects');
    await click('view');
    await shows('#pairs .name').toEqual(['Harbour Inn', ECLUSE]);
    expect(await page.getByRole('img', { name: 'Jan 2024: 13 for, 0 against' }).count()).toBe(1);
    expect(await textsOf('#sentences mark')).toContain('view');
  });

  it('can be read without scripts', async () => {
    await open(SAMPLE, '', { javaScriptEnabled: false });
    expect(await page.locator('.card blockquote:visible').count()).toBe(6);
    expect(await page.locator(':is(input, button, nav, .chart):visible').count()).toBe(0);
  });
});

describe('an item', () => {
  it('has all its aspects, with reasons and rating gaps, in the order that is asked for', async () => {
    await open(SAMPLE);
    await search('harbour');
    await shows('#pairs .name').toEqual(['staff', 'view', 'wifi', 'parking']);
    expect((await textsOf('#pairs > li'))[0]).toMatch(
      /24 for 16 against.*friendly 24.*rude 12 slow 4.*rating gap 4\.0/,
    );
    await shows('.leaders .negative bdi').toEqual(['wifi', 'staff', 'parking']);
    await page.getByLabel('Sort by').selectOption('Most criticised');
    await shows('#pairs .name').toEqual(['wifi', 'parking', 'staff', 'view']);
  });

  it('is compared with another that is typed, or ticked in a list', async () => {
    await open(SAMPLE, '#item=Harbour+Inn');
    await page.getByLabel('Compare with').fill(ECLUSE);
    await page.keyboard.press('Enter');
    await shows('.contenders .reasons').toEqual(['Better on no aspect', 'Better on staff wifi']);
    await click('Remove Harbour Inn');
    await shows('main h2').toEqual([ECLUSE]);
    await click('Items');
    for (const name of ['Harbour Inn', ECLUSE]) await page.getByLabel(`Compare ${name}`).check();
    await page.getByRole('button', { name: 'Compare' }).click();
    await shows('main h2').toEqual([`Comparing ${ECLUSE} and Harbour Inn`]);
  });
});

describe('a finding', () => {
  it('shows the reviews behind a count, each with its reason, rating, date and attributes', async () => {
    await open(SAMPLE);
    await search('harbour staff');
    await shows('main h2').toEqual(['Reviewers are sharply divided on “staff”']);
    await click(/^16\sagainst$/);
    await shows('#sentences mark').toEqual(Array(16).fill('staff'));
    expect(await textsOf('#sentences figcaption')).toContain('rude Rated 1/5 1 Jan 2024 trip: work Review r25');
    await shows(':focus').toEqual(['In their words']);
    expect((await page.locator('#sentences').boundingBox()).y).toBeLessThan(50);
  });

  it('narrows its sentences by reason, segment and time, and keeps the focus on the menu', async () => {
    await open(SAMPLE, STAFF);
    await click(/trip = family/);
    await shows('#sentences h4').toEqual(['24 reviews for']);
    await click('Clear the filters');
    await click('slow 4');
    await shows('#sentences h4').toEqual(['4 reviews against']);
    await page.getByLabel('When').selectOption('Jan 2024 (2)');
    await shows('#status').toEqual(['2 reviews against']);
    expect(await page.locator(':focus').getAttribute('id')).toBe('filter-when');
    await page.locator('.steps > *').nth(1).click();
    await shows('#sentences h4').toEqual(['8 reviews for', '5 reviews against', '1 neutral review']);
  });

  it('puts each label of its timeline under the middle of its bar, in every time zone', async () => {
    await open(SAMPLE, `#item=${ECLUSE}&aspect=wifi`, { timezoneId: 'Pacific/Honolulu' });
    expect((await textsOf('.notes'))[0]).toContain('around 1 May 2024');
    await shows('.steps title').toEqual([
      'Jan 2024: 10 for, 0 against',
      'Feb 2024: 10 for, 0 against',
      'May 2024: 0 for, 8 against',
    ]);
    const middleOf = async (locator) => locator.boundingBox().then(({ x, width }) => x + width / 2);
    const label = await middleOf(page.locator('.timeline text', { hasText: 'Jan 2024' }));
    expect(Math.abs(label - (await middleOf(page.locator('.steps > *').first())))).toBeLessThan(1.5);
    expect(await page.getByRole('img', { name: 'centroid is at polarity +0.43 and rating 3.9' }).count()).toBe(1);
  });

  it('is sound in a report that was stored in format 1', async () => {
    await open(toHtml(JSON.parse(readFileSync('test/report/released/report.json', 'utf8'))));
    await click('Charts and more quotes');
    await shows('.cut').toEqual(['This file has the sentences of 3 of 9.', 'This file has the sentences of 3 of 7.']);
    expect(await page.locator('.chart svg').count()).toBe(2);
  });
});

describe('every view', () => {
  it('comes back after a reload and with the back button, with its search and its longer lists', async () => {
    await open(SAMPLE);
    await page.getByRole('searchbox').pressSequentially('lovely', { delay: 200 });
    await shows('main h2').toEqual(['39 sentences for “lovely”']);
    await page.getByRole('button', { name: 'Show 19 more' }).click();
    await page.reload();
    await shows('#quotes > li').toHaveLength(39);
    await click('Harbour Inn, view');
    await shows('main h2').toEqual(['Reviewers praise “view”']);
    expect(await page.title()).toBe('view, Harbour Inn · What divides reviewers');
    await page.goBack();
    await shows('#quotes > li').toHaveLength(39);
    expect(await page.getByRole('searchbox').inputValue()).toBe('lovely');
    await page.goBack();
    await shows('nav [aria-current=page]').toEqual(['Overview']);
  });

  it('works with a keyboard alone', async () => {
    await open(SAMPLE);
    for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await shows(':focus').toEqual(['Disputes']);
    await shows('h2:focus').toHaveLength(1);
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await shows('h2:focus').toEqual(['Reviewers are sharply divided on “staff”']);
    await page.locator('#sentences-positive + .more button').press('Enter');
    expect(await page.locator('#sentences-positive > :nth-child(6):focus').count()).toBe(1);
  });

  it('works inside a frame that was given the page as text', async () => {
    await open('<iframe width="1000" height="700"></iframe>');
    await page.$eval('iframe', (frame, html) => (frame.srcdoc = html), SAMPLE);
    const frame = page.frameLocator('iframe');
    await frame.getByRole('link', { name: 'Complaints', exact: true }).click();
    await frame.getByRole('heading', { name: 'Agreed complaints', exact: true }).waitFor();
    await frame.getByRole('searchbox').pressSequentially('wifi', { delay: 200 });
    await frame.getByRole('heading', { name: 'What reviewers say about “wifi”' }).waitFor();
  });

  it("keeps users' markup as text", async () => {
    const text = '</script><svg onload="console.log(1)"><x-made>';
    const rows = [text, `${text}2`].flatMap((item) =>
      [1, -1].flatMap((polarity) =>
        saying(item, text, 9, polarity, `${text}${polarity}`, { attributes: { [text]: text + polarity } }),
      ),
    );
    await open(toHtml(rankOpinions(rows), { title: text, opinions: rows }));
    expect(await page.title()).toBe(text);
    const name = encodeURIComponent(text);
    const finding = `item=${name}&aspect=${name}`;
    for (const hash of [
      `item=${name}`,
      `item=${name}&item=${name}2`,
      `aspect=${name}`,
      finding,
      `${finding}&reason=${name}`,
      `search=${name}x`,
      `item=${name}x`,
    ]) {
      await visit(hash);
      expect((await textsOf('main h2'))[0]).toContain(text);
      expect(await page.locator('x-made, [onload]').count()).toBe(0);
    }
  });

  it('fits a phone, and shows long names that begin alike in full', async () => {
    const long = (name) => 'W'.repeat(60) + name;
    const rows = ROWS.map((row) => ({
      ...row,
      resource: long(row.resource),
      aspect: long(row.aspect),
      phrase: long(row.phrase),
    }));
    await open(toHtml(rankOpinions(rows), { opinions: rows }), '#list=items', PHONE);
    for (const hash of VIEWS) {
      await visit(hash.replace(/(?<=item=|aspect=)/g, long('')));
      expect(await overflow(), hash).toBe(0);
    }
    await visit('#');
    await shows('.heat-map tbody th').toEqual([long(ECLUSE), long('Harbour Inn')]);
  });

  it('has links that a thumb can hit, except those within a sentence', async () => {
    await open(SAMPLE, '#list=items', PHONE);
    for (const hash of VIEWS) {
      await visit(hash);
      const small = await page.$$eval(':is(a, button, select, .tick):not(h2 a, .notes a)', (controls) =>
        controls.filter(({ offsetHeight }) => offsetHeight > 0 && offsetHeight < 44).map(({ outerHTML }) => outerHTML),
      );
      expect(small, hash).toEqual([]);
    }
  });

  it('prints its charts and counts, without its controls', async () => {
    await open(SAMPLE, STAFF);
    await page.emulateMedia({ media: 'print' });
    expect(await page.locator(':is(input, button, nav):visible').count()).toBe(0);
    expect(await page.locator('.chart svg:visible').count()).toBe(2);
    expect(await page.getByText('Showing 5 of 16.').isVisible()).toBe(true);
  });

  it('stays small with 30,000 contradictions of 1,000 resources, and still quotes the last', async () => {
    const html = toHtml(largeReport(1000, 30));
    expect(Buffer.byteLength(html)).toBeLessThan(8e6);
    await open(html);
    expect(await page.locator('*').count()).toBeLessThan(3000);
    await search('hotel 999 topic29');
    await shows('#sentences mark').toEqual(Array(6).fill('topic29'));
  });
});

describe('the shifter page', () => {
  it("shows each pattern's residuals by star, on a phone too", async () => {
    await open(
      toHtml(mined([shifter(), shifter({ word: 'not', pattern: 'advmod(*, not)', kind: 'inverser' })])),
      '',
      PHONE,
    );
    await click('intensifier');
    await shows('.card strong').toEqual(['“very”']);
    expect(await page.getByRole('img', { name: 'negative words. 1★: 5.1, 2★: 2.6' }).count()).toBe(1);
    expect(await page.locator('.chart rect').count()).toBe(10);
    expect(await overflow()).toBe(0);
  });
});
