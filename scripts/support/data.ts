import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

const DEFAULT_DATA_FOLDER = '../shared/data';

/** A row of the files in `reviews/`. */
export interface CorpusReview {
  id: string;
  resource: string;
  text: string;
  rating?: number;
  title?: string;
  pros?: string;
  cons?: string;
  date?: string;
  aspectRatings?: Record<string, number>;
}

/** Reads the files of a data folder, by their paths inside it. */
export interface Data {
  readonly folder: string;
  text(path: string): string;
  jsonLines<Row>(path: string, limit?: number): Row[];
  /** The rows of a tab-separated file with a header and no quoting. */
  table(path: string): Record<string, string>[];
  reviews(corpus: string, limit?: number): CorpusReview[];
}

/** Opens the data folder, or says that `task` is skipped and ends the process if there is none. */
export function openData(task: string, folder: string = DEFAULT_DATA_FOLDER): Data {
  if (!existsSync(join(folder, 'reviews'))) {
    console.log(`Skipped ${task}: there is no data in ${folder}. Pass the data folder as an argument.`);
    process.exit(0);
  }
  const bytes = (path: string): Buffer => {
    const stored = readFileSync(join(folder, path));
    return path.endsWith('.gz') ? gunzipSync(stored) : stored;
  };
  const text = (path: string): string => bytes(path).toString();
  // Decoding line by line keeps one non-Latin character from doubling the size of a whole corpus.
  const jsonLines = <Row>(path: string, limit = Infinity): Row[] => {
    const content = bytes(path);
    const rows: Row[] = [];
    for (let start = 0; start < content.length && rows.length < limit;) {
      const newline = content.indexOf('\n', start);
      const end = newline < 0 ? content.length : newline;
      if (end > start) rows.push(JSON.parse(content.toString('utf8', start, end)) as Row);
      start = end + 1;
    }
    return rows;
  };
  const table = (path: string): Record<string, string>[] => {
    const lines = text(path).split('\n').filter(Boolean);
    const [header, ...rows] = lines.map((line) => line.split('\t'));
    return rows.map((cells) => Object.fromEntries(header.map((name, column) => [name, cells[column]])));
  };
  const reviews = (corpus: string, limit?: number): CorpusReview[] => jsonLines(`reviews/${corpus}.jsonl.gz`, limit);
  return { folder, text, jsonLines, table, reviews };
}
