import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../scripts/support/random.js';
import { rowsBehind } from '../../src/explain/trace.js';
import { rankOpinions } from '../../src/pipeline/rank-opinions.js';
import { says, times } from './rows.js';

const day = (n) => new Date(Date.UTC(2024, 0, 1 + n)).toISOString().slice(0, 10);

/** A review a day that praises the design, and complains of the wifi where `complains` says so. */
function diary(days, complains, resource = '') {
  return Array.from({ length: days }, (_, id) => [
    { id, resource, date: day(id), aspect: 'design', polarity: 1 },
    ...(complains(id) ? [{ id, resource, date: day(id), aspect: 'wifi', polarity: -1 }] : []),
  ]).flat();
}

const wifi = (rows, options) => rankOpinions(rows, options).agreements.filter(({ aspect }) => aspect === 'wifi');

describe('agreements', () => {
  it('list what nearly all praise or criticise, most discussed first, whatever the minimum level', () => {
    const rows = [
      ...times(5, 1, { aspect: 'colour' }),
      ...says(30, 'itchy'),
      ...times(2, 1),
      ...times(2, 1, { aspect: 'too few' }),
      ...times(20, 0, (n) => ({ aspect: 'disputed', polarity: n < 4 ? -1 : 1 })),
    ];
    const { agreements } = rankOpinions(rows);
    expect(agreements).toMatchObject([
      {
        aspect: 'fit',
        side: 'negative',
        counts: { positive: 2, negative: 30 },
        reasons: { negative: [{ count: 30 }] },
      },
      { aspect: 'colour', side: 'positive' },
    ]);
    expect(agreements[0].evidence.negative).toHaveLength(3);
    expect(rankOpinions(rows, { minLevel: 'strong' }).agreements).toEqual(agreements);
  });

  it('say when a complaint began', () => {
    const [{ change, timeline }] = wifi(diary(100, (n) => n >= 60 && n % 2 === 0));
    expect(change).toEqual({ date: day(60), before: 0, after: -0.5, share: { before: 0, after: 0.5 } });
    expect(timeline[0].start).toBe('2024-03-01');
  });

  it('say when one ended', () => {
    expect(wifi(diary(100, (n) => n < 20))[0].change).toMatchObject({ date: day(20), share: { before: 1, after: 0 } });
  });

  it('say when the side turned', () => {
    const rows = times(100, 0, (n) => ({ polarity: n < 8 ? 1 : -1, date: day(n) }));
    expect(rankOpinions(rows).agreements[0].change).toEqual({ date: day(8), before: 1, after: -1 });
  });

  it('seldom see a change in a steady complaint', () => {
    const random = seededRandom(1);
    const found = wifi(Array.from({ length: 100 }, (_, n) => diary(100, () => random() < 0.2, `r${n}`)).flat());
    expect(found).toHaveLength(100);
    expect(found.filter(({ change }) => change).length).toBeLessThanOrEqual(1);
  });

  it('are measured within each period, whose rows can be traced', () => {
    const rows = diary(91, (n) => n >= 60).map((row) => ({ resource: '', ...row }));
    const [march, ...others] = wifi(rows, { period: 'month' });
    expect([march.period.label, march.change, others]).toEqual(['2024-03', undefined, []]);
    for (const found of rankOpinions(rows, { period: 'month' }).agreements) {
      expect(rowsBehind(rows, found)).toHaveLength(found.counts[found.side]);
    }
  });
});
