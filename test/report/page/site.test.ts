import { readFileSync } from 'node:fs';
import { decodeHTML } from 'entities';
import { describe, expect, it } from 'vitest';
import { rankOpinions } from '../../../src/index.js';
import { packReport } from '../../../src/report/pack/report.js';
import { packShifters } from '../../../src/report/pack/shifters.js';
import { parseHash, toHash } from '../../../src/report/page/address.js';
import { siteOf } from '../../../src/report/page/site.js';
import { html } from '../../../src/report/page/template.js';
import { checkResult } from '../../../src/report/result.js';
import { ROWS, saying } from '../rows.js';
import { contradiction, mined, report, reportOf, shifter } from '../samples.js';

const siteFor = (result, opinions) => siteOf(packReport(result, { opinions, bytes: 1e7 }));
const markupAt = (site, hash) => html`${site.view(parseHash(hash), {}).body}`.text;
const textOf = (markup) => decodeHTML(markup.replace(/<[^>]*>/g, '')).replace(/\s+/g, ' ');
const textAt = (site, address) => textOf(markupAt(site, toHash(address)));

const STORED = checkResult('toHtml', JSON.parse(readFileSync('test/report/released/report.json', 'utf8')));
const UNNAMED = ROWS.map(({ aspect, polarity, text }) => ({ aspect, polarity, text }));

describe('the views of a report', () => {
  it.each([
    ['with rows', rankOpinions(ROWS), ROWS],
    ['by month', rankOpinions(ROWS, { period: 'month' }), ROWS],
    ['of reviews with no item, date or rating', rankOpinions(UNNAMED), UNNAMED],
    ['without rows', rankOpinions(ROWS), undefined],
    ['by month without rows', rankOpinions(ROWS, { period: 'month' }), undefined],
    ['stored in format 1', STORED, undefined],
    ['with signs in its names', reportOf('a&b=c#d+e%20 "f" \ud83d'), undefined],
  ])('have no dead end, and each count leads to that many reviews, %s', (_, result, opinions) => {
    const site = siteFor(result, opinions);
    const views = new Map();
    const visit = (hash) => views.get(hash) ?? views.set(hash, markupAt(site, hash)).get(hash);
    for (const [, hash] of html`${site.navigation}`.text.matchAll(/href="([^"]*)"/g)) visit(decodeHTML(hash));
    for (const [from, markup] of views) {
      expect(textOf(markup), from).not.toMatch(
        /This file has no (item|aspect|opinion o)|No review matches|undefined|NaN/,
      );
      expect(markup, from).toContain('href=');
      for (const [, hash, label] of markup.matchAll(/(?:href|value)="(#[^"]*)"[^>]*>([^<]*)/g)) {
        const [, count, side] = textOf(label).match(/^(\d+) (for|against)$/) ?? [];
        const target = visit(decodeHTML(hash));
        const expected = count === '1' ? `1 review ${side}` : `${count} reviews ${side}`;
        if (count && target.includes('id="sentences"')) expect(textOf(target), hash).toContain(` ${expected} `);
      }
    }
    expect(views.size).toBeGreaterThan(10);
  });

  it('show no control character, and still lead from a reason or group that has one to its reviews', () => {
    const text = 'a\u001b\u202eb\ud83d\\ud83d';
    const rows = [1, -1].flatMap((side) => saying('A', 'bed', 9, side, text, { attributes: { [text]: text + side } }));
    const site = siteFor(rankOpinions(rows), rows);
    const markup = markupAt(site, '#item=A&aspect=bed');
    expect(markup.replaceAll('\n', '')).not.toMatch(/[\p{Control}\p{Bidi_Control}]/u);
    const links = [...markup.matchAll(/href="([^"]*(?:reason|group)=[^"]*)"/g)];
    expect(links.length).toBeGreaterThan(3);
    for (const [, hash] of links)
      expect(textOf(markupAt(site, decodeHTML(hash))), hash).toMatch(/ 9 reviews (for|against) /);
  });

  it('count aspects and findings apart', () => {
    const findings = ['A', 'B', 'C'].map((resource) => contradiction({ resource }));
    expect(textAt(siteFor(report(findings)), {})).toContain('1 contested aspect, in 3 findings');
  });

  it('name the month in the headline, and list months in their order', () => {
    const rows = [
      ...saying('A', 'staff', 60, 1, 'kind'),
      ...[4, 8, 20].flatMap((count, month) => saying('A', 'staff', count, -1, 'rude', { month, months: 1 })),
    ];
    const site = siteFor(rankOpinions(rows, { period: 'month' }), rows);
    expect(textAt(site, {})).toContain('in the reviews of A, in March 2024');
    for (const address of [{}, { items: ['A'] }, { aspect: 'staff' }]) {
      expect(textAt(site, address)).toMatch(/(Contested in|Earliest first\.) January 2024.*February 2024.*March 2024/);
    }
  });

  it('map the items that are most divided on the aspect that was asked for', () => {
    // The more an item is divided on its rooms, the less it is on its staff.
    const rows = Array.from({ length: 20 }, (_, at) => [
      ...saying(`H${at}`, 'staff', 40, 1, 'kind'),
      ...saying(`H${at}`, 'staff', 10 + at, -1, 'rude'),
      ...saying(`H${at}`, 'room', 100, 1, 'clean'),
      ...saying(`H${at}`, 'room', 100 - 5 * at, -1, 'dirty'),
    ]).flat();
    const markup = markupAt(siteFor(rankOpinions(rows), rows), '#search=staff');
    const mapped = [...markup.matchAll(/<th scope="row">(.*?)<\/th>/gs)].map(([, name]) => textOf(name).trim());
    expect(mapped).toEqual(Array.from({ length: 12 }, (_, place) => `H${19 - place}`));
  });

  it('quote both camps of opposite complaints, with rows or without', () => {
    const rows = ROWS.filter(({ aspect }) => aspect === 'pillow');
    for (const opinions of [rows, undefined]) {
      const text = textAt(siteFor(rankOpinions(rows), opinions), {});
      expect(text).toMatch(/pillow is too hard.*pillow is too soft.*too hard 4 against too soft 3/);
    }
  });

  it('say how many opinions the timeline leaves out for lack of a date', () => {
    const rows = [...saying('A', 'staff', 3, 1, 'kind'), ...saying('A', 'staff', 4, -1, 'rude', { date: null })];
    for (const opinions of [rows, undefined]) {
      expect(textAt(siteFor(rankOpinions(rows), opinions), { aspect: 'staff' })).toContain(
        'lack of a date: 0 for and 4 against',
      );
    }
  });

  it('say how many sentences a file without rows has', () => {
    const text = textAt(siteFor(rankOpinions(ROWS)), { items: ['Harbour Inn'], aspect: 'staff', side: 'against' });
    expect(text).toContain('16 reviews against This file has the sentences of 3 of 16.');
  });

  it('list the reviews whose sentences were cut', () => {
    const site = siteOf(packReport(rankOpinions(ROWS), { opinions: ROWS, details: 1, bytes: 0 }));
    const text = textAt(site, { items: ['Harbour Inn'], aspect: 'parking' });
    expect(text).toMatch(/sentences of 0 of 1\..*Rated 1\/5 1 Jan 2024 Review r98/);
  });

  it.each([
    [{ items: ['Harbour'] }, /no item called “Harbour” Harbour Inn/],
    [{ aspect: 'constructor' }, /no aspect called/],
    [{ items: ['Harbour Inn'], aspect: 'pillow' }, /no opinion of this item’s reviewers on “pillow”/],
    [{ items: ['Harbour Inn'], aspect: 'staff', reason: 'tall' }, /Clear the filters.*No review matches/],
    [{ list: 'constructor', sort: 'constructor' }, /The most contested aspect/],
  ])('show the way on from the stale address %j', (address, expected) => {
    expect(textAt(siteFor(rankOpinions(ROWS), ROWS), address)).toMatch(expected);
  });
});

describe('the views of shifters', () => {
  const not = shifter({ word: 'not', forms: ["n't", 'not'], pattern: 'advmod(*, not)', kind: 'inverser' });
  const also = shifter({ word: 'also', pattern: 'advmod(*, also)', count: 57 });
  const found = (search, candidates) => textAt(siteOf(packShifters({ ...mined([not]), candidates })), { search });

  it('find a word by any of its spellings', () => {
    expect(found("n't")).toContain('“not” reverses an opinion');
  });

  it('say why a word has no card', () => {
    expect(found('also', [not, also])).toMatch(/Tested, but not shifters.*advmod\(\*, also\), seen 57 times/);
    expect(found('hardly', [not, also])).toMatch(/has no card\. It stands .* too seldom in these 5,000 reviews/);
    expect(found('hardly')).toMatch(/Either it .* too seldom .* or it was tested/);
  });
});
