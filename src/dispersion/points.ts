import { ContradictionError, show } from '../core/error.js';
import { isRecord, numberBetween } from '../core/options.js';
import type { Opinion } from './types.js';

/** A point as users give it. Both coordinates lie in [-1, 1]. */
export interface PointInput {
  /** What the text says about the aspect. */
  readonly polarity: number;
  /** The review's rating, rescaled: (stars - 3) / 2 for five stars. Leave it out, or pass `null`, if there is none. */
  readonly rating?: number | null;
}

const A_COORDINATE = numberBetween(-1, 1);

function invalid(message: string): ContradictionError {
  return new ContradictionError('invalid-input', message);
}

function checkRating(place: string, rating: unknown): number | null {
  if (rating == null) return null;
  if (A_COORDINATE.accepts(rating)) return rating as number;
  throw invalid(`${place} has rating ${show(rating)}. Rescale it to -1 to 1: (stars - 3) / 2 for five stars.`);
}

/** Checked copies of a user's points, sorted so that sums do not depend on their order. */
export function checkPoints(caller: string, points: readonly PointInput[]): Opinion[] {
  if (!Array.isArray(points) || points.length === 0) {
    throw invalid(`${caller} got ${show(points)} as its points. Pass an array of one or more { polarity, rating }.`);
  }
  const opinions = Array.from(points, (point: unknown, index): Opinion => {
    const place = `Point ${index} of ${caller}`;
    if (!isRecord(point)) throw invalid(`${place} is ${show(point)}. Pass { polarity, rating }.`);
    if (!A_COORDINATE.accepts(point.polarity)) {
      throw invalid(`${place} has polarity ${show(point.polarity)}. Pass ${A_COORDINATE.expected}.`);
    }
    return { polarity: point.polarity as number, rating: checkRating(place, point.rating), time: null };
  });
  return opinions.sort((first, second) => first.polarity - second.polarity || byRating(first.rating, second.rating));
}

function byRating(first: number | null, second: number | null): number {
  return (first ?? 2) - (second ?? 2);
}
