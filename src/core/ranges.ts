/** From `from` up to, but not including, `to`. */
interface Range {
  readonly from: number;
  readonly to: number;
}

export function overlaps(range: Range, other: Range | undefined): boolean {
  return other !== undefined && range.from < other.to && other.from < range.to;
}

/** Adds a range to some that are in the order of their beginnings. It is quick if it belongs near the end. */
export function insertInOrder<Item extends Range>(ranges: Item[], range: Item): void {
  let at = ranges.push(range) - 1;
  for (; at > 0 && ranges[at - 1].from > range.from; at--) ranges[at] = ranges[at - 1];
  ranges[at] = range;
}

/** The place of the first range that ends after `position`. They are in order, and do not overlap. */
export function firstEndingAfter(ranges: readonly Range[], position: number): number {
  let first = 0;
  for (let beyond = ranges.length; first < beyond;) {
    const middle = (first + beyond) >>> 1;
    if (ranges[middle].to <= position) first = middle + 1;
    else beyond = middle;
  }
  return first;
}
