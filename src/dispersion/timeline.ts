import { sideOf } from '../core/polarity.js';
import { alignMonth, formatMonthStart, monthOf } from './calendar.js';
import type { Opinion, TimelineStep } from './types.js';

const MOST_STEPS = 24;
/** The last is long enough for any dates that a review may have. */
const STEP_MONTHS = [1, 3, 12, 60, 120, 1200, 12_000];

/** The dated opinions by month, quarter or year: the finest that spans them in 24 steps. */
export function timelineOf(opinions: readonly Opinion[]): TimelineStep[] | undefined {
  let earliest = Infinity;
  let latest = -Infinity;
  for (const { time } of opinions) {
    if (time === null) continue;
    if (time < earliest) earliest = time;
    if (time > latest) latest = time;
  }
  if (earliest > latest) return undefined;

  const firstMonth = monthOf(earliest);
  const lastMonth = monthOf(latest);
  const months = STEP_MONTHS.find((length) => lastMonth - alignMonth(firstMonth, length) < length * MOST_STEPS) ?? 1;
  const origin = alignMonth(firstMonth, months);
  const steps = new Array<TimelineStep | undefined>(MOST_STEPS);
  for (const { polarity, time } of opinions) {
    if (time === null) continue;
    const index = Math.floor((monthOf(time) - origin) / months);
    const step = (steps[index] ??= emptyStep(origin + index * months, months));
    step[sideOf(polarity)]++;
  }
  return steps.filter((step) => step !== undefined);
}

function emptyStep(month: number, months: number): TimelineStep {
  return { start: formatMonthStart(month), months, positive: 0, negative: 0, neutral: 0 };
}
