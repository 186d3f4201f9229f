/** Keys and positions share the 53 bits of a number. */
const POSITIONS = 2 ** 28;
/** Up to this many are put in order one by one, which is quicker than a call of the engine's sort. */
const FEW = 24;

/** Sorts numbers in place, lowest first. */
export function sortNumbers(numbers: number[]): number[] {
  if (numbers.length > FEW) {
    const sorted = new Float64Array(numbers).sort();
    for (let place = 0; place < sorted.length; place++) numbers[place] = sorted[place];
    return numbers;
  }
  for (let next = 1; next < numbers.length; next++) {
    const number = numbers[next];
    let place = next;
    for (; place > 0 && numbers[place - 1] > number; place--) numbers[place] = numbers[place - 1];
    numbers[place] = number;
  }
  return numbers;
}

/**
 * Sorts by a whole number under 2 ** 24 in size, several times faster than a comparison function does.
 * `settle` is given each run of items whose keys are equal, and returns it in order.
 */
export function orderBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => number,
  settle: (tied: Item[]) => readonly Item[],
): Item[] {
  const packed: number[] = [];
  for (let position = 0; position < items.length; position++)
    packed.push(keyOf(items[position]) * POSITIONS + position);
  const sorted = sortNumbers(packed);
  const ordered: Item[] = [];
  for (let next = 0; next < items.length;) {
    const first = next;
    const lowest = Math.floor(sorted[first] / POSITIONS) * POSITIONS;
    while (next < items.length && sorted[next] < lowest + POSITIONS) ordered.push(items[sorted[next++] - lowest]);
    if (next - first > 1) settle(ordered.slice(first)).forEach((item, place) => (ordered[first + place] = item));
  }
  return ordered;
}
