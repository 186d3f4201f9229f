import { ContradictionError, show } from '../core/error.js';
import { isRecord } from '../core/options.js';
import { detach, isBlank } from '../core/strings.js';
import { fingerprintOf } from './fingerprint.js';
import { FIVE_STARS } from './rating.js';
import type { Attributes, CheckedReview, Field, Fingerprint, RatingScale } from './review.js';
import { timeOf } from './time.js';

/** The longest text of a field, in UTF-16 units. */
export const MAX_TEXT_LENGTH = 10_000_000;

type Row = Record<string, unknown>;

interface Place {
  readonly kind: 'Review' | 'Opinion';
  readonly index: number;
}

function placeOf(row: Row, { kind, index }: Place): string {
  const hasId = !isBlank(row.id) && typeof row.id !== 'object';
  return `${kind} ${index}${hasId ? ` (id ${show(row.id)})` : ''}`;
}

function invalid(row: Row, place: Place, field: string, advice: string): ContradictionError {
  return new ContradictionError('invalid-review', `${placeOf(row, place)} has ${field} ${show(row[field])}${advice}`);
}

function textIn(row: Row, place: Place, field: Field, given: unknown): string {
  const value = given ?? '';
  if (typeof value !== 'string') throw invalid(row, place, field, `. Pass a string, or null if it has no ${field}.`);
  if (value.length > MAX_TEXT_LENGTH) {
    throw new ContradictionError(
      'limit-exceeded',
      `${placeOf(row, place)} has a ${field} of ${value.length} characters, past the limit of ${MAX_TEXT_LENGTH}. ` +
        'If it holds several reviews, pass each on its own.',
    );
  }
  return value;
}

function nameIn(row: Row, place: Place, field: 'id' | 'resource', value: unknown): string | number | null {
  if (isBlank(value)) return null;
  if (typeof value === 'string' || Number.isFinite(value)) return value as string | number;
  if (typeof value === 'bigint') return String(value);
  throw invalid(row, place, field, '. Pass a string or a number.');
}

function scaleAdvice(rating: number, [worst, best]: RatingScale): string {
  if (rating === 0) return `If 0 means "not rated", pass null; otherwise pass { ratingScale: [0, ${best}] }.`;
  const top = [best, 10, 20, 100].find((candidate) => candidate >= Math.max(rating, best)) ?? rating;
  return `If that is meant, pass the real scale, such as { ratingScale: [${Math.min(worst, rating)}, ${top}] }.`;
}

function ratingIn(row: Row, place: Place, scale: RatingScale): number | null {
  const value = row.rating;
  if (isBlank(value)) return null;
  const isNumeric = typeof value === 'bigint' || (typeof value === 'string' && /^\s*[+-]?\d*[.,]?\d+\s*$/.test(value));
  const rating = isNumeric ? Number(String(value).replace(',', '.')) : value;
  if (typeof rating !== 'number' || !Number.isFinite(rating)) {
    throw invalid(row, place, 'rating', '. Pass a number, or null if it has no rating.');
  }
  if (rating < scale[0] || rating > scale[1]) {
    throw invalid(
      row,
      place,
      'rating',
      `, outside the scale ${scale[0]} to ${scale[1]}. ${scaleAdvice(rating, scale)}`,
    );
  }
  return rating + 0;
}

function timeIn(row: Row, place: Place): number | null {
  if (isBlank(row.date)) return null;
  const time = timeOf(row.date);
  if (Number.isNaN(time)) {
    throw invalid(row, place, 'date', ". Pass a Date, an ISO 8601 string such as '2024-03-31', a Unix time or null.");
  }
  return time;
}

function attributesIn(row: Row, place: Place): Attributes | null {
  if (isBlank(row.attributes)) return null;
  const advice = ". Pass a flat object of strings, numbers and booleans, such as { cabin: 'economy', nights: 2 }.";
  if (!isRecord(row.attributes) || Symbol.iterator in row.attributes) throw invalid(row, place, 'attributes', advice);
  const given = Object.entries(row.attributes).filter(([, value]) => !isBlank(value));
  const entries = given.map(([name, value]) => {
    if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value)) return [name, value];
    if (typeof value === 'bigint') return [name, String(value)];
    const message = `${placeOf(row, place)} has ${show(value)} as its attribute ${show(name)}${advice}`;
    throw new ContradictionError('invalid-review', message);
  });
  return entries.length === 0 ? null : (Object.fromEntries(entries) as Attributes);
}

/** Reads the fields of a review or an opinion row as its author meant them, or says what is wrong with it. */
export function checkFields(
  row: unknown,
  index: number,
  scale: RatingScale,
  kind: Place['kind'],
): Omit<CheckedReview, keyof Fingerprint> {
  if (!isRecord(row)) {
    const example = kind === 'Review' ? "{ text: '…', rating: 4 }" : "{ aspect: 'price', polarity: -1 }";
    const message = `${kind} ${index} is ${show(row)}. Pass an object such as ${example}.`;
    throw new ContradictionError('invalid-review', message);
  }
  const place = { kind, index };
  return {
    index,
    id: nameIn(row, place, 'id', row.id),
    resource: String(nameIn(row, place, 'resource', row.resource) ?? ''),
    title: textIn(row, place, 'title', row.title),
    text: textIn(row, place, 'text', row.text),
    pros: textIn(row, place, 'pros', row.pros),
    cons: textIn(row, place, 'cons', row.cons),
    rating: ratingIn(row, place, scale),
    time: timeIn(row, place),
    attributes: attributesIn(row, place),
  };
}

export function checkReview(review: unknown, index: number, scale: RatingScale = FIVE_STARS): CheckedReview {
  const fields = checkFields(review, index, scale, 'Review');
  // An id is kept long after its review, and may have been cut from a large piece of a file.
  const id = typeof fields.id === 'string' ? detach(fields.id) : fields.id;
  const { resource, title, text, pros, cons, rating, time, attributes } = fields;
  const { textHash, contentHash, words } = fingerprintOf(fields);
  return { index, id, resource, title, text, pros, cons, rating, time, attributes, textHash, contentHash, words };
}
