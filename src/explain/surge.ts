import { sideOf } from '../core/polarity.js';
import { DAY, dayOf, formatDay } from '../dispersion/calendar.js';
import type { Opinion, Period } from '../dispersion/types.js';
import type { OpinionTable } from '../rows/table.js';
import type { AgreementChange, TakenSide } from './types.js';

/** The most often that shuffled dates can raise a surge. */
const FALSE_SURGES = 0.01;
/** A large resource has many shifts that are certain and too slight to matter. */
const SMALLEST_RATIO = 3;
const FEWEST_VOICES = 5;

/** The days of a resource's dated reviews, in order. Those with no row are left out, since stored rows lack them. */
export function reviewDays(table: OpinionTable, reviews: readonly number[]): Int32Array {
  const days: number[] = [];
  for (const review of reviews) {
    const time = table.timeOf(review);
    if (time !== null && table.firstRowOf(review) < table.firstRowOf(review + 1)) days.push(dayOf(time));
  }
  return new Int32Array(days).sort();
}

/** How many of the sorted days come before `day`. */
function countBefore(days: Int32Array, day: number): number {
  let low = 0;
  for (let high = days.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (days[middle] < day) low = middle + 1;
    else high = middle;
  }
  return low;
}

function within(days: Int32Array, { start, end }: Period): Int32Array {
  return days.subarray(countBefore(days, dayOf(Date.parse(start))), countBefore(days, dayOf(Date.parse(end)) + 1));
}

/** Of `hits` in `trials`, at their own rate. */
function logLikelihood(hits: number, trials: number): number {
  return hits > 0 && hits < trials ? hits * Math.log(hits / trials) + (trials - hits) * Math.log(1 - hits / trials) : 0;
}

/** The day that best splits the reviews into two rates of voices, with the log of its likelihood ratio to one rate. */
function bestSplit(voices: Int32Array, days: Int32Array): { day: number; gain: number } {
  const best = { day: 0, gain: 0 };
  const single = logLikelihood(voices.length, days.length);
  const consider = (day: number, voicesBefore: number): void => {
    const before = countBefore(days, day);
    const [voicesAfter, after] = [voices.length - voicesBefore, days.length - before];
    const [early, late] = [voicesBefore * after, voicesAfter * before];
    if (Math.max(early, late) <= SMALLEST_RATIO * Math.min(early, late)) return;
    const gain = logLikelihood(voicesBefore, before) + logLikelihood(voicesAfter, after) - single;
    if (gain <= best.gain) return;
    best.gain = gain;
    best.day = days[before];
  };
  // A rise is sharpest just before a voice, and a fall just after one.
  for (let voice = 0; voice < voices.length; voice++) {
    if (voices[voice] !== voices[voice - 1]) consider(voices[voice], voice);
    if (voices[voice] !== voices[voice + 1]) consider(voices[voice] + 1, voice + 1);
  }
  return best;
}

/**
 * Finds the day on which a complaint, or praise, became several times more or less common among the resource's
 * reviews. The likelihood ratio must allow for every day that could have been chosen.
 */
export function findSurge(
  opinions: readonly Opinion[],
  side: TakenSide,
  allDays: Int32Array,
  period: Period | undefined,
): AgreementChange | undefined {
  if (opinions.length < FEWEST_VOICES) return undefined;
  const dated = opinions.filter(({ time }) => time !== null) as (Opinion & { time: number })[];
  const agreeing = dated.filter(({ polarity }) => sideOf(polarity) === side);
  if (agreeing.length < FEWEST_VOICES || 2 * dated.length < opinions.length) return undefined;
  const voices = new Int32Array(agreeing.map(({ time }) => dayOf(time))).sort();
  const days = period ? within(allDays, period) : allDays;
  const { day, gain } = bestSplit(voices, days);
  if (gain < Math.log(days.length / FALSE_SURGES)) return undefined;

  const before = countBefore(days, day);
  const after = days.length - before;
  const voicesBefore = countBefore(voices, day);
  const sums = [0, 0];
  for (const { polarity, time } of dated) sums[Number(time >= day * DAY)] += polarity;
  // Under the paper's preset a review may have several voices.
  const rate = (sum: number, reviews: number): number => Math.max(-1, Math.min(1, sum / reviews));
  return {
    date: formatDay(day * DAY),
    before: rate(sums[0], before),
    after: rate(sums[1], after),
    share: { before: rate(voicesBefore, before), after: rate(voices.length - voicesBefore, after) },
  };
}
