import { describe, expect, it } from 'vitest';
import { search } from '../../../src/report/page/search.js';
import { datasetOf, ROWS, saying } from '../rows.js';

const DATA = datasetOf([
  ...ROWS,
  ...[
    'machine-learning',
    'machine-learning-2',
    'app-ios',
    'lopera',
    'Nando’s Grill',
    'The "Ritz" (1.5*)',
    '東京駅前',
  ].flatMap((name) =>
    ['room', 'bathroom', 'room service', 'institution'].flatMap((aspect) => saying(name, aspect, 1, 1, 'fine')),
  ),
]);

const nameOf = (found) => found?.name ?? (found && `${found.pair.item.name}/${found.pair.aspect.name}`);

describe('search', () => {
  it.each([
    ['machine-learning', 'machine-learning'],
    ['Machine Learning', 'machine-learning'],
    ['HOTEL ecluse', 'Hôtel de l’Écluse'],
    ["hotel de l'ecluse", 'Hôtel de l’Écluse'],
    ['room', 'room'],
    ['rooms', 'room'],
    ["l'institution", 'institution'],
    ["l'opéra", 'lopera'],
    ['L’Opéra room', 'lopera/room'],
    ['nandos', 'Nando’s Grill'],
    ['wi-fi', 'wifi'],
    ['bath room', 'bathroom'],
    ['harb staf', 'Harbour Inn/staff'],
    ['room machine-learning', 'machine-learning/room'],
    ['(1.5*', 'The "Ritz" (1.5*)'],
    ['駅前', '東京駅前'],
  ])('takes %s to mean %s', (query, meant) => {
    expect(nameOf(search(query, DATA).best)).toBe(meant);
  });

  it('lists several matches without choosing one', () => {
    const { items, best } = search('machine', DATA);
    expect(items).toHaveLength(2);
    expect(best).toBeUndefined();
  });

  it('matches the starts of words, and a quoted phrase as a whole name', () => {
    expect(search('room', DATA).aspects.map(nameOf)).toEqual(['room', 'room service']);
    expect(search('"room"', DATA).aspects.map(nameOf)).toEqual(['room']);
  });

  it.each(['ios parking', 'ios wifi', '.*', '""'])('finds nothing for %s', (query) => {
    expect(Object.values(search(query, DATA)).flat()).toEqual([]);
  });

  it('reads the sentences where no name matches, within an item if one is named', () => {
    expect(search('lovely', DATA).rows).toHaveLength(39);
    expect(search('ecluse lovely', DATA).rows).toHaveLength(9);
    expect(search('"is too soft"', DATA).rows).toHaveLength(3);
  });

  it('lists what changed over time, with or without quotation marks', () => {
    for (const query of ['changed over time', '"Changed over time" wifi']) {
      expect(search(query, DATA).findings.map(nameOf)).toEqual(['Hôtel de l’Écluse/wifi']);
    }
    expect(search('changed over time staff', DATA).findings).toEqual([]);
  });

  it('finds a period by its name', () => {
    const { best } = search('harbour staff february', datasetOf(ROWS, { period: 'month' }));
    expect(best.period.label).toBe('2024-02');
  });
});
