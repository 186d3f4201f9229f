/** From `from` up to, but not including, `to`. */
interface Range {
  readonly from: number;
  readonly to: number;
}

export function overlaps(range: Range, other: Range | undefined): boolean {
  return other !== undefined && range.from < other.to && other.from < range.to;
}

/** Makes a function that gives the ranges that overlap another. They are in the order of their beginnings. */
export function overlapFinder<Item extends Range>(ranges: readonly Item[]): (other: Range) => Item[] {
  const longest = ranges.reduce((most, { from, to }) => Math.max(most, to - from), 0);
  return ({ from, to }) => {
    let first = 0;
    for (let beyond = ranges.length; first < beyond;) {
      const middle = (first + beyond) >>> 1;
      if (ranges[middle].from + longest <= from) first = middle + 1;
      else beyond = middle;
    }
    const found: Item[] = [];
    for (let at = first; at < ranges.length && ranges[at].from < to; at++)
      if (ranges[at].to > from) found.push(ranges[at]);
    return found;
  };
}
