import { compareStrings, detach } from '../core/strings.js';
import { compareIds } from '../reviews/review.js';
import type { OpinionRow } from '../rows/row.js';
import type { Quote } from './types.js';

const QUOTES_PER_SIDE = 3;

/** Best first, and equally good ones by content, so that the order of the rows does not matter. */
export function compareQuotes(first: OpinionRow, second: OpinionRow): number {
  return (
    second.quoteScore - first.quoteScore ||
    compareStrings(first.text, second.text) ||
    compareStrings(second.field, first.field) ||
    first.start - second.start ||
    first.mention.start - second.mention.start ||
    (first.rating ?? -Number.MAX_VALUE) - (second.rating ?? -Number.MAX_VALUE) ||
    compareIds(first.id, second.id)
  );
}

function toQuote({ id, field, text, start, end, mention, mentionPolarity, rating }: OpinionRow): Quote {
  const polarity = mentionPolarity ?? 0;
  return { reviewId: id, field, text: detach(text), start, end, mention: { ...mention }, polarity, rating };
}

/** The best quotes of these rows, with no text twice. */
export function bestQuotes(rows: readonly OpinionRow[]): Quote[] {
  let best: OpinionRow[] = [];
  for (const row of rows) {
    if (row.text === '' || (best.length === QUOTES_PER_SIDE && compareQuotes(best[best.length - 1], row) <= 0))
      continue;
    const same = best.findIndex(({ text }) => text === row.text);
    if (same < 0) best.push(row);
    else if (compareQuotes(row, best[same]) < 0) best[same] = row;
    best = best.sort(compareQuotes).slice(0, QUOTES_PER_SIDE);
  }
  return best.map(toQuote);
}
