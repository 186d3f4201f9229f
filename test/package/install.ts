import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const ENTRY_POINTS = Object.keys(JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).exports)
  .filter((path) => path !== './package.json')
  .map((path) => `contradiction-intensity${path.slice(1)}`);

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** Runs a command as a user of `folder` would, and returns what it printed. */
export function run(folder, command, ...parameters) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(FORCE_COLOR|NODE_ENV|VITEST.*)$/.test(name));
  const PATH = join(folder, 'node_modules', '.bin') + delimiter + process.env.PATH;
  const env = { ...Object.fromEntries(inherited), PATH };
  const { status, stdout, stderr } = spawnSync(command, parameters, {
    cwd: folder,
    env,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) throw new Error(`${command} ${parameters.join(' ')} failed:\n${stdout}${stderr}`);
  return { stdout, stderr };
}

export function runModule(folder, code, name = 'snippet.mjs') {
  writeFileSync(join(folder, name), code);
  return run(folder, process.execPath, name);
}

/** A new project that holds a copy of the examples and has installed the package: by a script, or else the built `dist`. */
export function install(script) {
  const folder = mkdtempSync(join(tmpdir(), 'consumer-'));
  folders.push(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  cpSync(join(ROOT, 'examples'), join(folder, 'examples'), {
    recursive: true,
    filter: (path) => !path.endsWith('node_modules'),
  });
  if (script === undefined) {
    run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
    run(folder, 'bash', '-c', 'npm install --no-audit --no-fund ./*.tgz');
  } else {
    run(folder, 'bash', '-ec', `export npm_config_audit=false npm_config_fund=false\n${script}`);
  }
  return folder;
}

/** The runnable blocks of a Markdown page, each with the output that the page shows straight after it. */
export function blocksOf(page) {
  const markdown = readFileSync(join(ROOT, page), 'utf8');
  const blocks = markdown.matchAll(/^```(js|sh)\n([^]*?)^```\n(?:\n```text\n([^]*?)^```)?/gm);
  return [...blocks].map(({ 1: language, 2: code, 3: output, index }) => {
    return { place: `${page}:${markdown.slice(0, index).split('\n').length}`, language, code, output };
  });
}
