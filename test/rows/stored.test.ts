import { describe, expect, it } from 'vitest';
import { extractOpinions, rankOpinions } from '../../src/index.js';

// Two calls, so both reviews have position 0.
const rows = [
  { text: 'We came in May. The room was lovely.', date: '2024-05-01' },
  { text: 'We came in June. The room was dirty.', date: '2024-06-01' },
].flatMap((review) => extractOpinions([review], { aspects: ['room'] }).opinions);

describe('rows from a database', () => {
  it.each([1, 1n, '1', 't', 'true', 'TRUE'])('stay separate reviews when true comes back as %s', (idIsPosition) => {
    const report = rankOpinions(rows.map((row) => ({ ...row, idIsPosition })));
    expect(report.aspects[0].counts).toEqual({ positive: 1, negative: 1, neutral: 0 });
    expect(report.skipped).toEqual([]);
  });

  it.each([String, BigInt])("keep their quotes' places when integers come back as %o", (convert) => {
    const stored = rows.map((row) => ({ ...row, start: convert(row.start), end: convert(row.end) }));
    expect(rankOpinions(stored).contradictions[0].evidence.positive[0]).toMatchObject({ start: 16, end: 36 });
    expect(rankOpinions(stored)).toEqual(rankOpinions(rows));
  });

  it('are refused if a mention is still JSON text', () => {
    const stored = rows.map((row) => ({ ...row, mention: JSON.stringify(row.mention) }));
    expect(() => rankOpinions(stored)).toThrow(/Opinion 0 has mention .* JSON.parse/);
  });
});
