import type { MentionSpan } from '../aspects/mention-span.js';
import { NEGATES, OPINION, roleColumn } from '../aspects/roles.js';
import { NEUTRAL_BELOW } from '../core/polarity.js';
import { textOf, type TokenRange, WINDOW_WORDS } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { NO_WORDING, type Wording } from './row.js';

/** The opinion word nearest to a mention, with its negation. */
export function wordingOf(reader: Reader, mention: MentionSpan, quote: TokenRange, polarity: number): Wording {
  if (Math.abs(polarity) < NEUTRAL_BELOW) return NO_WORDING;
  const { words } = mention.passage.tokens;
  const roles = roleColumn(reader).all();
  for (let distance = 1; distance <= WINDOW_WORDS; distance++) {
    for (const token of [mention.from - distance, mention.to - 1 + distance]) {
      if (token < quote.from || token >= quote.to || (roles[words[token]] & OPINION) === 0) continue;
      const isNegated = token > quote.from && (roles[words[token - 1]] & NEGATES) !== 0;
      const phrase = textOf(mention.passage, isNegated ? token - 1 : token, token + 1).toLowerCase();
      return { phrase, reason: phrase, opposite: null };
    }
  }
  return NO_WORDING;
}
