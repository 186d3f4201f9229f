import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzippedSize } from '../../support/bundle.js';
import type { Figure, Section } from '../../support/figure.js';
import { temporaryFolder } from '../corpora.js';

const PACKAGE = 'contradiction-intensity';
const MOST_KILOBYTES = { contradictionIntensity: 1600, rankOpinions: 30 };

/** What a browser downloads for each half of the library. */
export const measure: Section = async () => {
  const root = temporaryFolder();
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(fileURLToPath(new URL('../../..', import.meta.url)), join(root, 'node_modules', PACKAGE), 'junction');
  const figures: Figure[] = [];
  for (const [name, target] of Object.entries(MOST_KILOBYTES)) {
    const value = (await gzippedSize(root, name, PACKAGE)) / 1000;
    figures.push({ name: `${name} (kB, gzipped)`, value, target, lowerIsBetter: true, digits: 1 });
  }
  return figures;
};
