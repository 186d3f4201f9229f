import { english } from './english/index.js';
import type { Language } from './language.js';
import type { ShippedCode } from './shipped.js';

const LOADERS: Record<ShippedCode, () => Promise<Language>> = {
  en: async () => english,
  fr: async () => (await import('./french/index.js')).french,
  es: async () => (await import('./spanish/index.js')).spanish,
  it: async () => (await import('./italian/index.js')).italian,
  pt: async () => (await import('./portuguese/index.js')).portuguese,
};

/** Loads these languages and no others. The root must not import this, or its bundles would hold them all. */
export function loadLanguages(codes: readonly ShippedCode[]): Promise<Language[]> {
  return Promise.all(codes.map((code) => LOADERS[code]()));
}
