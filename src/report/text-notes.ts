import type { Agreement, Contradiction, Quote, Reason, Segment, TakenSide } from '../ranking/report.js';
import type { RatingScale } from '../reviews/review.js';
import { excerptOf } from './excerpt.js';
import { changeInWords, ratingGapInWords, reasonInWords, segmentInWords } from './finding-words.js';
import { printable } from './printable.js';
import type { Note, Style } from './text-table.js';
import { ratingInWords } from './wording.js';

/** Room for about two lines, less the margin and the rating. */
const QUOTE_LINES = 1.6;
const MOST_REASONS = 3;
const MOST_SEGMENTS = 2;

function quoted(quote: Quote, side: TakenSide, scale: RatingScale, { width, paint }: Style): string {
  const [before, mention, after] = excerptOf(quote, Math.floor(width * QUOTE_LINES));
  const rating = quote.rating === null ? '' : paint('dim', ` (${ratingInWords(quote.rating, scale)})`);
  return `"${before}${paint(side, mention)}${after}"${rating}`;
}

/** What one reviewer alone says is left to the quote, if there is one. */
function listed(reasons: readonly Reason[], isQuoted: boolean): string {
  const shown = reasons.filter(({ count }) => count > 1 || !isQuoted).slice(0, MOST_REASONS);
  return printable(shown.map(reasonInWords).join(', '));
}

/** One side's reasons, and under them its best quote, or one from each of two opposite camps. */
function sideNotes(found: Contradiction | Agreement, side: TakenSide, scale: RatingScale, style: Style): Note[] {
  const camps = side === 'negative' && 'opposites' in found ? found.opposites : undefined;
  const quotes = (camps?.map(({ evidence }) => evidence) ?? [found.evidence[side]]).flatMap((own) => own.slice(0, 1));
  const reasons = camps
    ? `Opposite complaints: ${printable(camps.map(reasonInWords).join(' against '))}`
    : listed(found.reasons[side], quotes.length > 0);
  const sign = style.paint(side, side === 'positive' ? '+' : '-');
  return [reasons, ...quotes.map((quote) => quoted(quote, side, scale, style))]
    .filter((paragraph) => paragraph !== '')
    .map((paragraph, index) => [index === 0 ? sign : ' ', paragraph]);
}

/** The strongest segment of each attribute, with those that are about this aspect first. */
function telling(segments: readonly Segment[]): Segment[] {
  return [...segments]
    .sort((first, second) => Number(first.general) - Number(second.general))
    .filter(({ attribute }, index, all) => all.findIndex((other) => other.attribute === attribute) === index)
    .slice(0, MOST_SEGMENTS);
}

function changeNotes({ change }: Contradiction | Agreement): Note[] {
  return change ? [['~', printable(`${changeInWords(change)}.`)]] : [];
}

/** What the text table says under a contradiction's row. */
export function contradictionNotes(found: Contradiction, scale: RatingScale, style: Style): Note[] {
  const who = [
    ...(found.ratingGap === null ? [] : [ratingGapInWords(found.ratingGap, scale)]),
    ...telling(found.segments ?? []).map(segmentInWords),
  ];
  return [
    ...sideNotes(found, 'positive', scale, style),
    ...sideNotes(found, 'negative', scale, style),
    ...who.map((sentence): Note => ['*', printable(`${sentence}.`)]),
    ...changeNotes(found),
  ];
}

/** What it says under an agreement's. */
export function agreementNotes(found: Agreement, scale: RatingScale, style: Style): Note[] {
  return [...sideNotes(found, found.side, scale, style), ...changeNotes(found)];
}
