import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import type { CorpusReview, Data } from '../support/data.js';

export type PlainReview = Omit<CorpusReview, 'aspectRatings'>;

const COLUMNS = ['id', 'resource', 'rating', 'date', 'title', 'text'];

/** The first reviews of a corpus, without the stars that guests gave to aspects. */
export function reviewsOf(data: Data, corpus: string, limit?: number): PlainReview[] {
  const rows = data.reviews(corpus, limit);
  return rows.map(({ id, resource, rating, date, title, text }) => ({ id, resource, rating, date, title, text }));
}

/** The texts and titles, as a peer is given them. */
export function textsOf(reviews: readonly PlainReview[]): string[] {
  return reviews.map(({ title, text }) => (title ? `${title}\n${text}` : text));
}

export function countWords(reviews: readonly PlainReview[]): number {
  return textsOf(reviews).reduce((sum, text) => sum + text.split(/\s+/).length, 0);
}

export function inSlices<Item>(items: readonly Item[], size: number): Item[][] {
  const count = Math.floor(items.length / size);
  return Array.from({ length: count }, (_, slice) => items.slice(slice * size, (slice + 1) * size));
}

/** A folder that is removed when the process ends. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  return folder;
}

export function temporaryCsv(batches: Iterable<readonly PlainReview[]>): string {
  const path = join(temporaryFolder(), 'reviews.csv');
  appendFileSync(path, `${COLUMNS.join()}\r\n`);
  for (const batch of batches)
    appendFileSync(path, `${Papa.unparse([...batch], { columns: COLUMNS, header: false })}\r\n`);
  return path;
}
