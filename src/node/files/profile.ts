import { NO_NAME, PLAIN_VERDICT, REPLY_OPENING, VERDICT } from '../../languages/export-words.js';
import { isFigure, isPhrase, textIn } from './cells.js';
import { isDate } from './dates.js';
import { memoize } from './memoize.js';
import { type Cue, cuesOf } from './names.js';
import { ratingIn } from './ratings.js';
import type { Row, Table } from './table.js';

const TESTED_VALUES = 60;
const TESTED_LENGTH = 2000;

const isLink = (value: string): boolean => /^(?:https?:\/\/|www\.|\/)\S+$/i.test(value);
const isVerdict = (value: string): boolean => VERDICT.test(value.toLowerCase());
const isList = (value: string): boolean => /^[[{]\s*["'{\]}]/.test(value);
const isCode = (value: string): boolean => /^\S*\d\S*$/.test(value);

function isStatedRating(value: string): boolean {
  const rating = ratingIn(value);
  const best = rating?.best ?? 0;
  return (best > 1 && best <= 100) || (rating !== undefined && PLAIN_VERDICT.test(value));
}

const countriesIn = /* @__PURE__ */ memoize((locale: string) => {
  const names = new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  return new Set(letters.flatMap((first) => letters.map((second) => names.of(first + second))));
});

/** Tests of one value. A value may pass several. */
const KINDS = {
  /** Not a link, a code, a yes or no, a quantity such as "14 days", or a program's list. */
  words: (value) =>
    /\p{L}{2}|\p{Lo}/u.test(value) &&
    !(
      isLink(value) ||
      isVerdict(value) ||
      isCode(value) ||
      /^\d[\d.,]* \S+(?: ago)?$|^\S+@\S+$/.test(value) ||
      isList(value)
    ),
  phrase: isPhrase,
  reply: (value) => REPLY_OPENING.test(value),
  number: (value) => /^-?\d*[.,]?\d+(?:e[+-]?\d+)?$/i.test(value),
  code: isCode,
  link: isLink,
  list: isList,
  email: (value) => /\S@\S+\./.test(value),
  /** An e-mail or street address, or a telephone number. */
  contact: (value) => /\S@\S+\.|^\d+,? (?:\p{L}+\.? )+\p{Lu}|^\+?\(?\d[\d ().-]{8,}$/u.test(value),
  /** As people's names are written: "Ann Example", "Ann E." */
  fullName: (value) => /^\p{Lu}[\p{L}'’.-]*,?(?: \p{Lu}[\p{L}'’.-]*){1,2}$/u.test(value),
  properName: (value) => /^[\p{Lu}\p{Lo}]/u.test(value) && !isPhrase(value) && !ratingIn(value)?.best,
  anonymous: (value) => NO_NAME.test(value),
  country: (value) => countriesIn('en').has(value),
  verdict: isVerdict,
  rating: (value) => Math.abs(ratingIn(value)?.value ?? Infinity) <= 100,
  /** A rating that could be nothing else, such as "4 out of 5". */
  statedRating: isStatedRating,
  /** Finer than half a star, as averages are. */
  fraction: (value) => (2 * (ratingIn(value)?.value ?? 0)) % 1 !== 0,
  /** Figures can be picked out of many a code, and out of 8.5/10, so those are passed over. */
  date: (value) =>
    (isFigure(value) || !isCode(value) || /\p{L}{3}\W\d|\d\p{L}{3}\d{4}$|\d:\d/u.test(value)) &&
    isDate(value) &&
    !isStatedRating(value),
} satisfies Record<string, (value: string) => boolean>;

/** What one column is called, and what a sample of its rows holds. */
export interface Profile {
  readonly index: number;
  readonly name: string;
  readonly cues: ReadonlySet<Cue>;
  /** Its value in each row of the sample, or `''`. */
  readonly cells: readonly string[];
  /** Those that are not empty. */
  readonly values: readonly string[];
  readonly distinct: number;
  readonly meanLength: number;
  /** The share of its values that are of each kind. */
  readonly share: Readonly<Record<keyof typeof KINDS, number>>;
  /** Whether it holds phrases that differ from row to row. */
  readonly isProse: boolean;
}

export function profileColumns({ header, labels = header }: Table, sample: readonly Row[]): Profile[] {
  return header.map((name, index) => {
    const cells = sample.map((row) => textIn(row.cells[index]).trim().slice(0, TESTED_LENGTH));
    const values = cells.filter(Boolean);
    const step = Math.ceil(values.length / TESTED_VALUES);
    const tested = values.filter((_, at) => at % step === 0);
    const shares = Object.entries(KINDS).map(([kind, test]) => [kind, tested.filter(test).length / tested.length || 0]);
    const share = Object.fromEntries(shares) as Profile['share'];
    const distinct = new Set(values).size;
    const meanLength = tested.join('').length / tested.length || 0;
    const isVaried = distinct >= Math.min(0.3 * values.length, 100);
    const isProse = isVaried && share.words >= 0.3 && share.date < 0.5 && (share.phrase >= 0.3 || meanLength > 100);
    return { index, name, cues: cuesOf(labels[index]), cells, values, distinct, meanLength, share, isProse };
  });
}

/** Whether a column has one value for each value of `key`, or one in all, as a resource's name or average does. */
export function dependsOn({ cells }: Profile, key: Profile | undefined): boolean {
  const firsts = new Map<string | undefined, string>();
  let exceptions = 0;
  cells.forEach((cell, row) => {
    const first = firsts.get(key?.cells[row]);
    if (first === undefined) firsts.set(key?.cells[row], cell);
    else if (first !== cell) exceptions++;
  });
  return exceptions <= 0.05 * (cells.length - firsts.size);
}

/** Whether its values come again often enough to show a pattern. */
export function repeats({ values, distinct }: Profile): boolean {
  return values.length >= Math.max(4, 2 * distinct);
}

/** Whether equal values stand together, as a scraper writes one product after another. */
export function runsInBlocks({ values }: Profile): boolean {
  return values.length >= 3 * values.filter((value, row) => value !== values[row - 1]).length;
}

/** The share of a column's words that `other` has in the same row. */
export function overlap({ cells }: Profile, other: Profile): number {
  const wordsIn = (cell: string): string[] => cell.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const found = cells.flatMap((cell, row) => {
    const others = wordsIn(cell && other.cells[row]);
    return wordsIn(cell.slice(0, 100)).map((word) => others.includes(word));
  });
  return found.filter(Boolean).length / found.length || 0;
}
