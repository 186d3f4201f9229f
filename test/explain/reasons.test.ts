import { describe, expect, it } from 'vitest';
import { assessPoints } from '../../src/dispersion/index.js';
import { rankOpinions } from '../../src/pipeline/rank-opinions.js';
import { first, says, times } from './rows.js';

describe('reasons', () => {
  it('count wordings that mean the same together, under the commonest', () => {
    const rows = [...says(3, 'runs small'), ...says(2, 'too tight'), ...says(4, 'itchy'), ...says(6, 'comfy', 1)];
    expect(first(rows).reasons).toEqual({
      positive: [{ phrase: 'comfy', count: 6, key: 'comfortable' }],
      negative: [
        { phrase: 'runs small', count: 5, key: 'small' },
        { phrase: 'itchy', count: 4, key: 'rough' },
      ],
    });
  });

  it("are not worded as the aspect's bare name", () => {
    const [{ reasons }] = rankOpinions([...says(5, 'fit', 1), ...says(1, 'fits well', 1)]).agreements;
    expect(reasons.positive).toMatchObject([{ phrase: 'fits well', count: 6 }]);
  });

  it("are not worded with one reviewer's figures", () => {
    const rows = [...says(3, 'lasted 2 days'), ...says(2, 'did not last')].map((row) => ({ ...row, reason: 'last' }));
    expect(rankOpinions(rows).agreements[0].reasons.negative).toMatchObject([{ phrase: 'did not last', count: 5 }]);
  });

  it('leave out bare praise and blame where anything is more specific', () => {
    const { reasons } = first([...says(9, 'great', 1), ...says(2, 'true to size', 1), ...says(9, 'terrible')]);
    expect(reasons.positive).toMatchObject([{ phrase: 'true to size', count: 2 }]);
    expect(reasons.negative).toMatchObject([{ phrase: 'terrible', count: 9 }]);
  });

  it("keep a user's unlisted phrases apart, and follow the user's own keys", () => {
    const own = [...says(3, 'Zip sticks'), ...says(1, 'zip  sticks '), ...says(2, 'zip rattles')];
    const keyed = times(5, -1, (n) => ({ reason: 'R7', phrase: n < 2 ? 'too small' : 'odd cut' }));
    expect(rankOpinions([...own, ...keyed]).agreements[0].reasons.negative).toMatchObject([
      { phrase: 'odd cut', count: 5 },
      { phrase: 'Zip sticks', count: 4 },
      { phrase: 'zip rattles', count: 2 },
    ]);
  });

  it('are empty for rows with no phrase, and a phrase that is no string is refused', () => {
    expect(first([...times(3, 1), ...times(3, -1)]).reasons).toEqual({ positive: [], negative: [] });
    expect(() => rankOpinions(times(1, 1, { phrase: 7 }))).toThrow('Opinion 0 has phrase 7');
  });

  it('each get a quote, ahead of better quotes that give none', () => {
    const bare = says(3, 'terrible').map((row) => ({ ...row, quoteScore: 1 }));
    const specific = [...says(3, 'runs small'), ...says(2, 'itchy')].map((row) => ({ ...row, quoteScore: 0.5 }));
    const { evidence } = rankOpinions([...bare, ...specific]).agreements[0];
    expect(evidence.negative.map(({ text }) => text.split(' it ')[1])).toEqual(['runs small.', 'itchy.', 'terrible.']);
  });
});

describe('opposite complaints', () => {
  const torn = [...says(10, 'runs small'), ...says(10, 'runs large')];

  it('are a contradiction as intense as two such sides, with quotes from both camps', () => {
    const { contradictions, agreements, resources } = rankOpinions(torn);
    const { intensity, interval, level } = assessPoints([...times(10, 1), ...times(10, -1)]);
    expect(contradictions).toMatchObject([{ intensity, interval, level, counts: { positive: 0, negative: 20 } }]);
    expect(contradictions[0].opposites.map(({ phrase, count, evidence }) => [phrase, count, evidence[0].text])).toEqual(
      [
        ['runs large', 10, expect.stringContaining('runs large')],
        ['runs small', 10, expect.stringContaining('runs small')],
      ],
    );
    expect(agreements).toEqual([]);
    expect(resources[0]).toMatchObject({ level, contested: ['fit'] });
  });

  it.each([
    ['a few among many of one complaint', [...says(60, 'runs small'), ...says(3, 'runs large')]],
    ['a few among many of another', [...says(60, 'itchy'), ...says(3, 'runs small'), ...says(3, 'runs large')]],
    ['reviews that may have been misread', [...says(10, 'runs small'), ...times(5, -0.4, { reason: 'large' })]],
    ['a single review', [...says(5, 'runs small'), ...says(1, 'runs large')]],
    ['complaints that can both be true', [...says(10, 'runs small'), ...says(10, 'too long')]],
  ])('are not %s', (_, rows) => {
    const { contradictions, agreements } = rankOpinions(rows);
    expect(contradictions).toEqual([]);
    expect(agreements).toMatchObject([{ side: 'negative' }]);
  });

  it('do not make a dispute large when most reviewers are content', () => {
    const found = first([...torn, ...times(200, 1)]);
    expect(found.opposites).toHaveLength(2);
    expect(found.intensity).toBe(first([...times(20, -1), ...times(200, 1)]).intensity);
  });

  it("may be named by a user's own keys", () => {
    const rows = [...times(4, -1, { reason: 'A', opposite: 'B' }), ...times(6, -1, { reason: 'B', opposite: 'A' })];
    expect(first(rows).opposites).toMatchObject([{ key: 'B' }, { key: 'A' }]);
  });

  it("are listed under another measure with its own value, and not under the paper's gate", () => {
    expect(first(torn, { measure: 'dispersion' })).toMatchObject({ intensity: 0, level: 'very-low' });
    expect(first(torn, { preset: 'paper' })).toBeUndefined();
  });
});

describe('ratingGap', () => {
  it("is the difference of the sides' mean ratings, on the user's scale", () => {
    const rows = [...times(2, 1, (n) => ({ rating: 9 + n })), ...times(3, -1, (n) => ({ rating: [2, 5, null][n] }))];
    expect(first([...rows, ...times(1, 0, { rating: 1 })], { ratingScale: [1, 10] }).ratingGap).toBe(9.5 - 3.5);
  });

  it('is null when a side has no rating', () => {
    expect(first([...times(3, 1, { rating: 5 }), ...times(3, -1)]).ratingGap).toBeNull();
  });
});
