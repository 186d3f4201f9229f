import { describe, expect, it } from 'vitest';
import { compare } from '../../../../src/report/page/data/compare.js';
import { datasetOf, saying } from '../../rows.js';

function leadsOf(splits) {
  const rows = Object.entries(splits).flatMap(([name, [positive, negative]]) => [
    ...saying(name, 'staff', positive, 1, 'kind'),
    ...saying(name, 'staff', negative, -1, 'rude'),
  ]);
  return compare(datasetOf(rows).items)[0].leads.map(([better, worse]) => `${better.name} > ${worse.name}`);
}

describe('compare', () => {
  it('finds who does better, although both divide alike', () => {
    expect(leadsOf({ A: [10, 40], B: [40, 10] })).toEqual(['B > A']);
  });

  it('calls no lead on few reviews or a small difference', () => {
    // Fisher's exact test gives 0.4 for the first table.
    expect(leadsOf({ A: [3, 0], B: [1, 2] })).toEqual([]);
    expect(leadsOf({ A: [52, 48], B: [48, 52] })).toEqual([]);
  });

  it('tests every two of several items', () => {
    expect(leadsOf({ A: [40, 10], B: [39, 11], C: [10, 40] })).toEqual(['A > C', 'B > C']);
  });
});
