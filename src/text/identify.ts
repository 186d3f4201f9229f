import { withRoom } from '../core/arrays.js';
import { FNV_SEED, hashOn, secondHashOn } from '../core/hash.js';
import { entryIn, KeyTable, TRAITS, VALUE } from '../core/key-table.js';
import { LINGUA_FRANCA } from '../languages/markers.js';
import stored from '../languages/networks/identifier.weights.json';
import { isTrained } from '../languages/shipped.js';
import { BLANK, kindOf, LETTER, normalizeWord } from './characters.js';
import { stripMarkup } from './markup.js';
import { caseFlag } from './token-cache.js';
import { CODES, type IdentifierWeights, UNDETERMINED, wordScorer } from './word-languages.js';

/** Leads in log-likelihood. A word gives at most about 6. Chosen on reviews that training left out. */
const LEAD = {
  /** What another language needs over those of the call, for the review to be skipped. */
  foreign: 7.5,
  linguaFranca: 4,
  /** What the likeliest language needs over every other, to leave no doubt. */
  sure: 10,
  /** What a later language of the call needs over the first. */
  later: 2.5,
  /** Too slight to skip a review for, but telling when most of a corpus shows it. */
  sign: 2,
  /** With this much over every other language, the rest of the review is not read. */
  settled: 16,
};
/** Only the beginning of a field is read. */
const MOST_CHARACTERS = 1000;
/** A review may open with a name or a borrowed phrase, so this many words are always read. */
const FEWEST_WORDS = 7;
/** A capital inside a sentence marks a name, which says less of the language around it. */
const NAME_WEIGHT = 0.5;
/** So do words this short, which are also particles of names, initials and abbreviations. */
const PARTICLE_LETTERS = 2;
/** Links, addresses and tags are in no language. */
const NOT_PROSE = /(?:https?:\/\/|www\.|[@#])\S+/g;
/** Every link, tag or entity has one of these. Few texts do, and the rest are read as they are. */
const OPENS_NO_PROSE = '<[&@#/';
const ENDS_SENTENCE = '.!?\n';
const FIRST_ROOM = 256;

/** What a review's words say of its language. */
export interface Verdict {
  /** The code of the likeliest language, or `UNDETERMINED`. */
  readonly code: string;
  /** The place of the call's language to read it in, or -1 if it is surely in none of them. */
  readonly place: number;
  /** Whether no other language comes near the likeliest. */
  readonly isSure: boolean;
}

/** Whether reviews in this language can be told from others. */
export function isIdentifiable(code: string): boolean {
  return CODES.includes(code);
}

function proseOf(text: string): string {
  const start = text.length > MOST_CHARACTERS ? text.slice(0, MOST_CHARACTERS) : text;
  return (stripMarkup(start)?.plain ?? start).replace(NOT_PROSE, '');
}

/** Adds up the words of some texts. Each distinct word is scored once. */
class WordTotals {
  readonly totals = new Float64Array(CODES.length);
  private readonly rows = new KeyTable(FIRST_ROOM);
  private scores = new Float32Array(FIRST_ROOM * CODES.length);

  constructor(private readonly weights: IdentifierWeights) {}

  /** Reads until one language is well ahead. Returns the number of words read. */
  read(texts: readonly string[], isProse = false): number {
    const { totals } = this;
    for (let kind = 0; kind < totals.length; kind++) totals[kind] = 0;
    let words = 0;
    for (const text of texts) {
      const length = Math.min(text.length, MOST_CHARACTERS);
      let opensSentence = true;
      for (let start = 0; start < length; start++) {
        let end = start;
        let first = FNV_SEED;
        let second = 0;
        let code = BLANK;
        for (; end < length && kindOf((code = text.charCodeAt(end))) === LETTER; end++) {
          first = hashOn(first, code);
          second = secondHashOn(second, code);
        }
        if (end > start) {
          const entry = this.entryOf(text, start, end, first, second);
          const { entries } = this.rows;
          const isName = end - start <= PARTICLE_LETTERS || (!opensSentence && entries[entry + TRAITS] !== 1);
          this.add(entries[entry + VALUE], isName ? NAME_WEIGHT : 1);
          opensSentence = false;
          if (++words >= FEWEST_WORDS && this.lead() >= LEAD.settled) return words;
        }
        start = end;
        if (code === BLANK || end === length) continue;
        if (!isProse && OPENS_NO_PROSE.includes(text[end])) return this.read(texts.map(proseOf), true);
        opensSentence ||= ENDS_SENTENCE.includes(text[end]);
      }
    }
    return words;
  }

  private add(row: number, weight: number): void {
    const { totals, scores } = this;
    for (let kind = 0; kind < totals.length; kind++) totals[kind] += weight * scores[row + kind];
  }

  /** How far the best language is ahead of the next. */
  lead(): number {
    let best = -Infinity;
    let next = -Infinity;
    for (let kind = 0; kind < this.totals.length; kind++) {
      const total = this.totals[kind];
      if (total <= next) continue;
      next = total > best ? best : total;
      if (total > best) best = total;
    }
    return best - next;
  }

  /** A word's entry: where its scores begin, and traits of 1 unless it has a capital. */
  private entryOf(text: string, start: number, end: number, first: number, second: number): number {
    const { rows } = this;
    const entry = entryIn(rows.entries, first, second);
    if (rows.entries[entry + TRAITS] !== 0) return entry;
    const raw = text.slice(start, end);
    const row = rows.size * CODES.length;
    this.scores = withRoom(this.scores, row + CODES.length);
    wordScorer(this.weights)(/^[a-zA-Z]*$/.test(raw) ? raw.toLowerCase() : normalizeWord(raw), this.scores, row);
    rows.merge(first, second, row, 1 | caseFlag(raw));
    return entryIn(rows.entries, first, second);
  }
}

/**
 * Makes the function that tells which of a call's languages some texts are in. It names another language only on
 * positive evidence, which one word in Latin letters never is. A verdict depends on the texts and the codes alone.
 */
export function languageIdentifier(
  codes: readonly string[],
  weights: IdentifierWeights = stored,
): (texts: readonly string[]) => Verdict {
  const noSign = { code: UNDETERMINED, place: 0, isSure: false };
  if (!codes.every(isIdentifiable)) return () => noSign;
  const kinds = codes.map((code) => CODES.indexOf(code));
  // A language that is known by its markers alone often trails a trained one in its own reviews.
  const caution = codes.every(isTrained) ? 1 : 2;
  const reading = new WordTotals(weights);
  const { totals } = reading;
  return (texts) => {
    const words = reading.read(texts);
    let place = 0;
    for (let other = 1; other < kinds.length; other++) {
      if (totals[kinds[other]] > totals[kinds[place]] + (place === 0 ? LEAD.later : 0)) place = other;
    }
    let best = kinds[place];
    for (let kind = 0; kind < totals.length; kind++) if (totals[kind] > totals[best]) best = kind;
    const lead = reading.lead();
    const isSure = words > 1 && lead >= LEAD.sure;
    const overOwn = totals[best] - totals[kinds[place]];
    const needed = caution * (CODES[best] === LINGUA_FRANCA ? LEAD.linguaFranca : LEAD.foreign);
    const isForeign = overOwn >= needed && (words > 1 || best === CODES.length - 1);
    const hasSign = Math.max(lead, overOwn) >= LEAD.sign;
    return { code: hasSign ? CODES[best] : UNDETERMINED, place: isForeign ? -1 : place, isSure };
  };
}
