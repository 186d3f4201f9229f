import { show } from '../../core/error.js';
import { isRecord } from '../../core/options.js';
import { listed, PART_WORDS, REVIEW_LISTS } from '../../languages/export-words.js';
import { isPhrase } from './cells.js';
import { memoize } from './memoize.js';
import { type Cue, cuesOf, isSameName, LIST_KEY, namesProse, PARENT, wordsOf } from './names.js';
import { type Cell, MOST_COLUMNS, type FileContext } from './table.js';

const DEEPEST = 8;
const OTHER_SUBJECTS: readonly Cue[] = ['reply', 'owner', 'picture', 'average', 'derived'];
const PART_CUES: readonly Cue[] = ['review', 'rating', 'pros', 'cons'];
const PARTS = new Set(listed(PART_WORDS));
const LISTS = new Set(listed(REVIEW_LISTS));

type Json = Record<string, unknown>;

/** A key at one place in the nesting. */
interface Key {
  readonly path: string;
  readonly children: Map<string, Key>;
  column?: number;
}

function isGridRow(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && value.every((cell) => cell === null || typeof cell !== 'object');
}

/** Whether a key names a part of an export, as `critical_reviews`, `5_star` and `page2` do. */
function namesPart(key: string): boolean {
  const words = wordsOf(key);
  const isPart = (word: string): boolean => PARTS.has(word) || PART_CUES.some((cue) => cuesOf(word).has(cue));
  return words.length > 0 && words.every(isPart);
}

function keysOfFirst(list: unknown): string[] {
  return Object.keys(Object((list as unknown[])[0]));
}

/** Finds the reviews in JSON values, wherever an export keeps them, and lays each out as a row of cells. */
export class JsonRecords {
  readonly header: string[] = [];
  private readonly root: Key = { path: '', children: new Map() };
  private readonly parent: Key = { path: PARENT, children: new Map() };
  private keys = 0;
  private gridHeader?: string[];
  private readonly isTextKey: (key: string) => boolean;
  private readonly isListKey = memoize((key: string) => LISTS.has(wordsOf(key).join('')));
  private readonly isOtherKey = memoize((key: string) => OTHER_SUBJECTS.some((cue) => cuesOf(key).has(cue)));
  private readonly isPartKey = memoize(namesPart);

  constructor(private readonly context: FileContext) {
    const leaves = [context.options.columns?.text ?? []].flat().map((path) => path.slice(path.lastIndexOf('.') + 1));
    this.isTextKey = memoize((key: string) => leaves.some((leaf) => isSameName(leaf, key)) || namesProse(key));
  }

  /** Adds a row for each review in `value`. `inherited` holds the cells of the records around it. */
  collect(value: unknown, rows: Cell[][], inherited: readonly Cell[] = [], depth = 0): void {
    if (Array.isArray(value) && depth < DEEPEST) {
      for (const item of value) this.collect(isGridRow(item) ? this.fromGrid(item) : item, rows, inherited, depth + 1);
      return;
    }
    if (value === null) return;
    const record = isRecord(value) ? value : { text: value };
    const lists = depth < DEEPEST ? this.listsIn(record, depth) : [];
    if (lists.length === 0) {
      rows.push(this.fill(inherited.slice(), record, this.root, 0));
      return;
    }
    const around = { ...record };
    for (const key of lists) around[key] = undefined;
    const cells = this.fill(inherited.slice(), around, this.parent, 0);
    // In { "Trail Watch": […], "City Watch": […] } the keys are the resources.
    const areNames = lists.length > 1 && !lists.some(this.isListKey) && !lists.every(this.isPartKey);
    for (const key of lists) {
      const isNamed = areNames && Array.isArray(record[key]);
      const own = isNamed ? this.fill(cells.slice(), { [LIST_KEY]: key }, this.root, 0) : cells;
      this.collect(record[key], rows, own, depth + 1);
    }
  }

  /** The records of a table that is stored column by column, as pandas writes it; any other value as it is. */
  byRow(value: unknown): unknown {
    if (!isRecord(value)) return value;
    const { columns, data } = value;
    if (Array.isArray(columns) && Array.isArray(data) && data.every(Array.isArray)) {
      return data.map((cells) => Object.fromEntries(columns.map((name, index) => [String(name), cells[index]])));
    }
    const entries = Object.entries(value) as [string, Json][];
    const isColumn = (column: unknown): boolean =>
      typeof column === 'object' &&
      column !== null &&
      Object.entries(column).every(([label, cell]) => /^\d+$/.test(label) && !isRecord(cell));
    if (entries.length === 0 || !entries.every(([, column]) => isColumn(column))) return value;
    const text = entries.find(([key]) => this.isTextKey(key)) ?? entries[0];
    return Object.keys(text[1]).map((label) => Object.fromEntries(entries.map(([key, cells]) => [key, cells[label]])));
  }

  /** A record for a row of an array of arrays, or null for the first, which names the columns. */
  private fromGrid(cells: readonly unknown[]): Json | null {
    if (this.gridHeader) return Object.fromEntries(this.gridHeader.map((name, column) => [name, cells[column]]));
    this.gridHeader = cells.map(String);
    return null;
  }

  private hasOwnText(record: Json): boolean {
    return Object.keys(record).some((key) => typeof (record[key] ?? '') === 'string' && this.isTextKey(key));
  }

  /** Whether a value holds a key that names a review or, unless `byName`, any prose. */
  private holdsText(value: unknown, depth: number, byName: boolean): boolean {
    if (depth > DEEPEST) return false;
    if (Array.isArray(value)) return value.slice(0, 20).some((item) => this.holdsText(item, depth + 1, byName));
    if (!isRecord(value)) return !byName && isPhrase(value as Cell);
    const isInside = (key: string): boolean => !this.isOtherKey(key) && this.holdsText(value[key], depth + 1, byName);
    return Object.keys(value).some((key) => this.isTextKey(key) || isInside(key));
  }

  /** The keys under which a record keeps reviews, if it is not one itself. */
  private listsIn(record: Json, depth: number): string[] {
    const nested = Object.keys(record).filter((key) => typeof record[key] === 'object' && record[key] !== null);
    if (nested.length === 0) return nested;
    // Only the outermost record may be an envelope that has a message of its own.
    const isReview = depth > 0 && this.hasOwnText(record);
    const named = nested.find((key) => this.isListKey(key) && Array.isArray(record[key]));
    if (named && (!isReview || (record[named] as unknown[]).length > 0)) return this.listsLike(named, record, nested);
    if (isReview) return [];

    const holding = (byName: boolean): string[] =>
      nested.filter((key) => !this.isOtherKey(key) && this.holdsText(record[key], depth, byName));
    const byName = holding(true);
    const holders = byName.length > 0 || depth > 0 ? byName : holding(false);
    const lists = holders.filter((key) => {
      const inner = record[key];
      return Array.isArray(inner) || (depth < DEEPEST && this.listsIn(inner as Json, depth + 1).length > 0);
    });
    const isKeyedById =
      holders.length > 1 && holders.length === Object.keys(record).length && !holders.some(this.isTextKey);
    return isKeyedById ? holders : lists;
  }

  /** A list that is named as the reviews, and each beside it that is named so too or has the same fields. */
  private listsLike(named: string, record: Json, nested: readonly string[]): string[] {
    const fields = keysOfFirst(record[named]);
    return nested.filter((key) => {
      if (key === named) return true;
      if (!Array.isArray(record[key]) || this.isOtherKey(key) || !this.holdsText(record[key], 0, true)) return false;
      if (this.isTextKey(key) || keysOfFirst(record[key]).every((field) => fields.includes(field))) return true;
      const remedy = 'If it holds reviews, save it as a file of its own';
      this.context.warnings.add(`The list ${show(key)} was not read, since it is unlike ${show(named)}. ${remedy}.`);
      return false;
    });
  }

  private fill(cells: Cell[], record: Json, place: Key, depth: number): Cell[] {
    for (const name of Object.keys(record)) {
      let key = place.children.get(name);
      if (key === undefined) {
        if (this.keys++ >= MOST_COLUMNS) continue;
        place.children.set(name, (key = { path: `${place.path}${name}.`, children: new Map() }));
      }
      const value = record[name];
      if (isRecord(value)) {
        if (depth < DEEPEST) this.fill(cells, value, key, depth + 1);
      } else if (value !== undefined) {
        key.column ??= this.header.push(key.path.slice(0, -1)) - 1;
        cells[key.column] = Array.isArray(value)
          ? value.filter((item) => typeof item !== 'object').join('\n')
          : (value as Cell);
      }
    }
    return cells;
  }
}
