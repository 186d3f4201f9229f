import { BLANK, DIGIT, JOINER, kindOf, LETTER } from './characters.js';
import { EMOTICON } from './token-cache.js';

const FULL_STOP = 0x2e;
const COMMA = 0x2c;
const COLON = 0x3a;
const EQUALS = 0x3d;

const SYMBOL_RUN = /([ -~])\1*|.(?:\p{Variation_Selector}|\p{Emoji_Modifier}|\u200d\P{ASCII}){0,16}/suy;
const REST_OF_LINK = /(?::\/\/|\.)\S*[\w/]/y;
/** A full stop inside "e.g.", "Ph.D." or "shop.com", or before a comma. */
const INNER_STOP =
  /(?<=(?:^|[^\p{L}'’])\p{L})\.\p{L}(?!\p{L})|\.\p{L}\.|(?<=\.\p{L})\.(?! \p{Lu})|\.(?:com|org|fr|io)\b|\.[,;]/uy;
/** The stop of an initial that follows a title or goes with another, as in "Dr. J. Ellis" and "J. R. Ellis". */
const INITIAL_STOP = /(?<=(?<!\p{L})\p{Lu}\p{Ll}{0,3}\. \p{Lu})\.(?= \p{Lu})|(?<=(?<!\S)\p{Lu})\. \p{Lu}\./uy;
/** An abbreviation's stop that also ends its sentence: a capital follows "etc." or "5 ft.", which are no titles. */
const FINAL_STOP = /(?<=(?<!\p{L})\p{Ll}{3,}|\d ?\p{L}+)\.\s+\p{Lu}/uy;

/** Where a sticky pattern's match at `position` ends, or 0 if there is none. */
function matchEnd(pattern: RegExp, text: string, position: number): number {
  pattern.lastIndex = position;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

/** Whether the mark at `position` stands inside a word, as in "isn't", "wi-fi" and "3.5". */
function isInsideWord(text: string, position: number, code: number, kind: number): boolean {
  const isNumeric = code === FULL_STOP || code === COMMA || code === COLON;
  if ((kind !== JOINER && !isNumeric) || position + 1 === text.length) return false;
  const next = kindOf(text.charCodeAt(position + 1));
  return isNumeric ? next === DIGIT && kindOf(text.charCodeAt(position - 1)) === DIGIT : next <= DIGIT;
}

export function symbolEnd(text: string, start: number, code: number): number {
  if (start + 1 === text.length) return start + 1;
  const next = text.charCodeAt(start + 1);
  const mayBeFace = code >= COLON && code <= EQUALS;
  if (next === BLANK || (code < 0x80 && next !== code && !mayBeFace)) return start + 1;
  return (mayBeFace && matchEnd(EMOTICON, text, start)) || matchEnd(SYMBOL_RUN, text, start) || start + 1;
}

export function endsSentence(text: string, start: number, followsAbbreviation: boolean): boolean {
  if (text.charCodeAt(start) !== FULL_STOP) return true;
  if (followsAbbreviation) return matchEnd(FINAL_STOP, text, start) > 0;
  const endsLongWord = start > 2 && kindOf(text.charCodeAt(start - 2)) === LETTER;
  const isPlain = endsLongWord && (start + 1 === text.length || text.charCodeAt(start + 1) === BLANK);
  return isPlain || (matchEnd(INNER_STOP, text, start) === 0 && matchEnd(INITIAL_STOP, text, start) === 0);
}

export function wordEnd(text: string, position: number): number {
  while (++position < text.length) {
    const code = text.charCodeAt(position);
    const kind = kindOf(code);
    if (kind > DIGIT && !isInsideWord(text, position, code, kind)) break;
  }
  return position;
}

/** Where the link ends whose first word, such as "www", ends at `position`. */
export function linkEnd(text: string, position: number): number {
  return matchEnd(REST_OF_LINK, text, position) || position;
}
