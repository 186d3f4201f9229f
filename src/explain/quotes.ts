import { compareStrings, detach } from '../core/strings.js';
import { compareIds } from '../reviews/review.js';
import type { CheckedRow } from '../rows/row.js';
import type { Quote } from './types.js';

const QUOTES_PER_SIDE = 3;

/** Best first, and equally good ones by content, so that the order of the rows does not matter. */
export function compareQuotes(first: CheckedRow, second: CheckedRow): number {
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

function toQuote({ id, field, text, start, mention, mentionPolarity, rating }: CheckedRow): Quote {
  const polarity = mentionPolarity ?? 0;
  return { reviewId: id, field, text: detach(text), start, end: start + text.length, mention, polarity, rating };
}

/** The row with the best quote that has not been chosen. */
function nextBest(rows: readonly CheckedRow[], chosen: readonly Quote[]): CheckedRow | undefined {
  let best: CheckedRow | undefined;
  for (const row of rows) {
    if (best !== undefined && (row.quoteScore < best.quoteScore || compareQuotes(best, row) <= 0)) continue;
    const { text } = row;
    if (text !== '' && !chosen.some((quote) => quote.text === text)) best = row;
  }
  return best;
}

/** The best quote for each of the `reasons` in turn, and then the best of all the rows, with no text twice. */
export function bestQuotes(rows: readonly CheckedRow[], reasons: readonly (readonly CheckedRow[])[] = []): Quote[] {
  const chosen: Quote[] = [];
  for (let turn = 0; chosen.length < QUOTES_PER_SIDE; turn++) {
    const next = nextBest(reasons[turn] ?? rows, chosen);
    if (next) chosen.push(toQuote(next));
    else if (turn >= reasons.length) break;
  }
  return chosen;
}
