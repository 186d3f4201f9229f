import { compareStrings } from './strings.js';

/** How often each item occurs, in order of first appearance. */
export function countEach<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The cosine of two sets of counts, or 0 if one is empty. */
export function overlapOf<Key>(first: ReadonlyMap<Key, number>, second: ReadonlyMap<Key, number>): number {
  const product = (some: typeof first, others: typeof first): number =>
    [...some].reduce((sum, [key, count]) => sum + count * (others.get(key) ?? 0), 0);
  return product(first, second) / (Math.sqrt(product(first, first) * product(second, second)) || 1);
}

/** Counted words, the commonest first and equals in a fixed order. */
export function commonestFirst(counts: Iterable<[word: string, count: number]>): [word: string, count: number][] {
  return [...counts].sort(([a, first], [b, second]) => second - first || compareStrings(a, b));
}
