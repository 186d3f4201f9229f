/** Bits of {@link TokenColumns.flags}. */
export const SENTENCE_START = 1;
export const CAPITALIZED = 2;

/** Longer runs of text are cut into sentences of this many tokens, which keeps work per sentence bounded. */
export const MAX_SENTENCE_TOKENS = 160;

/** Badache et al. 2018 look at this many words on each side of an aspect. */
export const WINDOW_WORDS = 5;

/** The tokens of many texts, one array for each property. */
export interface TokenColumns {
  /** Ids in the reader's vocabulary. */
  readonly words: Int32Array;
  /** UTF-16 offsets into the original text. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** All `X` in text that was tokenised and not tagged. */
  readonly tags: Uint8Array;
  readonly flags: Uint8Array;
}

/** The tokens from `from` up to, but not including, `to`. */
export interface TokenRange {
  readonly from: number;
  readonly to: number;
}

/** An analysed text. Its tokens are a range of columns that it shares with other passages. */
export interface Passage extends TokenRange {
  readonly text: string;
  readonly tokens: TokenColumns;
}

export function createColumns(capacity: number): TokenColumns {
  const buffer = new ArrayBuffer(14 * capacity);
  return {
    words: new Int32Array(buffer, 0, capacity),
    starts: new Int32Array(buffer, 4 * capacity, capacity),
    ends: new Int32Array(buffer, 8 * capacity, capacity),
    tags: new Uint8Array(buffer, 12 * capacity, capacity),
    flags: new Uint8Array(buffer, 13 * capacity, capacity),
  };
}

/** The first token of the sentence that holds `token`. */
export function sentenceStart({ tokens: { flags }, from }: Passage, token: number): number {
  while (token > from && (flags[token] & SENTENCE_START) === 0) token--;
  return token;
}

/** One past the last token of the sentence that holds `token`, or `limit` if that comes first. */
export function sentenceEnd({ tokens: { flags }, to }: Passage, token: number, limit: number = to): number {
  const end = Math.min(to, limit);
  do token++;
  while (token < end && (flags[token] & SENTENCE_START) === 0);
  return token;
}

/** The tokens that overlap a span of the text; an empty range if none does. */
export function tokensWithin({ tokens: { starts, ends }, from, to }: Passage, start: number, end: number): TokenRange {
  let beyond = to;
  while (from < beyond) {
    const middle = (from + beyond) >>> 1;
    if (ends[middle] <= start) from = middle + 1;
    else beyond = middle;
  }
  while (beyond < to && starts[beyond] < end) beyond++;
  return { from, to: beyond };
}

/** The original text of a non-empty range of tokens. */
export function textOf({ text, tokens }: Passage, from: number, to: number): string {
  return text.slice(tokens.starts[from], tokens.ends[to - 1]);
}

/** The sentence that holds a range of tokens, or the sentences if it crosses a stop. */
export function sentenceAround(passage: Passage, from: number, to: number): TokenRange {
  return { from: sentenceStart(passage, from), to: sentenceEnd(passage, to - 1) };
}
