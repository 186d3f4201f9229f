import { HASHES, hashTwice } from '../core/hash.js';
import { entryIn, TRAITS, VALUE } from '../core/key-table.js';
import { endsSentence, linkEnd, symbolEnd, wordEnd } from './boundaries.js';
import {
  BLANK,
  byteAfter,
  BYTES,
  clearWindow,
  GOES_ON,
  keyRun,
  letterMask,
  loadWindow,
  LONGEST_RUN,
  QUADS,
  runLength,
} from './bytes.js';
import { DIGIT, kindOf, NEWLINE, SPACE } from './characters.js';
import {
  ABBREVIATION,
  type Chunks,
  CLOSER,
  ELLIPSIS,
  EXTRA_BYTES_SHIFT,
  FACE,
  KNOWN,
  LINK_START,
  NUMERAL,
  SPLIT,
  STOP,
  TAG_SHIFT,
} from './chunks.js';
import { CAPITALIZED, MAX_SENTENCE_TOKENS, SENTENCE_START, type TokenColumns } from './passage.js';

/** Any of these traits keeps a chunk from being simply the next token. */
const EVENTFUL = STOP | ELLIPSIS | ABBREVIATION | LINK_START | SPLIT | NUMERAL | FACE | CLOSER;
/** A line this long that goes on in lower case was wrapped, not ended. */
const WRAPPED_LINE_LENGTH = 60;

/** How sure it is that the next token begins a sentence. */
const NO_BREAK = 0;
const BREAK_IF_CAPITALIZED = 1;
const BREAK = 2;

/** Cuts plain text into tokens and sentences in one scan. */
export class Tokenizer {
  private text = '';
  private from = 0;
  private count = 0;
  private position = 0;
  private lineStart = 0;
  private sentenceFrom = 0;
  private pending = BREAK;
  private afterAbbreviation = 0;

  constructor(
    private readonly chunks: Chunks,
    private tokens: TokenColumns,
  ) {}

  /** Writes from index `from` on, where there must be room for one token a character. Returns the index after the last. */
  tokenize(text: string, tokens: TokenColumns, from: number): number {
    this.text = text;
    this.tokens = tokens;
    this.from = this.count = this.sentenceFrom = from;
    this.position = this.lineStart = 0;
    this.afterAbbreviation = -1;
    this.pending = BREAK;
    while (this.position < text.length) {
      const limit = loadWindow(text, this.position);
      this.readWindow(limit);
      clearWindow(limit);
    }
    return this.count;
  }

  /** Most chunks are a run of bytes that was met before. Only the others are cut by looking at their characters. */
  private readWindow(limit: number): void {
    const { words, starts, ends, tags, flags } = this.tokens;
    // V8 compiles arrays in as constants only if they are taken out before the loop.
    const bytes = BYTES;
    const quads = QUADS;
    const goesOn = GOES_ON;
    const known = this.chunks.familiar.keys.entries;
    let { position, count } = this;
    /** Before this token, no sentence is too long. */
    let calmUntil = this.sentenceFrom + MAX_SENTENCE_TOKENS;
    for (let at = 0; at < limit;) {
      let first = quads.getInt32(at, true);
      let second = quads.getInt32(at + 4, true);
      const firstMask = letterMask(first);
      const secondMask = letterMask(second) & (firstMask >> 31);
      let size = (64 - Math.clz32(firstMask) - Math.clz32(secondMask)) >> 3;
      first &= firstMask;
      second &= secondMask;
      let next = bytes[at + size];
      if (next !== BLANK && goesOn[next] === 1) {
        keyRun(at, (size = runLength(at, size)));
        first = HASHES[0];
        second = HASHES[1];
        next = bytes[at + size];
      } else if (size === 0) {
        if (next === BLANK) {
          at++;
          position++;
          continue;
        }
        // A mark before a space is a chunk of its own.
        if (bytes[at + 1] <= BLANK) {
          first = next;
          size = 1;
          next = bytes[at + 1];
        }
      }
      const entry = entryIn(known, first, second);
      const traits = known[entry + TRAITS];
      if ((traits & (KNOWN | EVENTFUL)) === KNOWN && count < calmUntil) {
        words[count] = known[entry + VALUE];
        flags[count] = traits & CAPITALIZED;
        tags[count] = traits >> TAG_SHIFT;
        starts[count] = position;
        ends[count++] = position = (position + size - (traits >> EXTRA_BYTES_SHIFT)) | 0;
        at += size;
      } else {
        this.advance(position, count);
        at = this.step(at, size, this.chunks.find(first, second, entry));
        ({ position, count } = this);
        calmUntil = this.sentenceFrom + MAX_SENTENCE_TOKENS;
        if (at >= limit) return;
        next = bytes[at];
      }
      if (next === BLANK) {
        at++;
        position++;
      }
    }
    this.advance(position, count);
  }

  /** Takes note of the uneventful tokens that were written up to here. The first may begin a sentence. */
  private advance(position: number, count: number): void {
    if (count > this.count && this.pending !== NO_BREAK) {
      const { flags } = this.tokens;
      flags[this.count] |= this.sentenceFlag(flags[this.count]);
    }
    this.position = position;
    this.count = count;
  }

  /** Reads the chunk or space at the byte `at`, where a run of `size` bytes has `traits`. Returns the byte after it. */
  private step(at: number, size: number, traits: number): number {
    const { text, position: start } = this;
    if (traits !== 0 && (traits & (LINK_START | NUMERAL)) === 0) {
      this.append(traits, start + size - (traits >> EXTRA_BYTES_SHIFT));
      return at + size;
    }
    const code = text.charCodeAt(start);
    const kind = kindOf(code);
    if (kind === SPACE) this.position++;
    else if (kind === NEWLINE) this.endLine();
    else {
      const end = kind <= DIGIT ? wordEnd(text, start) : symbolEnd(text, start, code);
      traits = this.lookUp(at, end, kind <= DIGIT);
      this.append(traits, traits & LINK_START ? linkEnd(text, end) : end);
    }
    return byteAfter(at, this.position - start);
  }

  private lookUp(at: number, end: number, isWord: boolean): number {
    const { chunks, text, position } = this;
    const size = byteAfter(at, end - position) - at;
    if (size <= LONGEST_RUN) keyRun(at, size);
    else hashTwice(text.slice(position, end));
    const extraBytes = size <= LONGEST_RUN ? size - (end - position) : 0;
    return (
      chunks.find(HASHES[0], HASHES[1]) ||
      chunks.learn(HASHES[0], HASHES[1], text.slice(position, end), isWord, extraBytes)
    );
  }

  private endLine(): void {
    const { text, count, lineStart } = this;
    const { ends } = this.tokens;
    const followsText = count > this.from && ends[count - 1] > lineStart;
    const goesOn =
      followsText && (this.position - lineStart > WRAPPED_LINE_LENGTH || text[ends[count - 1] - 1] === ',');
    this.pending = Math.max(this.pending, goesOn ? BREAK_IF_CAPITALIZED : BREAK);
    this.lineStart = ++this.position;
  }

  /** Adds the tokens of the chunk that was last looked up, which reaches to `end`. */
  private append(traits: number, end: number): void {
    const { chunks, position: start, count } = this;
    const flag = (traits & CAPITALIZED) | this.sentenceFlag(traits);
    if (traits & SPLIT) {
      for (const { word, length, flags, tag } of chunks.pieces)
        this.write(word, this.position + length, this.position === start ? flag : flags, tag);
      return;
    }
    this.write(chunks.word, end, flag, traits >> TAG_SHIFT);
    if (traits & ABBREVIATION) this.afterAbbreviation = count + 1;
    else if (traits & ELLIPSIS) this.pending = Math.max(this.pending, BREAK_IF_CAPITALIZED);
    else if (traits & STOP && endsSentence(this.text, start, count === this.afterAbbreviation)) this.pending = BREAK;
  }

  private write(word: number, end: number, flag: number, tag: number): void {
    const { words, starts, ends, tags, flags } = this.tokens;
    const token = this.count++;
    words[token] = word;
    flags[token] = flag;
    tags[token] = tag;
    starts[token] = this.position;
    ends[token] = this.position = end;
  }

  /** `SENTENCE_START` if the next chunk begins a sentence. */
  private sentenceFlag(traits: number): number {
    const { count, pending } = this;
    const isFirst = count === this.from || count - this.sentenceFrom >= MAX_SENTENCE_TOKENS;
    if (!isFirst) {
      if (pending === NO_BREAK) return 0;
      const previousEnd = this.tokens.ends[count - 1];
      const trails = (traits & (FACE | STOP)) !== 0 || ((traits & CLOSER) !== 0 && previousEnd === this.position);
      if (trails && previousEnd > this.lineStart) return 0;
    }
    this.pending = NO_BREAK;
    if (!isFirst && pending !== BREAK && (traits & CAPITALIZED) === 0) return 0;
    this.sentenceFrom = count;
    return SENTENCE_START;
  }
}
