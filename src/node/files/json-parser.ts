import { Tokenizer, TokenParser } from '@streamparser/json';
import { show } from '../../core/error.js';

/** Where and why a text is not JSON. */
export interface JsonFault {
  readonly line: number;
  /** The text from the fault on, quoted; empty where the text has ended. */
  readonly excerpt: string;
  /** The cause and its remedy. */
  readonly advice: string;
}

const EXCERPT_LENGTH = 30;
const CUT_SHORT = 'it ends before its brackets and quotes are closed. Download or export it again';

function adviceOn(before: string, after: string): string {
  if (after.trim() === '') return CUT_SHORT;
  if (/^-?(NaN|Inf)/i.test(after)) return 'JSON has no NaN or Infinity. Export it again with null in their place';
  if (/^('|None|True|False)/.test(after)) {
    return 'JSON has double quotes, null, true and false, where Python prints others. Write it with json.dump';
  }
  if (/^[\]}]/.test(after) && before.trimEnd().endsWith(',')) {
    return 'a comma stands before a closing bracket. Remove the comma';
  }
  if (/^[\t\r\n]/.test(after)) return 'a text in quotes runs into a tab or a line end. Close it, or write \\t or \\n';
  return 'this cannot stand here. Look just before it for a missing or stray comma, colon, quote or backslash';
}

const LONG_INTEGER = /^-?\d{16,}$/;
const STRING_OR_INEXACT = /"[^"\\]*(?:\\.[^"\\]*)*"|(?<![\w.+-])(?:NaN|-?Infinity|-?\d{16,})(?![\w.])/g;

/** Parses JSON, keeping whole numbers of 16 digits or more as strings, and reading Python's NaN and Infinity as null. */
export function parseJson(text: string): unknown {
  if (!/[:,[]\s*(?:NaN|-?Inf|-?\d{16})/.test(text)) return JSON.parse(text);
  const exact = (token: string): string =>
    token[0] === '"' ? token : LONG_INTEGER.test(token) ? `"${token}"` : 'null';
  return JSON.parse(text.replace(STRING_OR_INEXACT, exact));
}

class ExactTokenizer extends Tokenizer {
  protected override parseNumber(digits: string): number {
    return (LONG_INTEGER.test(digits) ? digits : Number(digits)) as number;
  }
}

function lineEndsIn(text: string): number {
  return text.split('\n').length - 1;
}

/** Parses a document chunk by chunk. Unlike `JSON.parse`, it can always say where a fault lies. */
export class ChunkParser {
  /** The items of the outermost array or object that have been read and not yet taken. */
  readonly items: unknown[] = [];
  private readonly tokenizer = new ExactTokenizer({ stringBufferSize: 4096 });
  private readonly parser = new TokenParser({ paths: ['$.*'], keepStack: false });
  private chunks = ['', ''];
  /** What came before those two chunks. */
  private readonly passed = { bytes: 0, lines: 0 };
  private tokenOffset = 0;
  private error?: Error;

  constructor() {
    this.tokenizer.onToken = (token) => {
      if (this.error) return;
      this.tokenOffset = token.offset;
      this.parser.write(token);
    };
    this.parser.onValue = ({ value }) => this.items.push(value);
    this.tokenizer.onError = this.parser.onError = (error) => (this.error ??= error);
  }

  write(chunk: string): JsonFault | undefined {
    this.passed.bytes += Buffer.byteLength(this.chunks[0]);
    this.passed.lines += lineEndsIn(this.chunks[0]);
    this.chunks = [this.chunks[1], chunk];
    this.tokenizer.write(chunk);
    // A character that begins no token is placed only in the message; otherwise the last token is the one at fault.
    return (
      this.error &&
      this.faultAt(Number(/absolute position "(\d+)"\) in/.exec(this.error.message)?.[1] ?? this.tokenOffset))
    );
  }

  end(): JsonFault | undefined {
    this.tokenizer.end();
    if (!this.parser.isEnded) this.parser.end();
    return this.error && this.faultAt(Infinity);
  }

  private faultAt(offset: number): JsonFault {
    const text = this.chunks.join('').trimEnd();
    const start = Buffer.from(text)
      .subarray(0, Math.max(0, offset - this.passed.bytes))
      .toString();
    // "nan" is taken for null, and "-Infinity" for a number, until their second character.
    const before = offset === Infinity ? text : start.replace(/(?<=[\s:,[])[n-]$/, '');
    const after = text.slice(before.length);
    return {
      line: this.passed.lines + lineEndsIn(before) + 1,
      excerpt: after && show(after.slice(0, EXCERPT_LENGTH)),
      advice: adviceOn(before, after),
    };
  }
}

/** The first fault of a text that `JSON.parse` has refused. */
export function faultIn(source: string): JsonFault {
  const text = source.replace(/(?<=[:,[]\s?)(?:NaN|-?Infinity)(?=\s*[,}\]])/g, 'null');
  const parser = new ChunkParser();
  return (
    parser.write(text) ??
    parser.end() ?? { line: 1, excerpt: '', advice: 'it holds a stray character. Export it again' }
  );
}
