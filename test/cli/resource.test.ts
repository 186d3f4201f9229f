import { expect, it } from 'vitest';
import { command } from './support.js';

const reviews = ['Sea View', 'Old Mill'].flatMap((resource) =>
  Array.from({ length: 6 }, (_, n) => ({
    resource,
    text: `The staff were ${n < 3 ? 'friendly' : 'rude'}. The pool was dirty. The bed was comfortable. ${
      n === 0 ? 'The bar was great.' : `We stayed ${n + 1} nights at ${resource}.`
    }`,
  })),
);
const run = (...flags) =>
  command(['--aspects', 'staff,pool,bed,bar', '--quiet', ...flags], { input: JSON.stringify(reviews) });

it('shows one resource in full', async () => {
  const { out } = await run('--resource', 'sea view');
  expect(out).toMatch(/in 6 reviews\.[^]*staff[^]*Criticised[^]*pool[^]*Praised[^]*bed[^]*Also mentioned: bar \(1 for/);
  expect(out).not.toContain('Old Mill');
});

it('gives it the findings that it has in the whole report', async () => {
  const [whole, part] = [await run('-f', 'json'), await run('-f', 'json', '-r', 'Old Mill')].map(({ out }) =>
    JSON.parse(out),
  );
  for (const list of ['contradictions', 'agreements', 'resources']) {
    expect(part[list]).toEqual(whole[list].filter(({ resource }) => resource === 'Old Mill'));
  }
});

it('offers the names that come near a wrong one', async () => {
  const { status, err } = await run('--resource', 'mill');
  expect(status).toBe(2);
  expect(err).toContain('"mill" matches none of the 2 resources. Pass a whole name, such as "Old Mill".');
});

it('lists the rows of one resource', async () => {
  const { out } = await command(['opinions', '-a', 'staff', '-f', 'jsonl', '-r', 'Old Mill'], {
    input: JSON.stringify(reviews),
  });
  expect(
    new Set(
      out
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).resource),
    ),
  ).toEqual(new Set(['Old Mill']));
});
