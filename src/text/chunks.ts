import { entryIn, KeyTable, TRAITS, VALUE } from '../core/key-table.js';
import { decodeOnce } from '../core/weights.js';
import type { Language, Spelling } from '../languages/language.js';
import { DIGIT, foldCase, kindOf, MAX_WORD_LENGTH, normalizeWord } from './characters.js';
import { CAPITALIZED } from './passage.js';
import { skimmedTag } from './tagger-features.js';
import { Tag } from './tags.js';
import type { Vocabulary } from './vocabulary.js';

/** Traits of a chunk, beside `CAPITALIZED`. Every chunk has the first. */
export const KNOWN = 1;
export const STOP = 4;
export const ELLIPSIS = 8;
export const ABBREVIATION = 16;
/** A bracket or quote that closes the sentence before it when it follows the stop directly. */
export const CLOSER = 32;
/** An emoji or emoticon, which comments on the sentence before it. */
export const FACE = 64;
export const LINK_START = 128;
/** The chunk holds several words, and its value indexes its table's splits. Otherwise its value is its word. */
export const SPLIT = 256;
/** It ends in a digit, so a mark after it may carry it on: "3.5". */
export const NUMERAL = 512;
/** Then come a byte for its skimmed tag, and how many more bytes than UTF-16 units it has. */
export const TAG_SHIFT = 10;
export const EXTRA_BYTES_SHIFT = 18;

/** A familiar word can be typed in many ways, and only this many chunks are kept from call to call. */
const MAX_FAMILIAR_CHUNKS = 2 ** 15;
const FIRST_OWN_ROOM = 256;

const PLAIN_WORD = new RegExp(`^[a-zA-Z]{1,${MAX_WORD_LENGTH}}$`);
export const EMOTICON = /(?:[:;=]'?-?(?:\)+|\(+|[DP/])|<3)(?![\p{L}\p{N}/])/uy;

/** One of the words of a chunk such as "isn't". */
interface Piece {
  readonly word: number;
  readonly length: number;
  readonly flags: number;
  readonly tag: number;
}

interface ChunkTable {
  readonly keys: KeyTable;
  /** The words of the chunks that hold several. */
  readonly splits: Piece[][];
}

function chunkTable(room: number): ChunkTable {
  return { keys: new KeyTable(room), splits: [] };
}

const familiarChunksOf = /* @__PURE__ */ decodeOnce<Language, ChunkTable>(() => chunkTable(2 * MAX_FAMILIAR_CHUNKS));

/** `CAPITALIZED` for "Room", but not for "ROOM": text in capitals is read like text in lower case. */
export function caseFlag(raw: string): number {
  const first = raw.charCodeAt(0);
  return (first < 0x61 || first > 0x7a) && /^\p{Lu}(?!\p{Lu})/u.test(raw) ? CAPITALIZED : 0;
}

function symbolTraits(spelling: string, raw: string): number {
  if (spelling === '...') return ELLIPSIS;
  if (/^[.!?。]$/.test(spelling)) return STOP;
  if (/^["')\]]$/.test(spelling)) return CLOSER;
  EMOTICON.lastIndex = 0;
  return EMOTICON.test(raw) || /^\p{Extended_Pictographic}/u.test(raw) ? FACE : 0;
}

/** Where the word that begins at `start` ends, in a run that may hold several. */
function breakAfter({ wordBreaks }: Spelling, run: string, start: number): number {
  wordBreaks.lastIndex = start + 1;
  return wordBreaks.test(run) ? wordBreaks.lastIndex : run.length;
}

/** Remembers what each run of characters stands for, so that a string is made only the first time that it is met. */
export class Chunks {
  /** The chunks that the process has met of the language's familiar words, and this call's other chunks. */
  readonly familiar: ChunkTable;
  readonly own = chunkTable(FIRST_OWN_ROOM);
  /** What the chunk that was last found or learned stands for. */
  word = 0;
  pieces: readonly Piece[] = [];

  constructor(
    private readonly language: Language,
    private readonly vocabulary: Vocabulary,
  ) {
    this.familiar = familiarChunksOf(language);
  }

  /** The traits of the chunk with this key, or 0 if it is new. `entry` is its place among the familiar ones. */
  find(first: number, second: number, entry = entryIn(this.familiar.keys.entries, first, second)): number {
    return this.open(this.familiar, entry) || this.open(this.own, entryIn(this.own.keys.entries, first, second));
  }

  /** Records a new chunk, and returns its traits. */
  learn(first: number, second: number, raw: string, isWord: boolean, extraBytes: number): number {
    const { vocabulary } = this;
    const isPlain = PLAIN_WORD.test(raw);
    const folded = isPlain ? raw.toLowerCase() : foldCase(raw);
    const form =
      KNOWN | (kindOf(raw.charCodeAt(raw.length - 1)) === DIGIT ? NUMERAL : 0) | (extraBytes << EXTRA_BYTES_SHIFT);
    const pieces = isWord ? this.piecesOf(raw, folded) : undefined;
    if (pieces) {
      // Hyphens join any two words, and would soon fill the table.
      const table = this.tableFor(!folded.includes('-') && pieces.every(({ word }) => vocabulary.isFamiliar(word)));
      return this.open(
        table,
        table.keys.merge(first, second, table.splits.push(pieces) - 1, form | SPLIT | pieces[0].flags),
      );
    }
    const spelling = isPlain ? vocabulary.familiar.withAccents(folded) : this.spell(raw);
    const traits = isWord ? this.wordTraits(spelling, raw) : symbolTraits(spelling, raw);
    const word = vocabulary.intern(traits & FACE ? spelling.replace(/^[:=]'?-?(.)\1*$/, ':$1') : spelling);
    const table = this.tableFor(vocabulary.isFamiliar(word));
    return this.open(
      table,
      table.keys.merge(first, second, word, form | traits | (this.tagOf(word, traits) << TAG_SHIFT)),
    );
  }

  /** The normal spelling of one word. */
  spell(raw: string): string {
    return this.vocabulary.familiar.withAccents(PLAIN_WORD.test(raw) ? raw.toLowerCase() : normalizeWord(raw));
  }

  /** A word's tag as far as it is known with no context. In a language with no tagger, every tag is `X`. */
  tagOf(word: number, flags: number): number {
    const spelling = this.vocabulary.spelling(word);
    return this.language.tagger ? skimmedTag(spelling, this.vocabulary.familiar.classes.get(spelling), flags) : Tag.X;
  }

  private open({ keys: { entries }, splits }: ChunkTable, entry: number): number {
    const traits = entries[entry + TRAITS];
    if (traits & SPLIT) this.pieces = splits[entries[entry + VALUE]];
    else this.word = entries[entry + VALUE];
    return traits;
  }

  private tableFor(isFamiliar: boolean): ChunkTable {
    return isFamiliar && this.familiar.keys.size < MAX_FAMILIAR_CHUNKS ? this.familiar : this.own;
  }

  private wordTraits(word: string, raw: string): number {
    if (word === 'http' || word === 'https' || word === 'www') return LINK_START;
    return caseFlag(raw) | (this.language.spelling?.abbreviations.includes(word) ? ABBREVIATION : 0);
  }

  private piecesOf(raw: string, folded: string): Piece[] | undefined {
    const { spelling } = this.language;
    if (!spelling || raw.length > MAX_WORD_LENGTH) return undefined;
    if (folded.length !== raw.length || spelling.mayBreak?.test(folded) === false) return undefined;
    let end = breakAfter(spelling, folded, 0);
    if (end === folded.length) return undefined;
    const pieces: Piece[] = [];
    for (let start = 0; start < folded.length; end = breakAfter(spelling, folded, (start = end))) {
      const part = folded.slice(start, end);
      const word = this.vocabulary.intern(spelling.pieces.get(part) ?? this.spell(part));
      const flags = caseFlag(raw.slice(start, end));
      pieces.push({ word, length: end - start, flags, tag: this.tagOf(word, flags) });
    }
    return pieces;
  }
}
