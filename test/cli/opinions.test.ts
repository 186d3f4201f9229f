import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { extractOpinions } from '../../src/index.js';
import { command } from './support.js';

const REVIEWS = [
  { id: 'a', rating: 5, text: 'We stayed in June. The staff were great.' },
  { id: 'b', rating: 1, text: '=Rude staff, and a dirty pool.' },
];
const input = JSON.stringify(REVIEWS);
const flags = ['opinions', '--aspects', 'staff,pool', '--quiet', '--id-column', 'id'];

it('writes the rows of extractOpinions as JSON Lines', async () => {
  const { out } = await command(flags, { input });
  const rows = out.trimEnd().split('\n');
  expect(rows.map((line) => JSON.parse(line))).toEqual(
    extractOpinions(REVIEWS, { aspects: ['staff', 'pool'] }).opinions,
  );
  expect(rows).toHaveLength(3);
});

it('writes them as CSV in which no quote is a formula', async () => {
  const { out } = await command([...flags, '--format', 'csv', '--limit', '2'], { input });
  expect(Papa.parse(out.trimEnd(), { header: true }).data).toMatchObject([
    {
      id: 'a',
      aspect: 'staff',
      text: 'The staff were great.',
      start: '19',
      mention_start: '23',
      id_is_position: 'false',
    },
    { id: 'b', aspect: 'staff', text: "'=Rude staff, and a dirty pool." },
  ]);
});
