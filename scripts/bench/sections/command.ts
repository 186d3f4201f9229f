import type { Figure, Section } from '../../support/figure.js';
import { COMMAND } from '../built.js';
import { reviewsOf, temporaryCsv } from '../corpora.js';
import { medianSeconds, runNode } from '../timing.js';

const SIZES = [500, 30_000];

function parseAndCall(file: string, isFrench: boolean): string {
  return `
    import { readFileSync } from 'node:fs';
    import Papa from 'papaparse';
    import { contradictionIntensity } from 'contradiction-intensity';
    const language = ${isFrench} ? (await import('contradiction-intensity/french')).french : undefined;
    const { data } = Papa.parse(readFileSync(${JSON.stringify(file)}, 'utf8'), { header: true, skipEmptyLines: true });
    contradictionIntensity(data, { language });`;
}

/** The command on a CSV file against a script that parses the file and calls the library, each a new process. */
export const measure: Section = async (data) => {
  const figures: Figure[] = [];
  for (const corpus of ['restaurants', 'fr-restaurants']) {
    for (const size of SIZES) {
      const reviews = reviewsOf(data, corpus, size);
      const file = temporaryCsv([reviews]);
      const [command, script] = await medianSeconds(
        3,
        () => runNode(COMMAND, file),
        () => runNode('--input-type=module', '-e', parseAndCall(file, corpus.startsWith('fr-'))),
      );
      const [opinions, aspects, shifters] = ['opinions', 'aspects', 'shifters'].map(
        (task) => runNode(COMMAND, task, file).seconds,
      );
      figures.push({
        name: `${corpus}, ${reviews.length} reviews (× parsing and the call)`,
        value: command / script,
        target: 1.5,
        lowerIsBetter: true,
        peers: { 'seconds: command': command, script, opinions, aspects, shifters },
      });
    }
  }
  return figures;
};
