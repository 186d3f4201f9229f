import { grouped } from '../core/wording.js';
import { shareOf } from '../dispersion/counts.js';
import type { AgreementChange, Reason, Segment } from '../explain/types.js';
import type { RatingScale } from '../reviews/review.js';
import { percent, rounded, signed, turnInWords } from './wording.js';

/** A longer scale is one of points. */
const MOST_STARS = 10;

/** Such as `runs small (12)`. */
export function reasonInWords({ phrase, count }: Reason): string {
  return `${phrase} (${grouped(count)})`;
}

/** Such as `cabin Economy: 71% against, others 32%`. The shares are of those who take a side. */
export function segmentInWords({ attribute, value, side, counts, others, general }: Segment): string {
  const lean = `${percent(shareOf(counts, side))} ${side === 'positive' ? 'for' : 'against'}, others ${percent(shareOf(others, side))}`;
  const caveat = general ? ` (${side === 'positive' ? 'happier' : 'unhappier'} with everything)` : '';
  return `${attribute} = ${value}: ${lean}${caveat}`;
}

/** Such as `Those in favour rate 2.1 stars higher`. */
export function ratingGapInWords(gap: number, [, best]: RatingScale): string {
  const size = rounded(Math.abs(gap), 1);
  if (size === 0) return 'Both sides rate alike';
  const unit = (best > MOST_STARS ? 'point' : 'star') + (size === 1 ? '' : 's');
  return `Those in favour rate ${size} ${unit} ${gap > 0 ? 'higher' : 'lower'}`;
}

/** Such as `Rose from 2% to 31% of reviews around 2024-03-02`. */
export function changeInWords(change: AgreementChange, day: string = change.date): string {
  const { before, after, share } = change;
  if (share === undefined) return `Turned ${turnInWords(change)} around ${day} (${signed(before)} to ${signed(after)})`;
  const verb = share.after > share.before ? 'Rose' : 'Fell';
  return `${verb} from ${percent(share.before)} to ${percent(share.after)} of reviews around ${day}`;
}
