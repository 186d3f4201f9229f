import { numbering } from '../../core/numbering.js';
import { excerptOf } from '../excerpt.js';
import { compressNumbers } from '../page/data/compress.js';
import type { PackedQuotes } from '../page/data/format.js';
import { packSentences } from '../page/data/sentences.js';
import type { PairRow } from './pairs.js';
import type { StoredRow } from './rows.js';
import type { Turn } from './sharing.js';

const QUOTE_LENGTH = 280;
/** About how many characters of English reviews take one byte of the page. Other text takes a second try. */
const DENSITY = 2.45;
/** A try that fills this share of the room is good enough. Later tries aim between it and the whole. */
const FULL = 0.94;

/** The sentences of those of `rows` that are kept. One that several rows share is stored once. */
export function packQuotes(rows: readonly StoredRow[], isKept: (row: PairRow) => boolean): PackedQuotes {
  const sentences = numbering<string>();
  const [places, codes, starts, lengths]: number[][] = [[], [], [], []];
  for (const { row, place } of rows) {
    const isQuoted = isKept(row) && row.source.text !== '';
    places.push(isQuoted ? place + 1 : 0);
    if (!isQuoted) continue;
    const [before, mention, after] = excerptOf(row.source, QUOTE_LENGTH);
    const next = sentences.values.length;
    codes.push(next - sentences.numberOf(before + mention + after));
    starts.push(before.length);
    lengths.push(mention.length);
  }
  const [place, sentence, mentionStart, mentionLength] = [places, codes, starts, lengths].map(compressNumbers);
  return { columns: { place, sentence, mentionStart, mentionLength }, sentences: packSentences(sentences.values) };
}

/** The first of `queue` whose sentences come to `characters`, and any other row that has one of those sentences. */
function keepFirst(queue: readonly Turn[], characters: number): { kept: Set<PairRow>; length: number } {
  const kept = new Set<PairRow>();
  const whole = new Uint8Array(queue.length);
  let length = 0;
  const isStored = (sentence: number): boolean => whole[sentence] === 1;
  const store = (turn: Turn): void => {
    kept.add(turn.row);
    length += Math.min(turn.length, QUOTE_LENGTH);
    if (turn.length <= QUOTE_LENGTH) whole[turn.sentence] = 1;
  };
  for (const turn of queue) {
    if (length >= characters) break;
    if (!isStored(turn.sentence) && turn.substitutes.filter(isStored).length <= turn.position) store(turn);
  }
  for (const turn of queue) {
    if (isStored(turn.sentence)) kept.add(turn.row);
    else if (length < characters && !kept.has(turn.row)) store(turn);
  }
  return { kept, length };
}

/** As many of the sentences of `queue`, from its start, as fit in `room` bytes. */
export function fitQuotes(
  rows: readonly StoredRow[],
  queue: readonly Turn[],
  room: number,
): { quotes: PackedQuotes; isCut: boolean } {
  let wasOver = false;
  for (let characters = room * DENSITY; ;) {
    const { kept, length } = keepFirst(queue, characters);
    const quotes = packQuotes(rows, (row) => kept.has(row));
    const size = JSON.stringify(quotes).length;
    const isCut = kept.size < queue.length;
    if (size <= room ? wasOver || !isCut || size >= FULL * room : kept.size === 0) return { quotes, isCut };
    wasOver ||= size > room;
    characters = Math.floor((Math.min(length, characters) * room * (1 + FULL)) / 2 / size);
  }
}
