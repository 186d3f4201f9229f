import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { contradictionIntensity, extractAspects, extractOpinions } from '../../src/index.js';
import { toCsv, toHtml, toText } from '../../src/report/index.js';

const reviews = JSON.parse(readFileSync('examples/reviews.json', 'utf8'));

describe('the report entry', () => {
  it.each([
    ['dates and ratings', reviews, {}],
    ['periods and every level', reviews, { period: 'quarter', minLevel: 'none' }],
    ['text alone', reviews.map(({ text }) => ({ text })), {}],
  ])('writes what the main call gives for %s', (_, input, options) => {
    const report = contradictionIntensity(input, { aspects: ['lecturer'], ...options });
    expect(toText(report)).toMatch(/1 .*lecturer/);
    expect(toCsv(report).split('\n')[1]).toContain(',lecturer,');
    const { opinions } = extractOpinions(input, { aspects: ['lecturer'], ...options });
    for (const page of [toHtml(report), toHtml(report, { opinions })]) expect(page).toContain('<mark>lecturer</mark>');
  });

  it('writes what extractAspects gives', () => {
    for (const write of [toText, toCsv]) expect(write(extractAspects(reviews))).toContain('lecturer');
  });
});
