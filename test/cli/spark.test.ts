import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import sample from '../../examples/reviews.json';
import { command } from './support.js';

const sql = readFileSync('examples/spark/opinions.sql', 'utf8');
const flags = /USING 'contradiction-intensity (.*)'/.exec(sql)?.[1].split(' ') ?? [];

async function linesFor(reviews) {
  const { out } = await command(flags, { input: reviews.map((review) => `${JSON.stringify(review)}\n`).join('') });
  return out.split('\n').filter(Boolean);
}

it.each([3, sample.length])("gives the same rows from the Spark example's command in %i tasks", async (count) => {
  const tasks = Array.from({ length: count }, (_, task) => linesFor(sample.filter((_, at) => at % count === task)));
  const whole = await linesFor(sample);
  expect(new Set(whole.map((line) => JSON.parse(line).resource)).size).toBeGreaterThan(1);
  expect((await Promise.all(tasks)).flat().sort()).toEqual(whole.sort());
});
