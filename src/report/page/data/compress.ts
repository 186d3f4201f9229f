import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** A value, deflated and in base64. */
export type Compressed<Value> = string & { readonly holds?: Value };

const BITS = 7;
const MORE = 1 << BITS;
const MOST_BYTES = 5;

function toText(bytes: Uint8Array): string {
  return btoa(strFromU8(deflateSync(bytes), true));
}

function toBytes(text: string): Uint8Array {
  return inflateSync(strToU8(atob(text), true));
}

export function compressJson<Value>(value: Value): Compressed<Value> {
  return toText(strToU8(JSON.stringify(value)));
}

export function expandJson<Value>(text: Compressed<Value>): Value {
  return JSON.parse(strFromU8(toBytes(text))) as Value;
}

function transposed(table: readonly (readonly unknown[])[]): unknown[][] {
  return (table.at(0) ?? []).map((_, column) => table.map((row) => row[column]));
}

/** Tuples, stored column by column so that like values stand together. */
export function compressTable<Tuple extends unknown[]>(rows: readonly Tuple[]): Compressed<Tuple[]> {
  return compressJson(transposed(rows)) as string;
}

export function expandTable<Tuple extends unknown[]>(text: Compressed<Tuple[]>): Tuple[] {
  return transposed(expandJson(text)) as Tuple[];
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
