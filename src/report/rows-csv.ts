import type { OpinionRow } from '../rows/row.js';
import { type Columns, csvLines } from './csv-lines.js';

const ROWS_A_PIECE = 10_000;

const COLUMNS: Columns<OpinionRow> = {
  id: (row) => row.id,
  resource: (row) => row.resource,
  rating: (row) => row.rating,
  date: (row) => row.date,
  aspect: (row) => row.aspect,
  polarity: (row) => row.polarity,
  field: (row) => row.field,
  text: (row) => row.text,
  start: (row) => row.start,
  end: (row) => row.end,
  mention_start: (row) => row.mention.start,
  mention_end: (row) => row.mention.end,
  quote_score: (row) => row.quoteScore,
  phrase: (row) => row.phrase,
  reason: (row) => row.reason,
  opposite: (row) => row.opposite,
  language: (row) => row.language,
};

/** Opinion rows as CSV, in pieces, with a column for each attribute. */
export function* rowsAsCsv(rows: readonly OpinionRow[]): Generator<string> {
  const names = new Set(rows.flatMap(({ attributes }) => Object.keys(attributes)));
  const columns = { ...COLUMNS };
  for (const name of [...names].sort()) {
    columns[`attributes.${name}`] = ({ attributes }) => (Object.hasOwn(attributes, name) ? attributes[name] : null);
  }
  const readers = Object.values(columns);
  yield csvLines([Object.keys(columns)]);
  for (let first = 0; first < rows.length; first += ROWS_A_PIECE) {
    yield csvLines(rows.slice(first, first + ROWS_A_PIECE).map((row) => readers.map((read) => read(row))));
  }
}
