import { listed, OUT_OF, STAR_RATING, VERDICT } from '../../languages/export-words.js';
import { isMonth } from './dates.js';
import type { Cell } from './table.js';

/** A rating as one cell gives it. */
export interface Rating {
  readonly value: number;
  /** The top of the scale, if the cell states it. */
  readonly best?: number;
}

const LONGEST_RATING = 80;
/** What Unicode normalisation makes of ½. */
const HALF = '1⁄2';
const NUMBER = String.raw`(?:(?<![\p{L}\d])-)?(?:\d+(?:[.,]\d+)?|(?<!\S)[.,]\d+)(?:e[+-]?\d+)?`;

function numberIn(digits: string): number {
  return Number(digits.replace(',', '.'));
}

function drawnStars(text: string): Rating | undefined {
  const full = text.match(/[★⭐🌟*]/gu)?.length;
  if (!full) return undefined;
  const half = text.includes(HALF) ? 0.5 : 0;
  const hollow = text.match(/[☆✩]/g)?.length;
  return { value: full + half, best: hollow ? Math.ceil(full + half) + hollow : undefined };
}

/** Reads `4`, `4,0 sur 5 étoiles`, `4/5`, `80%`, `bubble_40`, `★★★★☆`, `FOUR` or `Not recommended`. */
export function ratingIn(cell: Cell): Rating | undefined {
  if (typeof cell === 'number') return Number.isFinite(cell) ? { value: cell } : undefined;
  if (typeof cell === 'boolean') return { value: Number(cell), best: 1 };
  if (typeof cell !== 'string' || cell.length > LONGEST_RATING) return undefined;

  const text = cell
    .replace(/(?<=\d) ?½/, '.5')
    .replace('−', '-')
    .normalize('NFKC')
    .trim()
    .toLowerCase();
  // A spreadsheet takes 2/5 for a day, and saves 5-Feb or 02-mai.
  const dayAndWord = /^\d\d?-(\p{L}+)\.?$/u.exec(text);
  if (dayAndWord && isMonth(dayAndWord[1])) return undefined;
  const bubbles = /bubble_(\d\d)\b/.exec(text);
  if (bubbles) return { value: Number(bubbles[1]) / 10, best: 5 };
  const numbers = text.replace(HALF, '').match(new RegExp(NUMBER, 'gu'))?.map(numberIn) ?? [];
  if (text.startsWith('#') || !numbers.every(Number.isFinite)) return undefined;
  if (numbers.length === 1) return { value: numbers[0], best: text.endsWith('%') ? 100 : undefined };
  if (numbers.length === 2) {
    const isFraction = new RegExp(String.raw`\d\D*?(/|\b(${listed(OUT_OF).join('|')})\b)\D*\d`).test(text);
    return isFraction && numbers[0] <= numbers[1] && numbers[1] > 1
      ? { value: numbers[0], best: numbers[1] }
      : undefined;
  }
  if (numbers.length > 0) return undefined;
  const verdict = VERDICT.exec(text);
  if (verdict) return { value: verdict[1] ? 0 : 1, best: 1 };
  const spelled = STAR_RATING.exec(text);
  return spelled ? { value: spelled.findLastIndex(Boolean), best: 5 } : drawnStars(text);
}
