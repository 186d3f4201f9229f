import fc from 'fast-check';
import { expect, it } from 'vitest';
import { orderBy } from '../../src/core/order.js';

it('orders few items or many as a comparison function does, with keys of either sign', () => {
  const key = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer({ min: 1 - 2 ** 24, max: 2 ** 24 - 1 }));
  const byName = (first, second) => first.name - second.name;
  fc.assert(
    fc.property(fc.array(fc.record({ key, name: fc.nat(5) }), { maxLength: 80, size: 'max' }), (items) => {
      const ordered = orderBy(
        items,
        ({ key }) => key,
        (tied) => tied.sort(byName),
      );
      expect(ordered).toEqual(items.toSorted((first, second) => first.key - second.key || byName(first, second)));
    }),
    { seed: 1 },
  );
});
