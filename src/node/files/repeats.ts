import { show } from '../../core/error.js';
import { hashString, mix, secondHash } from '../../core/hash.js';
import { NO_NAME } from '../../languages/export-words.js';
import { cellAt, idIn, isMissing, nameIn, textIn } from './cells.js';
import type { Layout } from './columns.js';
import { cuesOf } from './names.js';
import type { Scan } from './scan.js';
import type { Cell } from './table.js';

/** Two people may well write the same on one day, if it is shorter than this. */
const TELLING_LENGTH = 15;
/** Files that share this much of their rows are exports of one resource. */
const OVERLAP = 0.1;
const NONE = 0;

/** Numbers outside the heap, which V8 lets grow to several times what it holds. */
export class HashList {
  private values = new Float64Array(1024);
  private length = 0;

  push(hash: number): void {
    if (this.length === this.values.length) {
      const full = this.values;
      (this.values = new Float64Array(2 * full.length)).set(full);
    }
    this.values[this.length++] = hash;
  }

  all(): Float64Array {
    return this.values.subarray(0, this.length);
  }
}

/** Hashes of a file's rows, by position. They take 24 bytes a row, so that a file of any size can be checked. */
export interface RowHashes {
  /** Of all its cells, if it has a reviewer or a date. Negative where that is too little to tell within one file. */
  readonly rows: HashList;
  /** Of its resource and id, if it has an id. */
  readonly ids: HashList;
  /** Of what the reviewer wrote. */
  readonly texts: HashList;
}

/** A positive number of 53 bits from two 32-bit hashes. */
function joined(high: number, low: number): number {
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}

/** Returns a function that adds a row's hashes. Row numbers, votes and the day of the export are left out. */
export function rowHasher(
  header: readonly string[],
  layout: Layout,
  hashes: RowHashes,
): (cells: readonly Cell[]) => void {
  const prose = [layout.title, layout.text, layout.pros, layout.cons].flat();
  const used = Object.values(layout).flat();
  const isOfExport = (name: string): boolean => !name || cuesOf(name).has('unrelated') || cuesOf(name).has('count');
  const columns = header.flatMap((name, index) =>
    used.includes(index) || !isOfExport(name)
      ? [{ index, seed: hashString(name), isProse: prose.includes(index) }]
      : [],
  );
  const resource = [...layout.resourceId, ...layout.resource];
  return (cells) => {
    const reviewer = textIn(cellAt(cells, layout.reviewer));
    const signs = Number(reviewer !== '' && !NO_NAME.test(reviewer)) + Number(!isMissing(cellAt(cells, layout.date)));
    let [high, low, text, length] = [0, 0, 0, 0];
    for (const { index, seed, isProse } of signs + layout.id.length > 0 ? columns : []) {
      const value = String(cells[index] ?? '');
      if (value === '') continue;
      const hash = hashString(value);
      high = (high + mix(seed, hash)) | 0;
      low ^= mix(hash, seed + value.length);
      if (isProse) text ^= hash;
      if (isProse) length += value.length;
    }
    hashes.rows.push(signs === 0 ? NONE : joined(high, low) * (signs > 1 || length >= TELLING_LENGTH ? 1 : -1));
    if (layout.id.length === 0) return;
    const id = idIn(cellAt(cells, layout.id));
    const [own, place] = [String(id), hashString(nameIn(cellAt(cells, resource)).toLowerCase())];
    hashes.ids.push(id === null ? NONE : joined(mix(place, secondHash(own)), mix(place, hashString(own))));
    hashes.texts.push(text);
  };
}

/** A row, by its file and its position there. */
interface Place {
  readonly file: number;
  readonly row: number;
}

/** Each row whose hash an earlier row has, with the first such row. */
function* repeatsIn(files: readonly ArrayLike<number>[]): Generator<[again: Place, first: Place]> {
  const sorted = new Float64Array(files.reduce((sum, { length }) => sum + length, 0));
  files.reduce((offset, hashes) => (sorted.set(hashes, offset), offset + hashes.length), 0);
  const firsts = new Map<number, Place | null>();
  sorted.sort().forEach((hash, at) => hash !== NONE && hash === sorted[at - 1] && firsts.set(hash, null));
  for (const [file, hashes] of firsts.size > 0 ? files.entries() : []) {
    for (let row = 0; row < hashes.length; row++) {
      const first = firsts.get(hashes[row]);
      if (first) yield [{ file, row }, first];
      else if (first === null) firsts.set(hashes[row], { file, row });
    }
  }
}

/** The positions of each file's repeated rows, and whether the files have rows in common that show them to overlap. */
export function findRepeats(
  scans: readonly Scan[],
  isOwnResource: readonly boolean[],
): { repeats: Set<number>[]; overlap: boolean } {
  const hashes = scans.map((scan) => scan.hashes.rows.all());
  const shared = scans.map(() => 0);
  for (const [{ file, row }, first] of scans.length > 1 ? repeatsIn(hashes) : []) {
    if (file !== first.file && hashes[file][row] > 0)
      shared[file] += 1 / Math.min(scans[file].count, scans[first.file].count);
  }
  const overlap = shared.some((share) => share >= OVERLAP);
  const repeats = scans.map(() => new Set<number>());
  for (const [{ file, row }, first] of repeatsIn(hashes)) {
    if (file === first.file ? hashes[file][row] > 0 : overlap || !isOwnResource[file]) repeats[file].add(row);
  }
  return { repeats, overlap };
}

/**
 * Leaves out a guessed id column that different reviews of one file share. Returns whether each file numbers its
 * reviews afresh, which it does unless most ids that two files share have the same text.
 */
export function checkIds(scans: readonly Scan[], isOwnResource: readonly boolean[]): boolean {
  const clashes = (some: readonly Scan[]): { same: number; different: number } => {
    const counts = { same: 0, different: 0 };
    for (const pair of repeatsIn(some.map(({ hashes, layout }) => (layout.id.length > 0 ? hashes.ids.all() : [])))) {
      const [again, first] = pair.map(({ file, row }) => some[file].hashes.texts.all()[row]);
      if (some.length === 1 || pair[0].file !== pair[1].file) counts[again === first ? 'same' : 'different']++;
    }
    return counts;
  };
  for (const scan of scans) {
    const { warnings, spell, options } = scan.reading;
    if (options.columns?.id !== undefined || clashes([scan]).different === 0) continue;
    const name = scan.header[scan.layout.id.pop() as number];
    warnings.add(
      `Column ${show(name)} was not used: different reviews share its values. If it is the product, pass ` +
        `${spell('columns.resource', name)}; to keep the latest review of each, pass ${spell('columns.id', name)}.`,
    );
  }
  const pooled = scans.filter((_, index) => !isOwnResource[index]);
  const { same, different } = clashes(pooled.length > 1 ? pooled : []);
  return different > 0 && different >= same;
}
