import { groupBy } from '../core/groups.js';
import { roundPolarity, sideOf } from '../core/polarity.js';
import type { OpinionRow } from './row.js';

/** The mean of the mentions, each weighted by its size, so that passing mentions do not dilute an opinion. */
function meanPolarity(mentions: readonly OpinionRow[]): number | null {
  let sum = 0;
  let weight = 0;
  for (const { polarity } of mentions) {
    sum += (polarity ?? 0) * Math.abs(polarity ?? 0);
    weight += Math.abs(polarity ?? 0);
  }
  if (weight > 0) return roundPolarity(sum / weight);
  return mentions.some(({ polarity }) => polarity !== null) ? 0 : null;
}

/** Makes one review one voice on each aspect: a row for each, with the best quote that takes the row's side. */
export function mergeMentions(mentions: readonly OpinionRow[]): readonly OpinionRow[] {
  if (mentions.length < 2) return mentions;
  return Array.from(groupBy(mentions, ({ aspect }) => aspect).values(), (own) => {
    if (own.length === 1) return own[0];
    const polarity = meanPolarity(own);
    const merit = (row: OpinionRow): number =>
      sideOf(row.polarity ?? 0) === sideOf(polarity ?? 0) ? row.quoteScore : -1;
    return { ...own.reduce((best, row) => (merit(row) > merit(best) ? row : best)), polarity };
  });
}
