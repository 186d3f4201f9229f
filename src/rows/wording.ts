import type { MentionSpan } from '../aspects/mention-span.js';
import { NEUTRAL_BELOW } from '../core/polarity.js';
import { overlaps } from '../core/ranges.js';
import { decodeOnce } from '../core/weights.js';
import type { ReasonWords } from '../languages/reasons.js';
import { displayText } from '../text/markup.js';
import { textOf, type TokenRange, WINDOW_WORDS } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { WordCache } from '../text/word-columns.js';
import { type Word, wordFinder } from './reason-terms.js';
import { NOWHERE, type OpinionWords, type Reading, readReason } from './reason.js';
import { NO_WORDING, type Wording } from './row.js';

/** A longer opinion is cut down around the words that give its reason. */
const LONGEST_PHRASE = 6;
/** How many tokens before an opinion may deny it, as in "I wish it was a bit longer". */
const WISH_REACH = 7;
const NEGATION_REACH = 3;
/** Odds of about six to one for its side. */
const SURE_FROM = 0.7;
const JOINED = /^\p{L}['’]?\p{L}/u;
const UNTIDY = /[<&\n\r\t]| {2}/;

const wordsOf = /* @__PURE__ */ decodeOnce(({ language, vocabulary }: Reader): WordCache<Word> => {
  const words = language.reasonWords as ReasonWords;
  return new WordCache(vocabulary, words, wordFinder(words));
});

function endsClause({ role }: Word): boolean {
  return role === 'mark' || role === 'conjunction';
}

/** The words of a mention's clause that lie within the paper's window. */
function clauseAround(wordAt: OpinionWords['wordAt'], mention: TokenRange, quote: TokenRange): TokenRange {
  let { from, to } = mention;
  while (from > Math.max(quote.from, mention.from - WINDOW_WORDS) && !endsClause(wordAt(from - 1))) from--;
  while (to < Math.min(quote.to, mention.to + WINDOW_WORDS) && !endsClause(wordAt(to))) to++;
  return { from, to };
}

/** Where the words begin that may bear on an opinion. Only a complaint can be a wish, which may stand further off. */
function contextStart(wordAt: OpinionWords['wordAt'], from: number, quote: TokenRange, isComplaint: boolean): number {
  const first = Math.max(quote.from, from - (isComplaint ? WISH_REACH : NEGATION_REACH));
  while (from > first && !endsClause(wordAt(from - 1))) from--;
  return from;
}

/** The opinion's words with any negation before them, less stray marks, and no more than a phrase's length. */
function phraseAround(wordAt: OpinionWords['wordAt'], opinion: TokenRange, reading: Reading, end: number): TokenRange {
  let { from, to } = reading;
  const { from: first, to: last } = opinion;
  const fits = last - first <= LONGEST_PHRASE;
  while (fits && from > first && !endsClause(wordAt(from - 1))) from--;
  while (to < last && to - from < LONGEST_PHRASE && !endsClause(wordAt(to))) to++;
  while (to < last && to > reading.to && wordAt(to - 1).role === 'filler') to--;
  if (to !== reading.to || to >= end) return { from, to };
  // An opinion's words may stop short of what completes them: "fits well", "no boarding pass".
  const { role } = wordAt(to);
  const isShort = to - from === 1 ? role === 'praise' : to - from === 2 && reading.isOwn && role === 'content';
  if (isShort) to++;
  return { from, to };
}

function phraseText({ passage }: MentionSpan, { from, to }: TokenRange): string {
  const { starts, ends } = passage.tokens;
  // "Won't" is two tokens.
  const isJoined = (token: number): boolean =>
    ends[token - 1] === starts[token] && JOINED.test(passage.text.slice(starts[token] - 1, starts[token] + 2));
  if (from > passage.from && isJoined(from)) from--;
  if (to < passage.to && isJoined(to)) to++;
  const text = textOf(passage, from, to);
  return (UNTIDY.test(text) ? displayText(text) : text).toLowerCase();
}

/**
 * A mention's phrase and what it means. Where the opinion's own words are not known, only a listed term in the
 * mention's clause is taken for them.
 */
export function wordingOf(reader: Reader, mention: MentionSpan, quote: TokenRange, polarity: number): Wording {
  if (Math.abs(polarity) < NEUTRAL_BELOW) return NO_WORDING;
  const { opinion, passage } = mention;
  if (reader.language.reasonWords === undefined) {
    const phrase = opinion ? phraseText(mention, opinion) : null;
    return { phrase, reason: phrase, opposite: null };
  }
  const words = wordsOf(reader);
  const wordAt = (token: number): Word => words.of(passage.tokens.words[token]);
  const { from, to } = opinion ?? clauseAround(wordAt, mention, quote);
  const reading = readReason({
    from,
    to,
    wordAt,
    context: opinion
      ? { from: contextStart(wordAt, from, quote, polarity < 0), to: Math.max(to, quote.to) }
      : { from, to },
    target: opinion && mention.from <= from && to <= mention.to ? NOWHERE : mention,
    isSelfNamed: opinion !== undefined && !overlaps(mention, opinion.target),
    aspect: mention.aspect,
    isComplaint: polarity < 0,
    isSure: Math.abs(polarity) >= SURE_FROM,
    isListedOnly: opinion === undefined,
  });
  if (reading === undefined) return NO_WORDING;
  const phrase = phraseText(mention, opinion ? phraseAround(wordAt, opinion, reading, quote.to) : reading);
  return { phrase, reason: reading.reason, opposite: reading.opposite };
}
