import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { toCsv, toHtml, toText } from '../../src/report/index.js';
import { checkResult } from '../../src/report/result.js';

const stored = (name) => JSON.parse(readFileSync(`test/report/released/${name}.json`, 'utf8'));

describe('a report stored in format 1', () => {
  it('keeps all that it held, and is not changed', () => {
    const old = stored('report');
    const report = checkResult('toText', old);
    expect(report).toMatchObject({ ...old, format: 2, agreements: [] });
    expect(report.contradictions[0]).toMatchObject({ reasons: { positive: [], negative: [] }, ratingGap: null });
    expect(old).toEqual(stored('report'));
  });

  it.each([toText, toCsv, toHtml])('is written whole by %o', (write) => {
    const written = write(stored('report'));
    for (const { resource, aspect } of stored('report').contradictions) {
      expect(written).toContain(resource);
      expect(written).toContain(aspect);
    }
    expect(written).toContain('and the exercises are great practice');
    expect(write(stored('shifters'))).toContain(stored('shifters').shifters[0].word);
  });

  it('is refused by name where it is damaged', () => {
    expect(() => toText({ ...stored('report'), contradictions: [null] })).toThrow('report.contradictions[0] is null');
    expect(() => toText({ ...stored('report'), contradictions: 7 })).toThrow('report.contradictions is 7');
  });
});
