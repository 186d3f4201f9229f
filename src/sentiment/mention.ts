import { ContradictionError, show } from '../core/error.js';
import { type Passage, sentenceAround, textOf, type TokenRange, tokensWithin, WINDOW_WORDS } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import type { Mention } from './provider.js';

/** The paper's excerpt: a mention with five words on each side. Punctuation is not counted. */
export function windowAround({ vocabulary }: Reader, passage: Passage, from: number, to: number): TokenRange {
  const reach = (edge: number, step: number): number => {
    let last = edge;
    for (let token = edge + step, words = 0; words < WINDOW_WORDS; token += step) {
      if (token < passage.from || token >= passage.to || Math.abs(token - edge) > 4 * WINDOW_WORDS) break;
      if (/^[\p{L}\p{N}]/u.test(vocabulary.spelling(passage.tokens.words[token]))) words++;
      last = token;
    }
    return last;
  };
  return { from: reach(from, -1), to: reach(to - 1, 1) + 1 };
}

/** What a provider is shown of the tokens from `from` up to `to`. */
export function toMention(reader: Reader, passage: Passage, from: number, to: number, aspect: string): Mention {
  const sentence = sentenceAround(passage, from, to);
  const window = windowAround(reader, passage, from, to);
  const tokens = [];
  for (let token = sentence.from; token < sentence.to; token++) tokens.push(reader.token(passage, token));
  return {
    aspect,
    text: passage.text,
    start: passage.tokens.starts[from],
    end: passage.tokens.ends[to - 1],
    sentence: textOf(passage, sentence.from, sentence.to),
    window: textOf(passage, window.from, window.to),
    tokens,
  };
}

/** A span of a text, in UTF-16 units. */
export interface Span {
  /** Where it begins. */
  readonly start: number;
  /** Just past its end. */
  readonly end: number;
}

/** The tokens of a span that a user gave, or an error that says what is wrong with it. */
export function locateSpan(passage: Passage, span: Span): TokenRange {
  const { start, end } = Object(span) as Span;
  if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || end <= start || end > passage.text.length) {
    throw new ContradictionError(
      'invalid-input',
      `The span from ${show(start)} to ${show(end)} does not lie in the text ${show(passage.text)}. ` +
        `Pass { start, end } with 0 <= start < end <= ${passage.text.length}.`,
    );
  }
  return tokensWithin(passage, start, end);
}
