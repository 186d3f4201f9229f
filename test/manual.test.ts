import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const docs = readdirSync('docs').filter((file) => file.endsWith('.md'));
const pages = ['README.md', 'CHANGELOG.md', ...docs.map((file) => join('docs', file))];

function anchorsOf(page: string): string[] {
  const headings = [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} -]/gu, '').replaceAll(' ', '-'));
}

function leadsSomewhere(page: string, link: string): boolean {
  const [path, ...anchors] = link.split('#');
  const file = path === '' ? page : join(dirname(page), path);
  return existsSync(file) && anchors.every((anchor) => anchorsOf(file).includes(anchor));
}

it.each(pages)('every link in %s leads to a file and a heading that exist', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});
