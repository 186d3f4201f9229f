import { hashString, secondHash } from '../core/hash.js';
import { entryIn, KeyTable, TRAITS, VALUE } from '../core/key-table.js';
import { decodeOnce } from '../core/weights.js';
import type { Language, Spelling } from '../languages/language.js';
import { foldCase, MAX_WORD_LENGTH, normalizeWord } from './characters.js';
import { CAPITALIZED } from './passage.js';
import type { Vocabulary } from './vocabulary.js';

/** Traits of a run, beside `CAPITALIZED`. Every run has the first. */
export const KNOWN = 1;
export const STOP = 4;
export const ELLIPSIS = 8;
export const ABBREVIATION = 16;
/** A bracket or quote that closes the sentence before it when it follows the stop directly. */
export const CLOSER = 32;
/** An emoji or emoticon, which comments on the sentence before it. */
export const FACE = 64;
export const LINK_START = 128;
/** The run holds several words. */
const SPLIT = 256;

/** A familiar word can be typed in many ways, and only this many runs are kept from call to call. */
const MAX_FAMILIAR_RUNS = 2 ** 15;
const FIRST_OWN_ROOM = 256;

const PLAIN_WORD = new RegExp(`^[a-zA-Z]{1,${MAX_WORD_LENGTH}}$`);
export const EMOTICON = /(?:[:;=]'?-?(?:\)+|\(+|[DP/])|<3)(?![\p{L}\p{N}/])/uy;

/** One of the words of a run such as "isn't". */
interface Piece {
  readonly word: number;
  readonly length: number;
  readonly flags: number;
}

/** What a run of characters between spaces or marks stands for: one word, or the `pieces` of one such as "isn't". */
export interface Run {
  readonly word: number;
  readonly traits: number;
  readonly pieces: readonly Piece[] | undefined;
}

interface RunTable {
  /** By the two hashes of a run: its traits, and its word or its place in `splits`. */
  readonly keys: KeyTable;
  readonly splits: Run[];
}

function runTable(room: number): RunTable {
  return { keys: new KeyTable(room), splits: [] };
}

function runIn({ keys: { entries }, splits }: RunTable, first: number, second: number): Run | undefined {
  const entry = entryIn(entries, first, second);
  const traits = entries[entry + TRAITS];
  if (traits === 0) return undefined;
  return traits & SPLIT ? splits[entries[entry + VALUE]] : { word: entries[entry + VALUE], traits, pieces: undefined };
}

const familiarRunsOf = /* @__PURE__ */ decodeOnce<Language, RunTable>(() => runTable(2 * MAX_FAMILIAR_RUNS));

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
export class TokenCache {
  /** The runs that spell the language's familiar words, which are kept with the language, and this call's others. */
  readonly familiar: RunTable;
  private readonly own = runTable(FIRST_OWN_ROOM);

  constructor(
    private readonly language: Language,
    private readonly vocabulary: Vocabulary,
  ) {
    this.familiar = familiarRunsOf(language);
  }

  /** What the characters from `start` up to `end` stand for. */
  lookUp(text: string, start: number, end: number, isWord: boolean): Run {
    const first = hashString(text, start, end);
    const second = secondHash(text, start, end);
    const known = runIn(this.familiar, first, second) ?? runIn(this.own, first, second);
    if (known) return known;
    const raw = text.slice(start, end);
    const run = this.analyze(raw, isWord);
    const words = run.pieces?.map(({ word }) => word) ?? [run.word];
    // Hyphens join any two words, and would soon fill the table.
    const isFamiliar = words.every((word) => this.vocabulary.isFamiliar(word)) && !(run.pieces && raw.includes('-'));
    const table = isFamiliar && this.familiar.keys.size < MAX_FAMILIAR_RUNS ? this.familiar : this.own;
    table.keys.merge(first, second, run.pieces ? table.splits.push(run) - 1 : run.word, run.traits);
    return run;
  }

  /** The normal spelling of one word. */
  spell(raw: string): string {
    return this.vocabulary.familiar.withAccents(PLAIN_WORD.test(raw) ? raw.toLowerCase() : normalizeWord(raw));
  }

  private analyze(raw: string, isWord: boolean): Run {
    const pieces = isWord ? this.piecesOf(raw, foldCase(raw)) : undefined;
    if (pieces) return { word: pieces[0].word, traits: KNOWN | SPLIT | pieces[0].flags, pieces };
    const spelling = this.spell(raw);
    const traits = isWord ? this.wordTraits(spelling, raw) : symbolTraits(spelling, raw);
    const word = this.vocabulary.intern(traits & FACE ? spelling.replace(/^[:=]'?-?(.)\1*$/, ':$1') : spelling);
    return { word, traits: KNOWN | traits, pieces: undefined };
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
      pieces.push({ word, length: end - start, flags: caseFlag(raw.slice(start, end)) });
    }
    return pieces;
  }
}
