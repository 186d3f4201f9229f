import { fisherExact } from '../../../contingency/exact.js';
import { qValues } from '../../../contingency/false-discovery.js';
import { groupBy } from '../../../core/groups.js';
import { shareOf, sided } from '../../../dispersion/counts.js';
import { highestFirst } from './counts.js';
import type { Aspect, Item, Pair } from './model.js';

/** Of the differences that the page calls clear, about this share are chance. */
const FALSE_DISCOVERY_RATE = 0.1;
/** With fewer opinions, an item is not tested. */
const FEWEST = 3;

/** Some items on one aspect. */
export interface Comparison {
  readonly aspect: Aspect;
  readonly pairs: readonly Pair[];
  /** Each clear difference in the share of those for, as the better item and the worse. */
  readonly leads: readonly [better: Item, worse: Item][];
}

/** Tests every two items on every aspect, and holds the false discovery rate over all those tests. */
export function compare(items: readonly Item[]): Comparison[] {
  const byAspect = groupBy(
    items.flatMap(({ pairs }) => pairs),
    ({ aspect }) => aspect,
  );
  const tests = [...byAspect.values()].flatMap((pairs) => {
    const testable = pairs.filter(({ overall }) => sided(overall.counts) >= FEWEST);
    const ranked = highestFirst(testable, ({ overall }) => shareOf(overall.counts, 'positive'));
    return ranked.flatMap((better, place) => ranked.slice(place + 1).map((worse) => [better, worse]));
  });
  const pValues = tests.map((two) =>
    fisherExact(two.map(({ overall: { counts } }) => [counts.positive, counts.negative])),
  );
  const clear = qValues(pValues).flatMap((qValue, index) => (qValue <= FALSE_DISCOVERY_RATE ? [tests[index]] : []));
  const clearByAspect = groupBy(clear, ([{ aspect }]) => aspect);
  return Array.from(byAspect, ([aspect, pairs]) => ({
    aspect,
    pairs,
    leads: (clearByAspect.get(aspect) ?? []).map(([better, worse]) => [better.item, worse.item]),
  }));
}
