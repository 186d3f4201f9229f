import { show } from '../../core/error.js';
import { groupBy } from '../../core/groups.js';
import { hashString, mix, secondHash } from '../../core/hash.js';
import { NO_NAME } from '../../languages/export-words.js';
import { cellAt, idIn, nameIn, textIn } from './cells.js';
import type { Layout } from './columns.js';
import { cuesOf } from './names.js';
import type { Scan } from './scan.js';
import type { Cell } from './table.js';

/** Files that share this much of their rows are exports of one resource. */
const OVERLAP = 0.1;
/** A shorter text on the same day is no sign that two files overlap. */
const TELLING_LENGTH = 15;
/** Two cells of one length that agree in this many characters at each end are taken for the same. */
const HASHED_END = 64;
const MINUTE = 60_000;
const NONE = 0;

/** What shows that two equal rows are one review. Two people may well write the same on one day. */
type Proof = 'author' | 'day and text' | 'day';

/** What tells a file's rows apart, by position. It holds no text, so that a file of any size can be checked. */
export interface RowKeys {
  /** A hash of its cells, if it has a reviewer or a date. */
  readonly rows: number[];
  readonly proofs: Proof[];
  /** A hash of its resource and id, if it has an id. */
  readonly ids: number[];
  /** A hash of what the reviewer wrote. */
  readonly texts: number[];
}

/** A positive number of 53 bits from two 32-bit hashes. */
function joined(high: number, low: number): number {
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}

function hashEnds(value: string): number {
  if (value.length <= 2 * HASHED_END) return hashString(value);
  return mix(hashString(value, 0, HASHED_END), hashString(value, value.length - HASHED_END)) ^ value.length;
}

/** Returns a function that adds a row's keys. Row numbers, votes and the day of the export are left out. */
export function keyAdder(
  header: readonly string[],
  layout: Layout,
  keys: RowKeys,
): (cells: readonly Cell[], time: number) => void {
  const prose = [layout.title, layout.text, layout.pros, layout.cons].flat();
  const used = Object.values(layout).flat();
  const isOfExport = (name: string): boolean => !name || cuesOf(name).has('unrelated') || cuesOf(name).has('count');
  const columns = header.flatMap((name, index) =>
    used.includes(index) || !isOfExport(name)
      ? [{ index, seed: hashString(name), isProse: prose.includes(index) }]
      : [],
  );
  const resource = [...layout.resourceId, ...layout.resource];
  return (cells, time) => {
    const reviewer = textIn(cellAt(cells, layout.reviewer));
    // A time to the second is as good as a name.
    const hasAuthor = time % MINUTE > 0 || (reviewer !== '' && !NO_NAME.test(reviewer));
    const isComparable = hasAuthor || textIn(cellAt(cells, layout.date)) !== '';
    let [high, low, text, length] = [0, 0, 0, 0];
    for (const { index, seed, isProse } of isComparable || layout.id.length > 0 ? columns : []) {
      const value = String(cells[index] ?? '');
      if (value === '') continue;
      const hash = hashEnds(value);
      high = (high + mix(seed, hash)) | 0;
      low ^= mix(hash, seed + value.length);
      if (isProse) text ^= hash;
      if (isProse) length += value.length;
    }
    keys.rows.push(isComparable ? joined(high, low) : NONE);
    keys.proofs.push(hasAuthor ? 'author' : length >= TELLING_LENGTH ? 'day and text' : 'day');
    if (layout.id.length === 0) return;
    const id = idIn(cellAt(cells, layout.id));
    const [own, place] = [String(id), hashString(nameIn(cellAt(cells, resource)).toLowerCase())];
    keys.ids.push(id === null ? NONE : joined(mix(place, secondHash(own)), mix(place, hashString(own))));
    keys.texts.push(text);
  };
}

/** A row, by its file and its position there. */
export interface Place {
  readonly file: number;
  readonly row: number;
}

/** Each set of two or more rows with one hash, in the order of the files. */
export function equalRows(files: readonly (readonly number[])[]): Place[][] {
  const sorted = new Float64Array(([] as number[]).concat(...files)).sort();
  const sets = new Map<number, Place[]>();
  sorted.forEach((hash, at) => hash !== NONE && hash === sorted[at - 1] && sets.set(hash, []));
  if (sets.size > 0)
    files.forEach((hashes, file) => hashes.forEach((hash, row) => sets.get(hash)?.push({ file, row })));
  return [...sets.values()];
}

/** For each file, the first of those that it overlaps, directly or through others; or else itself. */
export function overlapGroups(scans: readonly Scan[], sets: readonly Place[][]): number[] {
  const shared = scans.map(() => new Map<number, number>());
  for (const places of sets) {
    const [first, ...others] = new Set(places.map(({ file }) => file));
    const proof = scans[first].keys.proofs[places[0].row];
    // An answer that comes twice in one file is a stock answer.
    if (proof === 'day' || (proof !== 'author' && places.length > others.length + 1)) continue;
    for (const file of others) shared[file].set(first, (shared[file].get(first) ?? 0) + 1);
  }
  let groups = scans.map((_, file) => file);
  shared.forEach((counts, file) => {
    for (const [other, count] of counts) {
      if (count < OVERLAP * Math.min(scans[file].count, scans[other].count)) continue;
      const pair = [groups[file], groups[other]];
      groups = groups.map((group) => (pair.includes(group) ? Math.min(...pair) : group));
    }
  });
  return groups;
}

/**
 * The positions of each file's repeated rows. A row with an author counts once in its resource. Any other counts as
 * often as one of the overlapping files has it.
 */
export function findRepeats(
  scans: readonly Scan[],
  sets: readonly Place[][],
  groups: readonly number[],
  ownResources: readonly string[],
): Set<number>[] {
  const repeats = scans.map(() => new Set<number>());
  for (const places of sets) {
    const hasAuthor = scans[places[0].file].keys.proofs[places[0].row] === 'author';
    const kept = new Map<string | number, number>();
    let nth = 0;
    places.forEach(({ file, row }, at) => {
      nth = hasAuthor || file !== places[at - 1]?.file ? 1 : nth + 1;
      const scope = hasAuthor ? ownResources[file] : groups[file];
      if (nth <= (kept.get(scope) ?? 0)) repeats[file].add(row);
      else kept.set(scope, nth);
    });
  }
  return repeats;
}

/** For each row whose id an earlier row of these files has, whether it also has its text. */
function sameTexts(scans: readonly Scan[]): boolean[] {
  const textAt = ({ file, row }: Place): number => scans[file].keys.texts[row];
  return equalRows(scans.map(({ keys }) => keys.ids)).flatMap(([first, ...again]) =>
    again
      .filter(({ file }) => scans.length === 1 || file !== first.file)
      .map((place) => textAt(place) === textAt(first)),
  );
}

/** Leaves out a guessed id column that different reviews of one file share. */
export function checkIds(scan: Scan): void {
  const { warnings, formatOption, options } = scan.context;
  if (options.columns?.id !== undefined || sameTexts([scan]).every(Boolean)) return;
  const name = scan.header[scan.layout.id.pop() as number];
  warnings.add(
    `Column ${show(name)} was not used: different reviews share its values. If it is the product, pass ` +
      `${formatOption('columns.resource', name)}; to keep the latest review of each, pass ${formatOption('columns.id', name)}.`,
  );
}

/** The files that number their reviews afresh: at least half the ids that they share stand for different texts. */
export function renumbered(scans: readonly Scan[], ownResources: readonly string[]): Scan[] {
  const withIds = [...scans.keys()].filter((file) => scans[file].layout.id.length > 0);
  return [...groupBy(withIds, (file) => ownResources[file]).values()].flatMap((files) => {
    const pooled = files.map((file) => scans[file]);
    const same = pooled.length > 1 ? sameTexts(pooled) : [];
    return same.length > 0 && 2 * same.filter(Boolean).length <= same.length ? pooled : [];
  });
}
