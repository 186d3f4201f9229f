import { compareStrings } from '../core/strings.js';
import type { CheckedRow } from '../rows/row.js';
import type { Segment } from './types.js';

/** A row's language serves as one more attribute, unless the review has its own of that name. */
export type Attributed = Pick<CheckedRow, 'attributes'> & { readonly language?: string | null };

type Identified = Attributed & Pick<CheckedRow, 'id'>;

type Value = Segment['value'];

/** The reviewers who have one value of an attribute, or a number in one band. */
export type Group = Pick<Segment, 'attribute' | 'value' | 'range'>;

/** How one attribute divides a resource's reviewers. */
export interface Grouping {
  readonly groups: readonly Group[];
  /** The index of a row's group, or -1 if it lacks the attribute. */
  readonly groupOf: (row: Attributed) => number;
}

/** Numbers with no more values than this, such as a size from 1 to 6, are not put into bands. */
const MOST_UNBANDED = 6;
const MOST_BANDS = 4;
/** Fewer leave a band too small to test. */
const ROWS_A_BAND = 20;
/** Where this share of the reviews have a value of their own, the attribute is a name or a serial number. */
const NEARLY_ALL = 0.9;

export function attributeOf(row: Attributed, name: string): Value | undefined {
  const value = row.attributes[name];
  // What every object inherits, such as `constructor`, is a function or an object.
  if (value !== undefined && typeof value !== 'function' && typeof value !== 'object') return value;
  return name === 'language' ? (row.language ?? undefined) : undefined;
}

/** How many rows have each value of an attribute. */
type ValueCounts = Map<Value, { rows: number }>;

function total(values: ValueCounts): number {
  let sum = 0;
  for (const { rows } of values.values()) sum += rows;
  return sum;
}

/** A number, or text that is written as that number is, which the version "4.10" and the postcode "01234" are not. */
export function isNumeric(value: Value): boolean {
  return typeof value === 'number' || (Number.isFinite(Number(value)) && String(Number(value)) === value);
}

/** Bands with about as many rows in each. Equal numbers stay together. */
function toBands(attribute: string, values: ValueCounts): Grouping {
  const sorted = new Float64Array(total(values));
  let filled = 0;
  for (const [value, { rows }] of values) sorted.fill(Number(value), filled, (filled += rows));
  sorted.sort();
  const bands = Math.max(2, Math.min(MOST_BANDS, Math.floor(sorted.length / ROWS_A_BAND)));
  const groups: Required<Group>[] = [];
  for (let from = 0; from < sorted.length;) {
    let to = from + Math.ceil((sorted.length - from) / (bands - groups.length));
    const last = sorted[to - 1];
    const [tiesFrom, tiesTo] = [sorted.indexOf(last), sorted.lastIndexOf(last) + 1];
    to = tiesFrom > from && to - tiesFrom < tiesTo - to ? tiesFrom : tiesTo;
    const [lowest, highest] = [sorted[from] + 0, sorted[to - 1] + 0];
    groups.push({
      attribute,
      value: lowest === highest ? lowest : `${lowest} to ${highest}`,
      range: [lowest, highest],
    });
    from = to;
  }
  const groupOf = (row: Attributed): number => {
    const number = Number(attributeOf(row, attribute));
    return groups.findIndex(({ range }) => number <= range[1]);
  };
  return { groups, groupOf };
}

/** A group for each value. `2` and `'2'` are one, since a file may give either. */
function toCategories(attribute: string, distinct: readonly Value[]): Grouping {
  const sorted = [...distinct].sort(
    (a, b) => compareStrings(String(a), String(b)) || compareStrings(typeof a, typeof b),
  );
  const groups: Group[] = [];
  const indexByValue = new Map<Value | undefined, number>();
  for (const [index, value] of sorted.entries()) {
    if (index === 0 || String(value) !== String(sorted[index - 1])) groups.push({ attribute, value });
    indexByValue.set(value, groups.length - 1);
  }
  return { groups, groupOf: (row) => indexByValue.get(attributeOf(row, attribute)) ?? -1 };
}

type Discussions = readonly { rows(): readonly Identified[] }[];

function hasValueForNearlyEveryone(attribute: string, values: ValueCounts, discussions: Discussions): boolean {
  // A review has no more rows than there are discussions, which settles most attributes without counting reviews.
  if (values.size * discussions.length < NEARLY_ALL * total(values)) return false;
  const ids = new Set<string>();
  for (const discussion of discussions) {
    for (const row of discussion.rows()) if (attributeOf(row, attribute) !== undefined) ids.add(String(row.id));
  }
  return values.size >= NEARLY_ALL * ids.size;
}

/** How an attribute divides the rows, or `undefined` if it has one value for all, or another for nearly everyone. */
function toGrouping(attribute: string, values: ValueCounts, discussions: Discussions): Grouping | undefined {
  const distinct = [...values.keys()];
  if (distinct.length < 2) return undefined;
  if (distinct.length <= MOST_UNBANDED) return toCategories(attribute, distinct);
  const areNumbers = distinct.every(isNumeric);
  const isMeasurement = areNumbers && !distinct.every((value) => Number.isInteger(Number(value)));
  if (!isMeasurement && hasValueForNearlyEveryone(attribute, values, discussions)) return undefined;
  return areNumbers ? toBands(attribute, values) : toCategories(attribute, distinct);
}

/** The attributes that divide one resource's rows, by name. One that fewer than `fewest` rows have is passed over. */
export function groupingsOf(discussions: Discussions, fewest: number): Grouping[] {
  const valuesByName = new Map<string, ValueCounts>();
  const add = (name: string, value: Value): void => {
    let values = valuesByName.get(name);
    if (values === undefined) valuesByName.set(name, (values = new Map()));
    const count = values.get(value);
    if (count) count.rows++;
    else values.set(value, { rows: 1 });
  };
  for (const discussion of discussions) {
    for (const { attributes, language } of discussion.rows()) {
      for (const name in attributes) add(name, attributes[name]);
      if (language && attributes.language === undefined) add('language', language);
    }
  }
  return [...valuesByName]
    .filter(([, values]) => total(values) >= fewest)
    .sort(([first], [second]) => compareStrings(first, second))
    .flatMap(([name, values]) => toGrouping(name, values, discussions) ?? []);
}
