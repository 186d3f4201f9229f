// Another extractor, such as a language model, plugs in by making rows. None of the library's models is used.
import { readFileSync } from 'node:fs';
import { rankOpinions } from 'contradiction-intensity';
import { extractWith } from './extractor/extractor.js';
import { mockModel } from './extractor/mock-model.js';

const reviews = JSON.parse(readFileSync(new URL('reviews.json', import.meta.url), 'utf8')).filter(({ text }) => text);
const { rows, rejected } = await extractWith(mockModel, reviews, ['lecturer', 'quiz', 'slides']);
console.log(`${rows.length} rows; ${rejected.length} answers rejected`);

for (const { resource, aspect, counts, evidence } of rankOpinions(rows).contradictions) {
  console.log(`${resource}, ${aspect}: ${counts.positive} for, ${counts.negative} against`);
  console.log(`  + ${evidence.positive[0].text}\n  - ${evidence.negative[0].text}`);
}
