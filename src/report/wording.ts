import { countEach } from '../core/counts.js';
import { sideOf } from '../core/polarity.js';
import { counted, grouped } from '../core/wording.js';
import type { Change, Level } from '../dispersion/types.js';
import type { RatingScale } from '../reviews/review.js';
import type { ShifterKind } from '../shifters/types.js';

/** What stands for the resource of reviews that name none. */
export const UNNAMED = '(unnamed)';

export const KIND_MEANINGS: Record<ShifterKind, string> = {
  intensifier: 'strengthens an opinion',
  attenuator: 'weakens an opinion',
  inverser: 'reverses an opinion',
  concessive: 'concedes a point',
};

export const NOTHING_CONTESTED =
  'An aspect is contested when enough reviewers of the same course, product or place take opposite sides on it.';

export const NO_SHIFTERS = 'A shifter shows only when it stands beside many polar words: try more rated reviews.';

export function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

export function signed(value: number): string {
  const shown = rounded(value, 2);
  return `${shown > 0 ? '+' : ''}${shown.toFixed(2)}`;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** With a true minus sign, and none before a zero. */
export function typeset(value: number, digits: number): string {
  return rounded(value, digits).toFixed(digits).replace('-', '−');
}

export function dayInWords(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

export function levelInWords(level: Level): string {
  return level.replace('-', ' ');
}

export function ratingInWords(rating: number, [, best]: RatingScale): string {
  return `${rounded(rating, 1)}/${best}`;
}

/** Such as `from positive to negative`, or `more negative` where the mean stays on one side. */
export function turnInWords({ before, after }: Change): string {
  const [from, to] = [before, after].map((polarity) => sideOf(polarity).replace('neutral', 'mixed'));
  return from === to ? `more ${after > before ? 'positive' : 'negative'}` : `from ${from} to ${to}`;
}

/** A sentence on the reviews that took no part, or `''` if there are none. */
export function skippedInWords(skipped: readonly { reason: string }[]): string {
  if (skipped.length === 0) return '';
  const countByReason = countEach(skipped.map(({ reason }) => reason));
  const reasons = [...countByReason].map(([reason, count]) => `${reason.replaceAll('-', ' ')}: ${grouped(count)}`);
  return `Left out: ${counted(skipped.length, 'review')} (${reasons.sort().join(', ')}).`;
}
