import { unzipSync } from 'fflate';
import { readXlsx } from 'hucre/xlsx';
import { ContradictionError, show } from '../../core/error.js';
import { isPhrase } from './cells.js';
import { findHeading, reviewRowTest } from './header.js';
import { isSameName } from './names.js';
import { type Cell, type Reading, type Table, unreadable } from './table.js';

const MAX_WORKBOOK_BYTES = 250_000_000;

function tooLarge({ name }: Reading, fault: string): ContradictionError {
  return new ContradictionError('limit-exceeded', `${name} ${fault}. Save the reviews as CSV, which may be any size.`);
}

/** The workbook's bytes. Refuses a small file that would fill the memory. */
async function bytesOf(chunks: AsyncIterable<Buffer>, reading: Reading): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let [packed, unpacked] = [0, 0];
  const isWithinLimit = (bytes: number): boolean => {
    if (bytes > MAX_WORKBOOK_BYTES) throw tooLarge(reading, `unpacks to more than ${MAX_WORKBOOK_BYTES / 1e6} MB`);
    return true;
  };
  for await (const chunk of chunks) if (isWithinLimit((packed += chunk.length))) pieces.push(chunk);
  const bytes = Buffer.concat(pieces);
  unzipSync(bytes, { filter: ({ originalSize }) => !isWithinLimit((unpacked += originalSize)) });
  return bytes;
}

/** The sheet that is asked for, or else the visible ones. Each is read alone, so that a bad one spoils no other. */
async function readSheets(bytes: Buffer, reading: Reading): Promise<{ name: string; rows: Cell[][] }[]> {
  const { options, warnings } = reading;
  const all: { name: string; hidden?: boolean; veryHidden?: boolean }[] = [];
  await readXlsx(bytes, { sheets: (sheet) => all.push(sheet) < 0 });
  const wanted = all.filter(({ name, hidden, veryHidden }) =>
    options.sheet === undefined ? !hidden && !veryHidden : isSameName(options.sheet, name),
  );
  if (wanted.length === 0) {
    const names = all.map(({ name }) => show(name)).join(', ');
    throw unreadable(reading, `has no sheet ${show(options.sheet ?? 'in view')}. Name one of: ${names}.`);
  }
  const sheets = [];
  const faults = [];
  for (const { name } of wanted) {
    try {
      sheets.push(...(await readXlsx(bytes, { sheets: [name] })).sheets);
    } catch (error) {
      faults.push(error);
      warnings.add(`Sheet ${show(name)} could not be read. If it holds reviews, save it again as CSV.`);
    }
  }
  if (sheets.length === 0) throw faults[0];
  return sheets;
}

/** Reads the sheet that is asked for, or else the visible one most like a table of reviews. */
export async function xlsxTable(chunks: AsyncIterable<Buffer>, reading: Reading): Promise<Table> {
  const { options, spell, warnings } = reading;
  const sheets = await bytesOf(chunks, reading)
    .then((bytes) => readSheets(bytes, reading))
    .catch((error: unknown) => {
      if (error instanceof ContradictionError) throw error;
      const [, limit] = /over the (\d+) limit/.exec(String(error)) ?? [];
      if (limit) throw tooLarge(reading, `has a sheet that spans more than ${Number(limit) / 1e6} million cells`);
      const remedy = 'Unpack it if it is an archive, or save it again as xlsx or CSV.';
      throw unreadable(reading, `is a zip file, but no readable xlsx workbook. ${remedy}`, error);
    });
  const [chosen, ...others] = sheets
    .map((sheet) => {
      const heading = findHeading(sheet.rows, options.columns);
      const phrases = sheet.rows.slice(heading.end, heading.end + 200).filter((cells) => cells.some(isPhrase)).length;
      return { ...sheet, heading, phrases, score: heading.score + Math.log2(1 + phrases) };
    })
    .sort((first, second) => second.score - first.score);
  for (const { name } of others.filter(({ heading, phrases }) => heading.score >= 2 || phrases > 2)) {
    warnings.add(
      `Sheet ${show(name)} was not read, and may hold reviews too. To read it, pass ${spell('sheet', name)}.`,
    );
  }
  const { heading, rows, name } = chosen;
  return {
    about: { format: 'xlsx', sheet: name },
    unit: 'row',
    header: heading.names,
    labels: heading.labels,
    batches: [rows.map((cells, index) => ({ number: index + 1, cells })).filter(reviewRowTest(heading, reading))],
  };
}
