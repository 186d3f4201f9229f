import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { afterAll } from 'vitest';
import { readReviews } from '../../src/node/files/read.js';

export const FIXTURES = fileURLToPath(new URL('fixtures/', import.meta.url));

/** A function that saves a file in a folder of its own, which goes when the tests end. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'contradiction-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, content?) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

export async function read(content, options = {}) {
  const { reviews, ratingScale, files } = await readReviews(Readable.from([content]), options);
  const field = (name) => reviews.map((review) => review[name]);
  return { ...files[0], reviews, ratingScale, field, warned: files[0].warnings.join('\n') };
}

/** A CSV file with one column of the given values beside a text. */
export function column(name, values) {
  return [`text,"${name}"`, ...values.map((value, index) => `Review number ${index},"${value}"`)].join('\n');
}

function cellXml(value, address) {
  if (value === null) return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  if (value.serial) return `<c r="${address}" s="1"><v>${value.serial}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** An xlsx file. A sheet is its rows, or the XML of its rows; `{ serial }` is a cell formatted as a date. */
export function workbook(sheets) {
  const names = Object.keys(sheets);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const rowsXml = (rows) =>
    rows
      .map(
        (cells, row) =>
          `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, 'ABCDEF'[at] + (row + 1))).join('')}</row>`,
      )
      .join('');
  const parts = {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': `<Relationships><Relationship Id="book" Type="${type}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    'xl/workbook.xml': `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="styles" Type="${type}/styles" Target="styles.xml"/>${names.map((_, at) => `<Relationship Id="s${at}" Type="${type}/worksheet" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  names.forEach((name, at) => {
    const rows = typeof sheets[name] === 'string' ? sheets[name] : rowsXml(sheets[name]);
    parts[`xl/worksheets/sheet${at}.xml`] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  });
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))));
}
