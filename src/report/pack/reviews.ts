import { countEach } from '../../core/counts.js';
import { groupBy } from '../../core/groups.js';
import { numbering } from '../../core/numbering.js';
import { dayOf } from '../../dispersion/calendar.js';
import { type Attributed, isNumeric } from '../../explain/attributes.js';
import { SMALLEST_GROUP } from '../../explain/segments.js';
import type { Tables } from '../page/data/format.js';
import { shown, shownValue } from './names.js';
import type { PairRow } from './pairs.js';

export interface PackedReviews extends Pick<Tables, 'reviews' | 'firstReviews' | 'profiles'> {
  /** Each row's review, counted within its item. */
  readonly column: number[];
}

/** Leaves out a value that too few reviews share to be a segment, and that may single them out. Numbers form bands. */
function shownProfiles(profiles: readonly Attributed[], uses: readonly number[]): Attributed[] {
  const counts = new Map<string, number>();
  for (const [profile, count] of countEach(uses)) {
    for (const entry of Object.entries(profiles[profile].attributes).map(String)) {
      counts.set(entry, (counts.get(entry) ?? 0) + count);
    }
  }
  return profiles.map(({ attributes, language }) => {
    const entries = Object.entries(attributes)
      .filter((entry) => isNumeric(entry[1]) || (counts.get(String(entry)) ?? 0) >= SMALLEST_GROUP)
      .map(([name, value]) => [shown(name), shownValue(value)]);
    return { attributes: Object.fromEntries(entries), language: language && shown(language) };
  });
}

/** What rows have from their reviews, stored once for each review. */
export function packReviews(rowsByItem: readonly (readonly PairRow[])[]): PackedReviews {
  const profiles = numbering<Attributed>(({ attributes, language }) => JSON.stringify([attributes, language]));
  const reviews: Tables['reviews'] = { id: [], rating: [], day: [], profile: [] };
  const firstReviews: number[] = [];
  const column = rowsByItem.flatMap((rows) => {
    firstReviews.push(reviews.id.length);
    // An id that is only a position may belong to several reviews.
    const keys = rows.map(({ source }) => `${source.id} ${source.rating} ${source.time} ${profiles.numberOf(source)}`);
    const numbers = new Array<number>(rows.length);
    // In order, ids that count up compress to almost nothing.
    const sorted = [...groupBy(keys.keys(), (index) => keys[index])].sort(([a], [b]) => (a < b ? -1 : 1));
    sorted.forEach(([, indexes], number) => {
      const { source } = rows[indexes[0]];
      reviews.id.push(shown(String(source.id)));
      reviews.rating.push(source.rating);
      reviews.day.push(source.time === null ? null : dayOf(source.time));
      reviews.profile.push(profiles.numberOf(source));
      for (const index of indexes) numbers[index] = number;
    });
    return numbers;
  });
  return { reviews, firstReviews, profiles: shownProfiles(profiles.values, reviews.profile), column };
}
