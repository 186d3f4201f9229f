import { numbering } from '../../core/numbering.js';
import type { Level } from '../../dispersion/types.js';
import { excerptOf } from '../excerpt.js';
import { compressColumns, compressNumbers } from '../page/data/compress.js';
import type { PackedQuotes } from '../page/data/format.js';
import { packSentences } from '../page/data/sentences.js';
import type { PairRow } from './pairs.js';

const QUOTE_LENGTH = 280;
/** How many sentences a side gets in each round, where not all of them fit. */
const SHARES: Record<Level, number> = { 'very-strong': 20, strong: 20, low: 6, 'very-low': 3, none: 1 };
const AGREED_SHARE = 2;
const NEUTRAL_SHARE = 0.25;
/** About how many characters of English reviews take one byte of the page. Other text takes a second try. */
const DENSITY = 2.4;
/** The share of the room that such a try aims to fill. */
const NEARLY_ALL = 0.97;

/** The sentences of those of `rows` that are kept. One that several rows share is stored once. */
export function packQuotes(rows: readonly PairRow[], isKept: (row: PairRow) => boolean): PackedQuotes {
  const sentences = numbering<string>();
  const [sentence, mentionStart, mentionLength]: number[][] = [[], [], []];
  let isCut = false;
  const places = rows.map((row) => {
    if (row.source.text === '') return 0;
    if (!isKept(row)) {
      isCut = true;
      return 0;
    }
    const [before, mention, after] = excerptOf(row.source, QUOTE_LENGTH);
    sentence.push(sentences.values.length - sentences.numberOf(before + mention + after));
    mentionStart.push(before.length);
    mentionLength.push(mention.length);
    return row.place + 1;
  });
  const quotes = compressColumns({ sentence, mentionStart, mentionLength });
  return { places: compressNumbers(places), quotes, sentences: packSentences(sentences.values), isCut };
}

/** When a row gets its sentence. Every side that is taken has one before any has a second. */
function roundOf({ side, place, listed }: PairRow): number {
  if (side === 'neutral') return (place + 1) / NEUTRAL_SHARE;
  const share = Math.max(SHARES[listed?.contradiction?.level ?? 'none'], listed?.agreement ? AGREED_SHARE : 0);
  return place === 0 ? -share : place / share;
}

/** Tells whether a row is among the first of `queue`, whose sentences come to `characters`, or has one of those. */
function firstOf(queue: readonly PairRow[], characters: number): (row: PairRow) => boolean {
  // Each aspect of a longer sentence has an excerpt of its own.
  const excerptKey = ({ source }: PairRow): unknown => (source.text.length > QUOTE_LENGTH ? source : source.text);
  const kept = new Set<unknown>();
  for (let at = 0, length = 0; at < queue.length && length < characters; at++) {
    const key = excerptKey(queue[at]);
    if (!kept.has(key)) length += typeof key === 'string' ? key.length : QUOTE_LENGTH;
    kept.add(key);
  }
  return (row) => kept.has(excerptKey(row));
}

/** As many sentences as fit in `room` bytes, shared out in rounds. */
export function fitQuotes(rows: readonly PairRow[], room: number): PackedQuotes {
  const queue = [...rows].sort((first, second) => roundOf(first) - roundOf(second));
  for (let characters = room * DENSITY; ;) {
    const packed = packQuotes(rows, firstOf(queue, characters));
    const size = JSON.stringify(packed).length;
    if (size <= room || characters === 0) return packed;
    characters = Math.floor((characters * NEARLY_ALL * room) / size);
  }
}
