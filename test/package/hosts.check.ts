import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import webpack from 'webpack';
import { install, ROOT, run } from './install.js';

let folder;
beforeAll(() => {
  folder = install();
  cpSync(join(ROOT, 'test/node/fixtures'), join(folder, 'fixtures'), { recursive: true });
});

/** Reads a workbook and a file in a code page, each of which loads a library of its own. */
const READ_FILES = `const { readReviews } = require('contradiction-intensity/node');
  const counts = Promise.all(['amazon-scraper.xlsx', 'french-excel-cp1252.csv'].map(async (name) =>
    (await readReviews('fixtures/' + name)).reviews.filter(({ text }) => text.includes('café’s')).length));`;

it('reads files through require where Node cannot require an ES module', () => {
  writeFileSync(join(folder, 'old.cjs'), `${READ_FILES} counts.then((found) => console.log(found.join()));`);
  const flags = ['--no-experimental-require-module'].filter((flag) => process.allowedNodeEnvironmentFlags.has(flag));
  expect(run(folder, process.execPath, ...flags, 'old.cjs').stdout).toBe('1,1\n');
});

describe('Jest, with CommonJS', () => {
  const MAIN_CALL = `const { contradictionIntensity } = require('contradiction-intensity');
    it('ranks', () => expect(contradictionIntensity(require('./examples/reviews.json')).contradictions).not.toEqual([]));`;

  it.each([
    ['node', `${MAIN_CALL} ${READ_FILES} it('reads', async () => expect(await counts).toEqual([1, 1]));`],
    ['jsdom', MAIN_CALL],
  ])('runs the library in the %s environment', (name, code) => {
    writeFileSync(join(folder, `${name}.test.cjs`), code);
    const testEnvironment = join(ROOT, 'node_modules', `jest-environment-${name}`);
    const config = JSON.stringify({
      rootDir: folder,
      testEnvironment,
      testRegex: `/${name}.test.cjs$`,
      testTimeout: 60_000,
    });
    expect(run(folder, join(ROOT, 'node_modules/.bin/jest'), '--config', config).stderr).toMatch(/Tests: +\d passed/);
  });
});

describe('a server bundle', () => {
  // Enough text for a second thread.
  const SERVER = `import { deepStrictEqual } from 'node:assert';
    import { contradictionIntensity } from 'contradiction-intensity';
    import { contradictionIntensityParallel } from 'contradiction-intensity/node';
    const reviews = Array.from({ length: 6000 }, (_, id) =>
      ({ resource: id % 7, text: ('Night ' + id + '. The bed was ' + (id % 3 ? 'great.' : 'terrible.')).padEnd(3000) }));
    contradictionIntensityParallel(reviews, { threads: 2 }).then((report) => {
      deepStrictEqual(report, contradictionIntensity(reviews));
      console.log(report.contradictions[0].aspect);
    });`;
  const esbuild =
    (format, banner = '') =>
    (entry, outfile) =>
      build({
        entryPoints: [entry],
        outfile,
        format,
        banner: { js: banner },
        bundle: true,
        platform: 'node',
        logLevel: 'error',
      });

  it.each([
    ['esbuild.cjs', esbuild('cjs')],
    // esbuild's ES modules need this line for any CommonJS dependency.
    [
      'esbuild.mjs',
      esbuild(
        'esm',
        "import * as nodeModule from 'node:module'; const require = nodeModule.createRequire(import.meta.url);",
      ),
    ],
    [
      'webpack.cjs',
      async (entry) => {
        const output = { path: join(folder, 'built'), filename: 'webpack.cjs', chunkFilename: '[id].cjs' };
        const stats = await promisify(webpack)({
          entry,
          output,
          target: 'node',
          mode: 'production',
          optimization: { minimize: false },
        });
        expect(stats.toJson().errors).toEqual([]);
      },
    ],
  ])('gives the same report with threads as %s', async (name, bundle) => {
    mkdirSync(join(folder, 'built'), { recursive: true });
    writeFileSync(join(folder, 'server.js'), SERVER);
    await bundle(join(folder, 'server.js'), join(folder, 'built', name));
    expect(run(folder, process.execPath, join('built', name))).toEqual({ stdout: 'bed\n', stderr: '' });
  });
});
