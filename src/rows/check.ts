import { ContradictionError, show } from '../core/error.js';
import { isRecord } from '../core/options.js';
import { isPolarity, roundPolarity } from '../core/polarity.js';
import { isBlank } from '../core/strings.js';
import type { Language } from '../languages/language.js';
import { listReviews } from '../reviews/admit.js';
import { checkFields } from '../reviews/check.js';
import { type Field, FIELDS, type RatingScale, type Review } from '../reviews/review.js';
import { checkWording } from './check-wording.js';
import type { CheckedRow, OpinionRow, Wording } from './row.js';

type QuoteFields = 'field' | 'start' | 'end' | 'mention' | 'mentionPolarity' | 'quoteScore';

/**
 * A row for `rankOpinions`: one from `extractOpinions`, or your own, which needs only `aspect` and `polarity`.
 * Rows with the same `resource` and `id` belong to one review. `text` is the quote.
 */
export interface ScoredOpinion
  extends
    Omit<Review, 'title' | 'pros' | 'cons'>,
    Readonly<Partial<Pick<OpinionRow, QuoteFields | keyof Wording | 'idIsPosition' | 'language'>>> {
  /** What the opinion is about. */
  readonly aspect: string;
  /** From -1 to 1, or `null` for no evidence. */
  readonly polarity: number | null;
}

/** A user's row, checked. */
export interface GivenRow extends CheckedRow {
  /** Whether `start` and `end` were given, so that they tell where in the review the quote stands. */
  readonly hasOffsets: boolean;
}

function isSpanWithin(span: unknown, start: number, end: number): span is OpinionRow['mention'] {
  if (!isRecord(span) || !Number.isInteger(span.start) || !Number.isInteger(span.end)) return false;
  const [from, to] = [span.start, span.end] as number[];
  return start <= from && from <= to && to <= end;
}

/** The aspect's name where the quote has it, and otherwise an empty span. */
function findName(aspect: string, text: string, start: number): OpinionRow['mention'] {
  const lower = text.toLowerCase();
  const found = lower.length === text.length ? lower.indexOf(aspect.toLowerCase()) : -1;
  return found < 0 ? { start, end: start } : { start: start + found, end: start + found + aspect.length };
}

/** Database drivers give wide columns as strings or bigints. */
function numberIn(value: unknown): unknown {
  return typeof value === 'bigint' || (typeof value === 'string' && value.trim() !== '') ? Number(value) : value;
}

/** Databases give true as 1, 't' or 'true'. */
function isTrue(value: unknown): boolean {
  return typeof value === 'boolean' ? value : /^(?:1|t|true)$/i.test(String(value));
}

/** A row whose `start` and `end` do not span its `text` is taken to hold its review's whole text. */
function quoteOf(row: ScoredOpinion, text: string, polarity: number | null): Pick<OpinionRow, QuoteFields> {
  const span = { start: numberIn(row.start), end: numberIn(row.end) };
  const start = isSpanWithin(span, 0, Infinity) && span.end - span.start === text.length ? span.start : 0;
  const end = start + text.length;
  const { mention } = row;
  const mentionPolarity = numberIn(row.mentionPolarity);
  const quoteScore = numberIn(row.quoteScore);
  return {
    field: FIELDS.includes(row.field as Field) ? (row.field as Field) : 'text',
    start,
    end,
    mention: isSpanWithin(mention, start, end)
      ? { start: mention.start, end: mention.end }
      : findName(row.aspect, text, start),
    mentionPolarity: (isPolarity(mentionPolarity) ? mentionPolarity : null) ?? polarity,
    quoteScore: text === '' ? 0 : Number.isFinite(quoteScore) ? (quoteScore as number) : Math.abs(polarity ?? 0),
  };
}

/** A user's row with every field filled in, or an error that says what is wrong with it. Its language, or else the first, reads its phrase. */
export function checkRow(
  row: ScoredOpinion,
  index: number,
  scale: RatingScale,
  languages: readonly Language[] = [],
): GivenRow {
  const { id, resource, rating, time, attributes, text } = checkFields(row, index, scale, 'Opinion');
  const { aspect } = row;
  if (typeof aspect !== 'string' || aspect.trim() === '') {
    throw new ContradictionError('invalid-review', `Opinion ${index} has aspect ${show(aspect)}. Pass its name.`);
  }
  if (!isPolarity(row.polarity)) {
    const message = `Opinion ${index} has polarity ${show(row.polarity)}. Pass a number from -1 to 1, or null.`;
    throw new ContradictionError('invalid-review', message);
  }
  const mention: unknown = row.mention;
  if (typeof mention === 'string' && mention.startsWith('{')) {
    const message = `Opinion ${index} has mention ${show(mention)}, which is text. Pass it through JSON.parse.`;
    throw new ContradictionError('invalid-review', message);
  }
  const language = isBlank(row.language) ? null : (row.language as string);
  if (language !== null && typeof language !== 'string') {
    const message = `Opinion ${index} has language ${show(language)}. Pass its ISO 639-1 code, or null.`;
    throw new ContradictionError('invalid-review', message);
  }
  const words = (languages.find(({ code }) => code === language) ?? languages.at(0))?.reasonWords;
  const polarity = row.polarity === null ? null : roundPolarity(row.polarity);
  const { field, start, end, mention: span, mentionPolarity, quoteScore } = quoteOf(row, text, polarity);
  const { phrase, reason, opposite } = checkWording(row, index, words);
  return {
    id: id ?? index,
    idIsPosition: id === null || isTrue(row.idIsPosition),
    resource,
    rating,
    time,
    attributes: attributes ?? {},
    language,
    aspect,
    polarity,
    text,
    field,
    start,
    end,
    hasOffsets: start === numberIn(row.start) && end === numberIn(row.end),
    mention: span,
    mentionPolarity,
    quoteScore,
    phrase,
    reason,
    opposite,
  };
}

export function checkRows(
  rows: Iterable<ScoredOpinion>,
  scale: RatingScale,
  languages?: readonly Language[],
): GivenRow[] {
  return Array.from(listReviews(rows, 'opinions'), (row, index) => checkRow(row, index, scale, languages));
}
