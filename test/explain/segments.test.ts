import { describe, expect, it } from 'vitest';
import { fisherExact } from '../../src/contingency/exact.js';
import { seededRandom } from '../../scripts/support/random.js';
import { groupingsOf } from '../../src/explain/attributes.js';
import { rowsBehind } from '../../src/explain/trace.js';
import { rankOpinions } from '../../src/pipeline/rank-opinions.js';
import { checkRow } from '../../src/rows/check.js';
import { first, times } from './rows.js';

/** Reviews that each speak of three aspects. `chanceOf` is that of praise. */
function simulate(count, attributesOf, chanceOf, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, id) => {
    const attributes = attributesOf(random, id);
    return ['seat', 'food', 'crew'].map((aspect) => {
      const polarity = random() < chanceOf(attributes, aspect) ? 1 : -1;
      return { id, resource: `r${seed}`, aspect, polarity, attributes };
    });
  }).flat();
}

const segmentsOf = (rows, name) => rankOpinions(rows).contradictions.find(({ aspect }) => aspect === name).segments;
const travellers = (random, id) => ({
  cabin: random() < 0.5 ? 'economy' : 'business',
  meal: ['fish', 'veg', 'beef'][Math.floor(random() * 3)],
  age: 18 + Math.floor(random() * 60),
  booking: `B${id}`,
});
const cramped = ({ cabin }, aspect) => (aspect !== 'seat' ? 0.5 : cabin === 'economy' ? 0.2 : 0.8);

describe('segments', () => {
  it('find a planted group on its own aspect, and nothing else', () => {
    const rows = simulate(200, travellers, cramped);
    expect(segmentsOf(rows, 'seat')).toMatchObject([
      { attribute: 'cabin', value: 'economy', side: 'negative', general: false },
      { attribute: 'cabin', value: 'business', side: 'positive', general: false },
    ]);
    expect(segmentsOf(rows, 'food')).toBeUndefined();
    expect(segmentsOf([...rows].reverse(), 'seat')).toEqual(segmentsOf(rows, 'seat'));
  });

  it('leave out an attribute that only goes with the one that matters', () => {
    const withLounge = (random, id) => {
      const attributes = travellers(random, id);
      return { ...attributes, lounge: (attributes.cabin === 'business') === random() < 0.85 };
    };
    expect(segmentsOf(simulate(400, withLounge, cramped), 'seat').map(({ attribute }) => attribute)).toEqual([
      'cabin',
      'cabin',
    ]);
  });

  it('say when a group is unhappier with everything', () => {
    const rows = simulate(300, travellers, ({ cabin }) => (cabin === 'economy' ? 0.25 : 0.75));
    expect(segmentsOf(rows, 'seat')[0]).toMatchObject({ value: 'economy', general: true });
  });

  it('tell that from the ratings where no other aspect is spoken of', () => {
    const group = (plan, counts) =>
      counts.flatMap(([count, polarity, rating]) => times(count, polarity, { rating, attributes: { plan } }));
    // At any one rating, both plans praise equally often.
    const unhappy = [
      ...group('free', [
        [54, -1, 1],
        [6, 1, 1],
        [2, -1, 5],
        [18, 1, 5],
      ]),
      ...group('paid', [
        [18, -1, 1],
        [2, 1, 1],
        [6, -1, 5],
        [54, 1, 5],
      ]),
    ];
    // Here the rating only follows the opinion.
    const specific = [
      ...group('free', [
        [56, -1, 1],
        [24, 1, 5],
      ]),
      ...group('paid', [
        [24, -1, 1],
        [56, 1, 5],
      ]),
    ];
    expect(first(unhappy).segments[0].general).toBe(true);
    expect(first(specific).segments[0].general).toBe(false);
  });

  it.each([Number, String])('put numbers into bands, whose rows can be traced (%o)', (type) => {
    const ages = (random) => ({ age: type(18 + Math.floor(random() * 60)) });
    const rows = simulate(400, ages, ({ age }, aspect) => (aspect === 'seat' && age > 62 ? 0.1 : 0.7));
    const found = rankOpinions(rows).contradictions.find(({ aspect }) => aspect === 'seat');
    const [segment] = found.segments;
    expect(segment).toMatchObject({ attribute: 'age', side: 'negative', value: `${segment.range[0]} to 77` });
    expect(Math.abs(segment.range[0] - 63)).toBeLessThan(4);
    const checked = rows.map((row, index) => checkRow(row, index, [1, 5]));
    expect(rowsBehind(checked, found, { segment, side: 'negative' })).toHaveLength(segment.counts.negative);
  });

  it('do not take versions for numbers, or serial numbers for anything', () => {
    const versions = (_, id) => ({ version: `4.${id % 12}`, order: id });
    const rows = simulate(360, versions, ({ version }) => (version === '4.10' ? 0 : 0.8));
    expect(segmentsOf(rows, 'seat')).toMatchObject([{ attribute: 'version', value: '4.10', side: 'negative' }]);
    expect(
      first(times(80, 0, (n) => ({ polarity: n < 40 ? 1 : -1, attributes: { order: n } }))).segments,
    ).toBeUndefined();
  });

  it('use an exact test where counts are small, and say nothing where they are too small', () => {
    const split = (each) => [
      ...times(each, 1, { attributes: { new: true } }),
      ...times(each, -1, { attributes: { new: false } }),
    ];
    // Two of the C(12, 6) = 924 ways to deal the sides are as extreme.
    expect(first(split(6)).segments[0].qValue).toBeCloseTo(2 / 924, 10);
    expect(first(split(4)).segments).toBeUndefined();
    // Fisher's tea-tasting table.
    expect(
      fisherExact([
        [3, 1],
        [1, 3],
      ]),
    ).toBeCloseTo(34 / 70, 10);
  });

  it('are found in at most 2% of contradictions when attributes are random', () => {
    const rows = Array.from({ length: 150 }, (_, seed) => simulate(20 + seed, travellers, () => 0.6, seed + 1)).flat();
    const { contradictions } = rankOpinions(rows);
    expect(contradictions).toHaveLength(450);
    expect(contradictions.filter(({ segments }) => segments).length).toBeLessThanOrEqual(9);
  });

  it("take a row's language as an attribute", () => {
    const rows = times(20, 1, (n) => ({ id: n, attributes: {}, language: n % 2 ? 'fr' : 'en' }));
    const [{ groups, groupOf }] = groupingsOf([{ rows: () => rows }], 10);
    expect(groups[groupOf(rows[1])]).toEqual({ attribute: 'language', value: 'fr' });
  });
});
