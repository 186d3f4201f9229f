import { unzipSync } from 'fflate';
import { readXlsx } from 'hucre/xlsx';
import { ContradictionError, show } from '../../core/error.js';
import { isPhrase } from './cells.js';
import { findHeading, type Heading, reviewRowTest, widthOf } from './header.js';
import { isSameName, namesProse } from './names.js';
import { type Cell, type FileContext, type Table, unreadable, Warnings } from './table.js';

const MAX_WORKBOOK_BYTES = 250_000_000;

interface Sheet {
  readonly name: string;
  readonly rows: Cell[][];
  readonly merges?: readonly { startRow: number; endRow: number; startCol: number }[];
}

function tooLarge({ name }: FileContext, fault: string): ContradictionError {
  return new ContradictionError('limit-exceeded', `${name} ${fault}. Save the reviews as CSV, which may be any size.`);
}

/** The workbook's bytes. Refuses a small file that would fill the memory. */
async function bytesOf(chunks: AsyncIterable<Buffer>, context: FileContext): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let [packed, unpacked] = [0, 0];
  const isWithinLimit = (bytes: number): boolean => {
    if (bytes > MAX_WORKBOOK_BYTES) throw tooLarge(context, `unpacks to more than ${MAX_WORKBOOK_BYTES / 1e6} MB`);
    return true;
  };
  for await (const chunk of chunks) if (isWithinLimit((packed += chunk.length))) pieces.push(chunk);
  const bytes = Buffer.concat(pieces);
  unzipSync(bytes, { filter: ({ originalSize }) => !isWithinLimit((unpacked += originalSize)) });
  return bytes;
}

/** The sheets that are asked for, or else the visible ones. Each is read alone, so that a bad one spoils no other. */
async function readSheets(bytes: Buffer, context: FileContext): Promise<Sheet[]> {
  const { options, warnings } = context;
  const all: { name: string; hidden?: boolean; veryHidden?: boolean }[] = [];
  await readXlsx(bytes, { sheets: (sheet) => all.push(sheet) < 0 });
  const named = (typed: string): (typeof all)[number] => {
    const sheet = all.find(({ name }) => isSameName(typed, name));
    if (sheet) return sheet;
    const names = all.map(({ name }) => show(name)).join(', ');
    throw unreadable(context, `has no sheet ${show(typed)}. Name one of: ${names}.`);
  };
  const inView = all.filter(({ hidden, veryHidden }) => !hidden && !veryHidden);
  const wanted = options.sheet === undefined ? inView : new Set([options.sheet].flat().map(named));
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

/** Gives each row that a merged cell spans its value, unless that would make two reviews of one. */
function fillMerged({ rows, merges = [] }: Sheet, { names, end }: Heading): void {
  for (const { startRow, endRow, startCol } of merges) {
    if (startRow < end || namesProse(names[startCol] ?? '')) continue;
    for (const cells of rows.slice(startRow + 1, endRow + 1)) {
      if (widthOf(cells) > 0) cells[startCol] = rows[startRow][startCol];
    }
  }
}

/** Reads the sheets that are asked for, or else the one most like a table of reviews and all that have its header. */
export async function xlsxTables(chunks: AsyncIterable<Buffer>, context: FileContext): Promise<Table[]> {
  const { options, formatOption, warnings } = context;
  const sheets = await bytesOf(chunks, context)
    .then((bytes) => readSheets(bytes, context))
    .catch((error: unknown) => {
      if (error instanceof ContradictionError) throw error;
      const [, limit] = /over the (\d+) limit/.exec(String(error)) ?? [];
      if (limit) throw tooLarge(context, `has a sheet that spans more than ${Number(limit) / 1e6} million cells`);
      const remedy = 'Unpack it if it is an archive, or save it again as xlsx or CSV.';
      throw unreadable(context, `is a zip file, but no readable xlsx workbook. ${remedy}`, error);
    });
  const found = sheets.map((sheet) => {
    const heading = findHeading(sheet.rows, options.columns);
    const phrases = sheet.rows.slice(heading.end, heading.end + 200).filter((cells) => cells.some(isPhrase)).length;
    const header = heading.names.filter(Boolean).sort().join().toLowerCase();
    return { ...sheet, heading, header, phrases, score: heading.score + Math.log2(1 + phrases) };
  });
  const best = found.reduce((first, second) => (second.score > first.score ? second : first));
  const chosen = found.filter(({ header }) => options.sheet !== undefined || header === best.header);
  for (const { name, heading, phrases } of found.filter((sheet) => !chosen.includes(sheet))) {
    if (heading.score < 2 && phrases <= 2) continue;
    const remedy = `If it holds reviews too, pass ${formatOption('sheet', [...chosen.map((sheet) => sheet.name), name])}`;
    warnings.add(`Sheet ${show(name)} was not read, since it has another header. ${remedy}.`);
  }
  return chosen.map((sheet, index) => {
    const { name, rows, heading } = sheet;
    const place = chosen.length > 1 ? `${context.name}, sheet ${show(name)}` : context.name;
    const own = { ...context, name: place, warnings: index === 0 ? warnings : new Warnings() };
    fillMerged(sheet, heading);
    return {
      context: own,
      about: { format: 'xlsx', sheet: name },
      unit: 'row',
      header: heading.names,
      labels: heading.labels,
      batches: [rows.map((cells, at) => ({ number: at + 1, cells })).filter(reviewRowTest(heading, own))],
    };
  });
}
