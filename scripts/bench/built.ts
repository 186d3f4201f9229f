import { fileURLToPath } from 'node:url';
import type { Language } from '../../src/index.js';

/** The package as users get it, with the types of its source. */
interface Entries {
  index: typeof import('../../src/index.js');
  aspects: typeof import('../../src/aspects/index.js');
  sentiment: typeof import('../../src/sentiment/index.js');
  dispersion: typeof import('../../src/dispersion/index.js');
  contingency: typeof import('../../src/contingency/index.js');
  shifters: typeof import('../../src/shifters/index.js');
  evaluation: typeof import('../../src/evaluation/index.js');
  report: typeof import('../../src/report/index.js');
  node: typeof import('../../src/node/index.js');
}

export const COMMAND = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export function built<Name extends keyof Entries>(name: Name): Promise<Entries[Name]> {
  return import(new URL(`../../dist/${name}.js`, import.meta.url).href) as Promise<Entries[Name]>;
}

/** A language by the name of its export. */
export async function builtLanguage(name: string): Promise<Language> {
  const entry = await built((name === 'english' ? 'index' : name) as keyof Entries);
  return (entry as unknown as Record<string, Language>)[name];
}
