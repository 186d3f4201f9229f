import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { gzippedSize } from '../../scripts/support/bundle.js';
import { launchChromium } from '../browser/chromium.js';
import { PAPER_EXAMPLE } from '../pipeline/helpers.js';
import { install } from './install.js';

const CALL = `import { contradictionIntensity } from 'contradiction-intensity';
  const [{ aspect }] = contradictionIntensity(${JSON.stringify(PAPER_EXAMPLE)}).contradictions;`;

let root;
beforeAll(() => void (root = install()));

it('bundles the main call in 1.6 MB and dispersion in 5 kB, gzipped', async () => {
  expect(await gzippedSize(root, 'contradictionIntensity', 'contradiction-intensity')).toBeLessThanOrEqual(1_600_000);
  expect(await gzippedSize(root, 'dispersion', 'contradiction-intensity/dispersion')).toBeLessThanOrEqual(5000);
});

it.each(['french', 'spanish', 'italian', 'portuguese'])('bundles %s in 1 MB, gzipped', async (name) => {
  expect(await gzippedSize(root, name, `contradiction-intensity/${name}`)).toBeLessThanOrEqual(1_000_000);
});

it('bundles rankOpinions without a model, in 30 kB', async () => {
  expect(await gzippedSize(root, 'rankOpinions', 'contradiction-intensity')).toBeLessThanOrEqual(30_000);
});

it('runs in a page and in a Web Worker, from a Vite build with no shims and with eval forbidden', async () => {
  writeFileSync(join(root, 'index.html'), '<script type="module" src="/page.js"></script>');
  writeFileSync(join(root, 'worker.js'), `${CALL} postMessage(aspect);`);
  writeFileSync(
    join(root, 'page.js'),
    `${CALL} const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => (document.body.textContent = 'page: ' + aspect + ', worker: ' + data);`,
  );
  const { output } = await build({ root, logLevel: 'error' });
  for (const { fileName } of output) {
    expect(readFileSync(join(root, 'dist', fileName), 'utf8')).not.toMatch(/browser-external|\bBuffer\./);
  }

  const headers = { 'Content-Security-Policy': "default-src 'self'" };
  const server = await preview({ root, logLevel: 'error', preview: { host: '127.0.0.1', port: 0, headers } });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    expect(await page.getByText('worker:').textContent()).toBe('page: speaker, worker: speaker');
  } finally {
    await browser.close();
    await server.close();
  }
});
