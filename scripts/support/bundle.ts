import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rollup } from 'vite';

/** The gzipped bytes of a Vite build that uses one export. It writes its input to the folder `root`. */
export async function gzippedSize(root: string, name: string, entry: string): Promise<number> {
  const input = join(root, `${name}.js`);
  writeFileSync(input, `import { ${name} } from ${JSON.stringify(entry)}; globalThis.kept = ${name};`);
  const built = await build({ root, logLevel: 'error', build: { write: false, rollupOptions: { input } } });
  const { output } = built as Rollup.RollupOutput;
  return output.reduce((sum, file) => sum + gzipSync(file.type === 'chunk' ? file.code : file.source).length, 0);
}
