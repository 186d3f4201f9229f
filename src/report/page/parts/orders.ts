import { sided, total } from '../../../dispersion/counts.js';
import type { Counts } from '../../../dispersion/types.js';
import type { TakenSide } from '../../../explain/types.js';
import type { Address } from '../address.js';
import { highestFirst } from '../data/counts.js';
import { detailsOf, sharpnessOf } from '../data/findings.js';
import type { Dataset, Pair } from '../data/model.js';
import type { Markup } from '../template.js';
import { menu } from './controls.js';

/** The ways to sort a list, by their names in the address. The first is the default. */
export type Orders<Entry> = Record<string, [label: string, scoreOf: (entry: Entry) => number]>;

/** A side's share with two opinions added to each side (Agresti and Coull), so that 1 of 1 ranks below 19 of 20. */
export function likelyShare(counts: Counts, side: TakenSide): number {
  return (counts[side] + 2) / (sided(counts) + 4);
}

export function pairOrders(data: Dataset): Orders<Pair> {
  return {
    discussed: ['Most discussed', ({ overall }) => total(overall.counts)],
    divided: ['Most divided', sharpnessOf],
    liked: ['Most liked', ({ overall }) => likelyShare(overall.counts, 'positive')],
    criticised: ['Most criticised', ({ overall }) => likelyShare(overall.counts, 'negative')],
    gap: ['Widest rating gap', ({ overall }) => detailsOf(overall, data).ratingGap ?? -Number.MAX_VALUE],
  };
}

/** The entries in the order that the address names, and the menu that changes it. */
export function sorted<Entry>(
  entries: readonly Entry[],
  orders: Orders<Entry>,
  address: Address,
): [Entry[], Markup | false] {
  const keys = Object.keys(orders);
  const chosen = keys.find((key) => key === address.sort) ?? keys[0];
  const choices = keys.map((sort) => ({
    label: orders[sort][0],
    address: { ...address, sort },
    isChosen: sort === chosen,
  }));
  return [highestFirst(entries, orders[chosen][1]), entries.length > 1 && menu('sort', 'Sort by', choices)];
}
