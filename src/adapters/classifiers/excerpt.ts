import { oneOf, type Rule } from '../../core/options.js';
import type { Language } from '../../languages/language.js';
import { boundariesOf, CONTRAST } from '../../sentiment/clauses.js';
import type { Span } from '../../sentiment/mention.js';
import type { Mention } from '../../sentiment/provider.js';
import { displayText } from '../../text/markup.js';

/**
 * What a classifier of whole texts is shown of a mention: its `sentence`; its `clause`, which is the sentence cut at
 * semicolons and at words such as "but"; the paper's `window` of five words each side; or the review's whole `text`.
 */
export type Excerpt = 'clause' | 'sentence' | 'window' | 'text';

export const AN_EXCERPT: Rule = /* @__PURE__ */ oneOf(['clause', 'sentence', 'window', 'text']);

function clauseOf({ tokens, start, end }: Mention, language: Language): Span {
  const boundaries = boundariesOf(language);
  const contrasts = tokens.filter(({ word }) => boundaries.get(word) === CONTRAST);
  const opening = contrasts.filter((token) => token.end <= start).at(-1)?.end ?? 0;
  const closing = contrasts.find((token) => token.start >= end)?.start ?? Infinity;
  const inside = tokens.filter((token) => token.start >= opening && token.end <= closing);
  return { start: inside[0]?.start ?? start, end: inside.at(-1)?.end ?? end };
}

function spanOf(mention: Mention, excerpt: Excerpt, language: Language): Span {
  if (excerpt === 'text') return { start: 0, end: mention.text.length };
  if (excerpt === 'clause') return clauseOf(mention, language);
  const { length } = mention[excerpt];
  const start = mention.text.indexOf(mention[excerpt], mention.end - length);
  return { start, end: start + length };
}

/** A mention's excerpt as plain text, with at most `reach` characters on each side of the mention. */
export function excerptOf(mention: Mention, excerpt: Excerpt, language: Language, reach: number): string {
  const { start, end } = spanOf(mention, excerpt, language);
  const slice = mention.text.slice(Math.max(start, mention.start - reach), Math.min(end, mention.end + reach));
  // A cut may fall inside a character of two units.
  return displayText(slice.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '')).trim();
}
