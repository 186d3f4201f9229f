import { sideOf } from '../core/polarity.js';
import { compareStrings, detach } from '../core/strings.js';
import { compareIds } from '../reviews/review.js';
import type { OpinionRow } from '../rows/row.js';
import type { Evidence, Quote } from './types.js';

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

function bestQuotes(rows: readonly OpinionRow[]): Quote[] {
  const best: OpinionRow[] = [];
  for (let left = rows; left.length > 0 && best.length < QUOTES_PER_SIDE;) {
    const next = left.reduce((first, second) => (compareQuotes(first, second) <= 0 ? first : second));
    best.push(next);
    left = left.filter(({ text }) => text !== next.text);
  }
  return best.map(toQuote);
}

/** The best quotes of each side, with no text twice. */
export function evidenceOf(rows: readonly OpinionRow[]): Evidence {
  const [positive, negative] = ['positive', 'negative'].map((side) =>
    bestQuotes(rows.filter(({ polarity, text }) => text !== '' && sideOf(polarity ?? 0) === side)),
  );
  return { positive, negative };
}
