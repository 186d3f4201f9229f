import type { OpinionRow } from '../rows/row.js';
import { type Columns, csvLine } from './csv-lines.js';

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
  id_is_position: (row) => row.idIsPosition,
  mention_polarity: (row) => row.mentionPolarity,
};

/** Opinion rows as CSV, line by line, with a column for each attribute. It goes through them twice. */
export function* rowsAsCsv(rows: () => Iterable<OpinionRow>): Generator<string> {
  const names = new Set<string>();
  for (const { attributes } of rows()) for (const name of Object.keys(attributes)) names.add(name);
  const columns = { ...COLUMNS };
  for (const name of [...names].sort()) {
    columns[`attributes.${name}`] = ({ attributes }) => (Object.hasOwn(attributes, name) ? attributes[name] : null);
  }
  const readers = Object.values(columns);
  yield csvLine(Object.keys(columns));
  for (const row of rows()) yield csvLine(readers.map((read) => read(row)));
}
