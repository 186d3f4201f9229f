import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { beforeAll, describe, expect, it } from 'vitest';
import { blocksOf, ENTRY_POINTS, install, ROOT, run, runModule } from './install.js';

function expectFirstStepsToWork(folder) {
  const { code, output } = blocksOf('README.md').find(({ language }) => language === 'js');
  expect(runModule(folder, code).stdout).toBe(output);
  expect(run(folder, 'contradiction-intensity', 'examples/reviews.csv').stdout).toContain('lecturer');
}

describe('the tarball, in an empty folder', () => {
  let folder;
  const filesIn = (path) =>
    readdirSync(join(folder, path), { recursive: true }).map((file) => join(folder, path, file));
  beforeAll(() => void (folder = install()));

  it("runs the README's example and the command", () => expectFirstStepsToWork(folder));

  it('installs under 40 MB, with no native code and without natural', () => {
    const files = filesIn('node_modules');
    expect(files.reduce((sum, file) => sum + statSync(file).size, 0)).toBeLessThan(40e6);
    expect(files.filter((file) => /\.node$|binding\.gyp$|node_modules.natural$/.test(file))).toEqual([]);
  });

  it('stores each model once', () => {
    const { words } = JSON.parse(readFileSync(join(ROOT, 'src/languages/english/polarity.weights.json'), 'utf8'));
    const [piece] = words.match(/[a-z ]{200}/);
    const scripts = filesIn('node_modules/contradiction-intensity/dist').filter((file) => /\.c?js$/.test(file));
    expect(scripts.filter((file) => readFileSync(file, 'utf8').includes(piece))).toHaveLength(1);
  });

  it.each(ENTRY_POINTS)('loads %s from ESM and CJS alike, printing nothing and changing no global', (entry) => {
    const probe = (load) => `
      const watched = [globalThis, Math, JSON, process.env, ...[Object, Array, String, Number].map((type) => type.prototype)];
      const state = () => JSON.stringify(watched.map((object) => Object.getOwnPropertyNames(object)));
      const before = state();
      const names = Object.keys(${load}('${entry}')).sort();
      console.log(JSON.stringify({ names, isClean: state() === before }));`;
    const esm = runModule(folder, probe('await import'));
    expect(runModule(folder, probe('require'), 'snippet.cjs')).toEqual(esm);
    expect(JSON.parse(esm.stdout)).toEqual({ names: expect.arrayContaining([expect.any(String)]), isClean: true });
    expect(esm.stderr).toBe('');
  });

  it.each([
    ['import', 'snippet.mjs'],
    ['require', 'snippet.cjs'],
  ])('gives the same report on two threads through %s', (load, name) => {
    const code = `(async () => {
      const { contradictionIntensity } = await ${load}('contradiction-intensity');
      const { contradictionIntensityParallel, readReviews } = await ${load}('contradiction-intensity/node');
      const { reviews: sample } = await readReviews('examples/reviews.json');
      const reviews = Array.from({ length: 8000 }, (_, id) => {
        const { text, rating } = sample[id % sample.length];
        return { id, rating, resource: id % 11, text: (text + ' ').repeat(20).padEnd(2500) };
      });
      const parallel = await contradictionIntensityParallel(reviews, { threads: 2 });
      (await ${load}('node:assert')).deepStrictEqual(parallel, contradictionIntensity(reviews));
      console.log(parallel.contradictions.length > 0 ? 'same' : 'empty');
    })();`;
    expect(runModule(folder, code, name).stdout).toBe('same\n');
  });

  it('exits with 1 when its output is cut short', () => {
    const line = '(ulimit -f 1; contradiction-intensity -q examples/reviews.csv -f json > out.json); echo $?';
    expect(run(folder, 'bash', '-c', line)).toEqual({ stdout: '1\n', stderr: expect.stringContaining('EFBIG') });
  });

  it('gives the install line when natural is missing', () => {
    const code = "import { naturalPolarity } from 'contradiction-intensity/natural'; await naturalPolarity('es');";
    expect(() => runModule(folder, code)).toThrow(/npm install natural/);
  });

  it.each([
    ['node16', 'node16', 'user.mts'],
    ['node16', 'node16', 'user.cts'],
    ['esnext', 'bundler', 'user.ts'],
  ])('type-checks with module %s and resolution %s in %s', (module, resolution, file) => {
    const imports = ENTRY_POINTS.map((entry, index) => `export * as entry${index} from '${entry}';`);
    const use = `import { contradictionIntensity } from 'contradiction-intensity';
      export const strength: number = contradictionIntensity([{ text: '' }]).contradictions[0].intensity;`;
    writeFileSync(join(folder, file), [...imports, use].join('\n'));
    const flags = ['--strict', '--noEmit', '--target', 'es2022', '--module', module, '--moduleResolution', resolution];
    expect(run(folder, join(ROOT, 'node_modules/.bin/tsc'), ...flags, file).stdout).toBe('');
  });

  it('has no `any` in its types', () => {
    const hasAny = (node) => node.kind === ts.SyntaxKind.AnyKeyword || ts.forEachChild(node, hasAny);
    const declarations = filesIn('node_modules/contradiction-intensity/dist').filter((file) => /\.d\.c?ts$/.test(file));
    const parse = (file) => ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
    expect(declarations.length).toBeGreaterThanOrEqual(2 * ENTRY_POINTS.length);
    expect(declarations.filter((file) => hasAny(parse(file)))).toEqual([]);
  });
});

it("runs the README's example and the command when installed from a clone as the README says", () => {
  const [{ code }] = blocksOf('README.md');
  expectFirstStepsToWork(install(`git clone --quiet "${ROOT}" contradiction-intensity\n${code}`));
});

it("runs the README's example and the command when installed from a git URL", () => {
  expectFirstStepsToWork(install(`npm_config_allow_git=all npm install "git+${pathToFileURL(ROOT)}"`));
});
