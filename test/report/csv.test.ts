import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { toCsv } from '../../src/report/csv.js';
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

const rowsOf = (result) => Papa.parse(toCsv(result), { header: true, skipEmptyLines: true }).data;

describe('toCsv', () => {
  it('gives each contradiction its figures, its change and a quote from each side', () => {
    expect(rowsOf(report([contradiction({ resource: 'Maths, "pure"', ...CHANGED })]))).toMatchObject([
      {
        rank: '1',
        resource: 'Maths, "pure"',
        intensity: '0.8235',
        level: 'very-strong',
        negative: '10',
        change_date: '2024-03-02',
        change_after: '-0.6',
        positive_quote: 'The lecturer is a joy.',
        negative_review_id: '7',
      },
    ]);
  });

  it('gives reasons, segments and opposite complaints, and then the agreements', () => {
    expect(rowsOf(report([contradiction(EXPLAINED)], { agreements: [agreement()] }))).toMatchObject([
      {
        kind: 'contradiction',
        positive_reasons: 'very clear (7); funny (1)',
        rating_gap: '2.54',
        segments: 'track = audit: 90% against, others 10% (unhappier with everything)',
        opposite_2: 'slow',
        opposite_2_count: '4',
        opposite_2_quote: 'A slow lecturer.',
      },
      { rank: '1', kind: 'agreement', side: 'negative', intensity: '', negative: '14', change_share_after: '0.31' },
    ]);
  });

  it('leaves no row out, and has a header even with no rows', () => {
    expect(rowsOf(largeReport(20, 10))).toHaveLength(200);
    expect(toCsv(report([]))).toMatch(/^rank,resource,aspect,[^\n]+\n$/);
  });

  it.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', '  =1', '＝1', '\u202e=1', '=1\n+2'])(
    'keeps %j from being a formula in any cell',
    (text) => {
      const [row] = rowsOf(reportOf(text));
      for (const column of [
        'resource',
        'aspect',
        'period',
        'positive_quote',
        'negative_review_id',
        'positive_reasons',
        'segments',
        'opposite_1',
      ]) {
        expect(row[column][0]).toBe("'");
      }
    },
  );

  it('holds no control character but the ends of its lines', () => {
    expect(toCsv(reportOf('a\x1b[2J\nb')).match(/\p{Control}/gu)).toEqual(['\n', '\n', '\n', '\n']);
  });

  it('gives shifters their residuals by star, and lists aspects', () => {
    expect(rowsOf(mined())).toMatchObject([
      { word: 'very', q_value: '1.235e-9', positive_residual_2: '-2.24', negative_residual_1: '5.14' },
    ]);
    expect(toCsv(ASPECTS)).toBe('rank,aspect,terms\n1,lecturer,lecturer; professor\n2,quiz,quiz\n');
  });
});
