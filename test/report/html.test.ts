import { buildSync } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { rankOpinions } from '../../src/index.js';
import { toHtml } from '../../src/report/index.js';
import { CREDITS } from '../../src/report/page/credits.js';
import { ROWS } from './rows.js';
import { CHANGED, contradiction, largeReport, mined, report, reportOf, shifter } from './samples.js';

const dataOf = (page) => JSON.parse(page.match(/type="application\/json">([^<]*)<\/script>/)[1]);
const markupOf = (page) => page.slice(page.indexOf('<body>'), page.indexOf('<script')).replace(/\s+/g, ' ');

describe('toHtml', () => {
  it('holds the overview as plain HTML, with the mention marked', () => {
    const markup = markupOf(toHtml(report([contradiction(CHANGED)]), { title: 'Spring & summer' }));
    expect(markup).toContain('<h1><a href="#">Spring &amp; summer</a></h1>');
    expect(markup).toContain('The <mark>lecturer</mark> mumbles.');
    expect(markup).toContain('from positive to negative around 2 March 2024');
  });

  it('lets no text open or close an element', () => {
    const text = '</script><!--<script><svg onload="x">$&';
    for (const result of [reportOf(text), mined([shifter({ word: text, pattern: text, examples: [text] })])]) {
      const page = toHtml({ ...result, language: text }, { title: text });
      expect(page.match(/<\/?script|<!--/g)).toEqual(['<script', '</script', '<script', '</script']);
      expect(page).not.toContain('<svg onload');
      expect(page).not.toContain('onload="x"');
      expect(dataOf(page).language).toBe(text);
    }
  });

  it('warns when a finding rests on few opinions', () => {
    const few = contradiction({ counts: { positive: 2, negative: 2, neutral: 9 } });
    expect(
      markupOf(toHtml(report([few, contradiction({ aspect: 'quiz' })]))).match(/few opinions<\/span/g),
    ).toHaveLength(1);
  });

  it('says so when nothing is contested, or no shifter was found', () => {
    expect(markupOf(toHtml(report([])))).toContain('Nothing is contested');
    expect(markupOf(toHtml(mined([])))).toContain('try more rated reviews');
  });

  it('says what it lacks', () => {
    expect(markupOf(toHtml(largeReport(4, 5), { details: 7 }))).toContain('holds only some of the sentences');
    expect(markupOf(toHtml(largeReport(4, 5), { details: Infinity }))).not.toContain('keep the file small');
    expect(markupOf(toHtml(rankOpinions(ROWS)))).toContain('without the opinion rows');
    expect(markupOf(toHtml(rankOpinions(ROWS), { opinions: ROWS.values() }))).not.toContain('without the opinion rows');
  });

  it('asks for the rows when given the whole extraction', () => {
    expect(() => toHtml(report(), { opinions: { opinions: ROWS } })).toThrow(/opinions of toHtml.*an array of rows/);
  });

  it('credits every package in its script', () => {
    const { metafile } = buildSync({
      entryPoints: ['src/report/page/main.ts'],
      bundle: true,
      write: false,
      metafile: true,
    });
    const packages = Object.entries(Object.values(metafile.outputs)[0].inputs)
      .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
      .flatMap(([path]) => path.match(/(?<=node_modules\/)(@[^/]+\/)?[^/]+/g) ?? []);
    expect(packages).toContain('@observablehq/plot');
    for (const name of new Set(packages)) expect(CREDITS).toContain(name.replace(/^d3-.*/, 'd3-*'));
    expect(toHtml(report())).toContain(CREDITS);
  });
});
