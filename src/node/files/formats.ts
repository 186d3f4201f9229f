import { decode, peek } from './bytes.js';
import { csvTable } from './csv.js';
import { jsonLinesTable, jsonTable } from './json.js';
import { type FileContext, type Table, unreadable } from './table.js';

const ZIP = '504b0304';
const OLD_WORKBOOK = 'd0cf11e0';
const HEAD_LENGTH = 65_536;
const TEXT_READERS = { csv: csvTable, json: jsonTable, jsonl: jsonLinesTable };

/** Goes by content, since exports are often misnamed and a stream has no name. */
function formatOf(head: string, name: string): keyof typeof TEXT_READERS {
  // JSON under a comment or a code fence is still no CSV, and its reader names the line.
  const start = head.replace(/^(?:\s*(?:```|\/\/|#).*\n)*\s*/, '');
  if (/^\[\s*[{[\]"]/.test(start)) return 'json';
  if (!/^\{\s*["'}]/.test(start)) return 'csv';
  const hasRecordPerLine = /^[^\r\n]*\}\s*?[\r\n]\s*\{/.test(start);
  const isNamedSo = /\.(jsonl|ndjson)(\.gz)?$/i.test(name) && !/^\{\s*?[\r\n]/.test(start);
  return hasRecordPerLine || isNamedSo ? 'jsonl' : 'json';
}

/** Starts a pass over a file, whatever its format. Only a workbook may have several tables. */
export async function openTables(chunks: AsyncIterable<Buffer>, context: FileContext): Promise<Table[]> {
  const bytes = await peek(chunks, 1);
  const signature = bytes.head[0]?.toString('hex', 0, 4);
  if (signature === ZIP) return (await import('./xlsx.js')).xlsxTables(bytes.all, context);
  if (signature === OLD_WORKBOOK) {
    throw unreadable(context, 'is an old xls workbook, or has a password. Save it as xlsx or CSV, with no password.');
  }

  const about: Table['about'] = { format: 'csv' };
  const text = await peek(decode(bytes.all, context, about), HEAD_LENGTH);
  const head = text.head.join('');
  if (head.length < HEAD_LENGTH && head.trim() === '') throw unreadable(context, 'is empty. Export the reviews again.');
  if (head.slice(0, 1000).split('\0').length > 20 || head.startsWith('%PDF')) {
    const remedy = `If it is UTF-16, pass ${context.formatOption('encoding', 'utf-16')}.`;
    throw unreadable(context, `is not CSV, TSV, JSON, JSON Lines or xlsx. ${remedy}`);
  }
  const format = (about.format = formatOf(head, context.name));
  return [{ ...TEXT_READERS[format](head, text.all, context), about, context }];
}
