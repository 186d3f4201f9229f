import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { DEFAULT_CODE, exportName, SHIPPED_CODES } from './src/languages/shipped.js';
import { pageAssets } from './src/report/page/assets.js';

const FOLDERS = ['aspects', 'sentiment', 'dispersion', 'contingency', 'shifters', 'evaluation', 'report', 'node'];
const ADAPTERS = ['natural', 'compromise', 'transformers'];
const LANGUAGES = SHIPPED_CODES.filter((code) => code !== DEFAULT_CODE).map(exportName);

const entry = {
  index: 'src/index.ts',
  ...Object.fromEntries(LANGUAGES.map((name) => [name, `src/languages/${name}/index.ts`])),
  ...Object.fromEntries(FOLDERS.map((name) => [name, `src/${name}/index.ts`])),
  ...Object.fromEntries(ADAPTERS.map((name) => [name, `src/adapters/${name}/index.ts`])),
};

/** Compiles the HTML report's script and styles now, so that the package needs neither esbuild nor the chart library. */
const inlinePageAssets: Plugin = {
  name: 'inline-page-assets',
  setup(build) {
    build.onLoad({ filter: /report[\\/]page[\\/]assets\.ts$/ }, ({ path }) => ({
      contents: `export const pageAssets = () => (${JSON.stringify(pageAssets(dirname(path)))});`,
    }));
  },
};

/** esbuild declares a bundle's constants and classes with `var`, and the engine then reloads them in every hot loop. */
const keepConstants: NonNullable<Options['plugins']>[number] = {
  name: 'keep-constants',
  renderChunk: (code) => ({ code: code.replace(/^var (?=\{ [A-Z]|[A-Z]\w+ = )/gm, 'const ') }),
};

/** Lets a user's bundler drop an inlined CommonJS module that nothing uses. */
const pureRequires: NonNullable<Options['plugins']>[number] = {
  name: 'pure-requires',
  renderChunk: (code) => ({
    code: code.replace(/(?<== )(?=__commonJS\(|__toESM\(require_)|(?<=__toESM\()(?=require_)/g, '/* @__PURE__ */ '),
  }),
};

/** One character past ASCII, as in a pattern, has the engine widen a whole file before it compiles it. */
function toAscii(code: string): string {
  return code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

const keepAscii: NonNullable<Options['plugins']>[number] = {
  name: 'keep-ascii',
  renderChunk: (code) => ({ code: toAscii(code) }),
};

/** Stores each model once, as CommonJS: the one format that both builds, Node 20.0, Jest and bundlers can all load. */
const shareWeights: Plugin = {
  name: 'share-weights',
  setup(build) {
    build.onResolve({ filter: /\.weights\.json$/ }, ({ path, resolveDir }) => {
      const source = resolve(resolveDir, path);
      if (basename(resolve(source, '../..')) !== 'languages') return undefined;
      const shared = `./weights/${basename(dirname(source))}-${basename(source, '.weights.json')}.cjs`;
      mkdirSync('dist/weights', { recursive: true });
      writeFileSync(resolve('dist', shared), `module.exports = ${toAscii(readFileSync(source, 'utf8').trim())};\n`);
      return { path: shared, external: true, sideEffects: false };
    });
  },
};

/** The entry points that run most of the main call's code anyway. */
const WITH_CORE =
  /src[\\/](?:(?:aspects|sentiment|shifters|node|adapters[\\/]\w+)[\\/]index|cli[\\/]tasks|node[\\/](?:worker|threads)|aspects[\\/]extract)\.ts$/;

/** Keeps the main call's code in one chunk. It then loads sooner, and engines fold constants only within a module. */
const oneCoreChunk: Plugin = {
  name: 'one-core-chunk',
  setup(build) {
    // esbuild drops the import below, but still deals files into chunks as if it were there.
    build.initialOptions.logOverride = { 'ignored-bare-import': 'silent' };
    build.onLoad({ filter: WITH_CORE }, ({ path }) => ({
      contents: `${readFileSync(path, 'utf8')}\nimport ${JSON.stringify(resolve('src/index.ts'))};`,
      loader: 'ts',
    }));
  },
};

const shared: Options = {
  splitting: true,
  target: 'es2022',
  removeNodeProtocol: false,
  esbuildPlugins: [inlinePageAssets, oneCoreChunk, shareWeights],
  plugins: [keepConstants, pureRequires, keepAscii],
  // natural is an optional peer, so the little of it that the default path uses travels inside the package.
  // So do hucre, which has no CommonJS build, and jschardet, whose package holds its model several times over.
  // So does Day.js, whose plugins would otherwise change the user's own copy.
  noExternal: [/^natural\/lib\/natural\/inflectors\//, /^hucre\//, 'jschardet', /^dayjs/],
};

export default defineConfig(({ dts = true }) => {
  // The three builds run at once, so none of them may clean up after another.
  rmSync('dist', { recursive: true, force: true });
  return [
    {
      ...shared,
      format: 'esm',
      entry: { ...entry, cli: 'src/cli/main.ts', 'contradiction-worker': 'src/node/worker.ts' },
    },
    { ...shared, format: 'cjs', shims: true, entry },
    ...(dts ? [{ format: ['esm', 'cjs'], entry, dts: { only: true } } satisfies Options] : []),
  ];
});
