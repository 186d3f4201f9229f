import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { toText } from '../../src/report/text.js';
import {
  agreement,
  ASPECTS,
  CHANGED,
  contradiction,
  EXPLAINED,
  largeReport,
  mined,
  report,
  reportOf,
} from './samples.js';

describe('toText', () => {
  it('ranks contradictions, with a quote from each side and any change in time', () => {
    expect(toText(report([contradiction(CHANGED)])).split('\n')).toEqual([
      '1 contested aspect in 30 reviews.',
      '',
      '#  Resource    Aspect    Intensity         For  Against',
      '1  Statistics  lecturer  0.82 very strong   12       10',
      '   + "The lecturer is a joy." (5/5)',
      '   - "The lecturer mumbles." (1/5)',
      '   ~ Turned from positive to negative around 2024-03-02 (+0.70 to -0.60).',
      '',
    ]);
  });

  it('says why, who is on each side, and what is agreed', () => {
    expect(
      toText(report([contradiction(EXPLAINED)], { agreements: [agreement()] }))
        .split('\n')
        .slice(4),
    ).toEqual([
      '   + very clear (7)',
      '     "The lecturer is a joy." (5/5)',
      '   - Opposite complaints: too fast (5) against slow (4)',
      '     "The lecturer is too fast." (2/5)',
      '     "A slow lecturer."',
      '   * Those in favour rate 2.5 stars higher.',
      '   * track = audit: 90% against, others 10% (unhappier with everything).',
      '',
      '#  Resource    Criticised  For  Against',
      '1  Statistics  video         0       14',
      "   - won't load (11)",
      `     "The video won't load." (1/5)`,
      '   ~ Rose from 2% to 31% of reviews around 2024-03-02.',
      '',
    ]);
  });

  it('tells aspects from findings in its first line', () => {
    expect(toText(largeReport(5, 3))).toMatch(/^3 contested aspects \(15 findings\) in 150 reviews of 5 resources/);
  });

  it('has no resource column when reviews name none, and names the period', () => {
    const period = { label: '2024-Q1', start: '2024-01-01', end: '2024-03-31' };
    const text = toText(report([contradiction({ resource: '', period })]));
    expect(text).not.toContain('Resource');
    expect(text).toContain('lecturer (2024-Q1)');
  });

  it('counts the rows and the reviews that it leaves out', () => {
    const skipped = ['empty-text', 'duplicate-id', 'empty-text'].map((reason) => ({ reason }));
    const text = toText({ ...largeReport(5, 5), skipped }, { limit: 3 });
    expect(text.match(/very strong/g)).toHaveLength(3);
    expect(text).toContain('Showing 3 of 25. Raise the limit option to see the rest.');
    expect(text).toContain('Left out: 3 reviews (duplicate id: 1, empty text: 2).');
    expect(toText(largeReport(5, 5), { limit: Infinity }).match(/very strong/g)).toHaveLength(25);
  });

  it('says what reviewers discuss and what to try when nothing is contested', () => {
    const text = toText({ ...report(), contradictions: [] });
    expect(text).toContain('Nothing is contested in 30 reviews.');
    expect(text).toContain('add reviews');
    expect(text).toMatch(/lecturer +24 +12 +10/);
  });

  it('does not call an entry of level none contested', () => {
    expect(toText(report([contradiction({ level: 'none' })]))).toMatch(/^Nothing is contested[^]*0\.82 none/);
  });

  it('keeps any text within the width and free of control characters', () => {
    const pieces = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\x1b[2J', '\r\n', '北京', '\u202e', ' '));
    const texts = fc.array(pieces, { maxLength: 30 }).map((parts) => parts.join(''));
    fc.assert(
      fc.property(texts, fc.integer({ min: 60, max: 140 }), (text, width) => {
        for (const line of toText(reportOf(text), { width }).split('\n')) {
          expect(line).not.toMatch(/[\p{Control}\p{Bidi_Control}]/u);
          expect(stringWidth(line)).toBeLessThanOrEqual(width);
        }
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('changes nothing but colour when asked for colour', () => {
    const sample = reportOf('a rather long name that has to go over more than one line of the table');
    const colored = toText(sample, { color: true });
    expect(colored).toContain('\x1b[');
    expect(stripVTControlCharacters(colored)).toBe(toText(sample));
  });

  it('lists shifters and aspects', () => {
    expect(toText(mined())).toMatch(/1 +very +intensifier +1\.40 +1,234 +very clean/);
    expect(toText(mined([]))).toContain('try more rated');
    expect(toText(ASPECTS)).toMatch(/1 +lecturer +lecturer, professor\n2 +quiz +quiz\n/);
    expect(toText([])).toContain('No aspect was found');
  });

  it('refuses unknown options and wrong values', () => {
    expect(() => toText(report(), { colour: true })).toThrow('no option "colour"');
    expect(() => toText(report(), { limit: 0 })).toThrow('1 or more');
  });
});
