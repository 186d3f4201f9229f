import { FNV_SEED, hashOn, secondHashOn } from '../core/hash.js';
import { entryIn, TRAITS, VALUE } from '../core/key-table.js';
import { endsSentence, linkEnd, symbolEnd, wordEnd } from './boundaries.js';
import { BLANK, DIGIT, isLetter, JOINER, kindOf, LETTER, NEWLINE, SPACE } from './characters.js';
import { CAPITALIZED, MAX_SENTENCE_TOKENS, SENTENCE_START, type TokenColumns } from './passage.js';
import { ABBREVIATION, CLOSER, ELLIPSIS, FACE, KNOWN, LINK_START, STOP, type TokenCache } from './token-cache.js';

/** A line this long that goes on in lower case was wrapped, not ended. */
const WRAPPED_LINE_LENGTH = 60;
/** So was one this long, as from a narrow text box, unless a bullet or a number follows. */
const NARROW_LINE_LENGTH = 27;

/** How sure it is that the next token begins a sentence. */
const NO_BREAK = 0;
const BREAK_IF_CAPITALIZED = 1;
const BREAK = 2;

/**
 * Cuts plain text into tokens and sentences in one scan. It writes from index `from` on, where there must be room for
 * one token a character, and returns the index after the last.
 */
export function tokenize(text: string, cache: TokenCache, tokens: TokenColumns, from: number): number {
  const { words, starts, ends, flags } = tokens;
  let count = from;
  let sentenceFrom = from;
  let pending = BREAK;
  let lineStart = 0;
  let afterAbbreviation = -1;

  for (let start = 0; start < text.length;) {
    const code = text.charCodeAt(start);
    const kind = kindOf(code);
    if (kind === SPACE || kind === NEWLINE) {
      if (kind === NEWLINE) {
        const goesOn = count > from && lineGoesOn(text, lineStart, start, ends[count - 1]);
        pending = Math.max(pending, goesOn ? BREAK_IF_CAPITALIZED : BREAK);
        lineStart = start + 1;
      }
      start++;
      continue;
    }

    if (kind === LETTER && pending !== BREAK_IF_CAPITALIZED) {
      const limit = (pending === BREAK ? count : sentenceFrom) + MAX_SENTENCE_TOKENS;
      const reached = addPlainWords(text, start, cache.familiar.keys.entries, tokens, count, limit);
      if (reached > count) {
        if (pending === BREAK) flags[(sentenceFrom = count)] |= SENTENCE_START;
        pending = NO_BREAK;
        count = reached;
        start = ends[count - 1];
        continue;
      }
    }

    let end = kind <= DIGIT ? wordEnd(text, start) : symbolEnd(text, start, code);
    const { word, traits, pieces } = cache.lookUp(text, start, end, kind <= DIGIT);
    if (traits & LINK_START) end = linkEnd(text, end);
    let flag = traits & CAPITALIZED;
    const isForced = count === from || count - sentenceFrom >= MAX_SENTENCE_TOKENS;
    if (isForced || (pending !== NO_BREAK && !trailsSentence(traits, start, ends[count - 1], lineStart))) {
      if (isForced || pending === BREAK || traits & CAPITALIZED) {
        flag |= SENTENCE_START;
        sentenceFrom = count;
      }
      pending = NO_BREAK;
    }
    if (traits & ABBREVIATION) afterAbbreviation = count + 1;
    else if (traits & ELLIPSIS) pending = Math.max(pending, BREAK_IF_CAPITALIZED);
    else if (traits & STOP && endsSentence(text, start, count === afterAbbreviation)) pending = BREAK;

    for (let piece = 0; piece < (pieces?.length ?? 1); piece++) {
      words[count] = pieces ? pieces[piece].word : word;
      flags[count] = pieces && piece > 0 ? pieces[piece].flags : flag;
      starts[count] = start;
      ends[count++] = start = pieces ? start + pieces[piece].length : end;
    }
  }
  return count;
}

/** Whether a sentence may carry on past the line that ends at `lineEnd`. */
function lineGoesOn(text: string, lineStart: number, lineEnd: number, lastTokenEnd: number): boolean {
  const fullFrom = isLetter(text.charCodeAt(lineEnd + 1) || BLANK) ? NARROW_LINE_LENGTH : WRAPPED_LINE_LENGTH;
  return lastTokenEnd > lineStart && (lineEnd - lineStart > fullFrom || text[lastTokenEnd - 1] === ',');
}

/** Whether a mark after a stop, such as a closing bracket or an emoji, still belongs to the sentence before. */
function trailsSentence(traits: number, start: number, previousEnd: number, lineStart: number): boolean {
  const trails = (traits & (FACE | STOP)) !== 0 || ((traits & CLOSER) !== 0 && previousEnd === start);
  return trails && previousEnd > lineStart;
}

/**
 * Most of a text is familiar words with one space between them. Adds those from `start` on, up to the token
 * `limit`, hashing each as it is scanned. Returns the new number of tokens.
 */
function addPlainWords(
  text: string,
  start: number,
  known: Int32Array,
  { words, starts, ends, flags }: TokenColumns,
  count: number,
  limit: number,
): number {
  for (; count < limit; count++) {
    let first = FNV_SEED;
    let second = 0;
    let end = start;
    let code = 0;
    for (; end < text.length && isLetter((code = text.charCodeAt(end))); end++) {
      first = hashOn(first, code);
      second = secondHashOn(second, code);
    }
    const isLast = code !== BLANK;
    if (end === start || (isLast && (kindOf(code) === DIGIT || kindOf(code) === JOINER))) break;
    const entry = entryIn(known, first, second);
    const traits = known[entry + TRAITS];
    if ((traits & ~CAPITALIZED) !== KNOWN) break;
    words[count] = known[entry + VALUE];
    flags[count] = traits & CAPITALIZED;
    starts[count] = start;
    ends[count] = end;
    if (isLast) return count + 1;
    start = end + 1;
  }
  return count;
}
