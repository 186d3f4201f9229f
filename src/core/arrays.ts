/** A copy of `array` with room for at least `length` items, or `array` itself if it has that room. */
export function withRoom<Column extends Int32Array | Float32Array | Float64Array | Int16Array | Uint8Array>(
  array: Column,
  length: number,
): Column {
  if (length <= array.length) return array;
  const grown = new (array.constructor as new (length: number) => Column)(Math.max(length, 2 * array.length));
  grown.set(array);
  return grown;
}

/** As the arrays' own method, which takes many times as long for each item. */
export function flatMap<Item, Part>(
  items: readonly Item[],
  partsOf: (item: Item, index: number) => readonly Part[],
): Part[] {
  const all: Part[] = [];
  items.forEach((item, index) => {
    for (const part of partsOf(item, index)) all.push(part);
  });
  return all;
}
