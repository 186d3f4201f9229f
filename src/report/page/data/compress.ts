import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** A value, deflated and in base64. */
export type Compressed<Value> = string & { readonly holds?: Value };

/** Records of whole numbers, as a column for each field. */
export type Columns<Field extends string> = Record<Field, Compressed<Uint32Array>>;

const BITS = 7;
const MORE = 1 << BITS;
const MOST_BYTES = 5;

function toText(bytes: Uint8Array): string {
  return btoa(strFromU8(deflateSync(bytes), true));
}

function toBytes(text: string): Uint8Array {
  return inflateSync(strToU8(atob(text), true));
}

export function compressJson<Value>(json: string): Compressed<Value> {
  return toText(strToU8(json));
}

export function expandJson<Value>(text: Compressed<Value>): Value {
  return JSON.parse(strFromU8(toBytes(text))) as Value;
}

/** Whole numbers from 0 up, as LEB128, in which small ones take one byte. */
export function compressNumbers(numbers: readonly number[]): Compressed<Uint32Array> {
  const bytes = new Uint8Array(MOST_BYTES * numbers.length);
  let length = 0;
  for (let rest of numbers) {
    for (; rest >= MORE; rest >>>= BITS) bytes[length++] = rest | MORE;
    bytes[length++] = rest;
  }
  return toText(bytes.subarray(0, length));
}

export function expandNumbers(text: Compressed<Uint32Array>): Uint32Array {
  const bytes = toBytes(text);
  const numbers = new Uint32Array(bytes.length);
  let length = 0;
  for (let at = 0, shift = 0; at < bytes.length; at++) {
    numbers[length] |= (bytes[at] & (MORE - 1)) << shift;
    shift = bytes[at] < MORE ? 0 : shift + BITS;
    if (shift === 0) length++;
  }
  return numbers.subarray(0, length);
}

function mapValues<Field extends string, From, To>(
  record: Record<Field, From>,
  map: (value: From) => To,
): Record<Field, To> {
  return Object.fromEntries(Object.entries<From>(record).map(([field, value]) => [field, map(value)])) as Record<
    Field,
    To
  >;
}

export function compressColumns<Field extends string>(columns: Record<Field, readonly number[]>): Columns<Field> {
  return mapValues(columns, compressNumbers);
}

export function expandColumns<Field extends string>(columns: Columns<Field>): Record<Field, Uint32Array> {
  return mapValues(columns, expandNumbers);
}
