import * as Plot from '@observablehq/plot';
import { formatMonthStart, monthOf } from '../../../dispersion/calendar.js';
import type { TimelineStep } from '../../../dispersion/types.js';
import { dayInWords } from '../../wording.js';
import { toHash } from '../address.js';
import { stepInWords } from '../words.js';
import type { TimelineChart } from './box.js';
import { COLORS, described, STYLE } from './theme.js';

const ROOM_FOR_A_LABEL = 72;
const WIDEST_STEP = 140;
const MARGINS = { marginTop: 26, marginLeft: 40, marginRight: 24 };
const LONGEST_MONTH = 31;

/** Opinions for and against in each step of time, and the day of any change. */
export function timeline({ steps, change, address }: TimelineChart, room: number): Element {
  const [{ start, months }] = steps;
  const origin = monthOf(Date.parse(start));
  // The axis counts steps from the first, so that each bar is one wide and its label stands under its middle.
  const placeOf = (day: string): number =>
    (monthOf(Date.parse(day)) - origin + (new Date(day).getUTCDate() - 1) / LONGEST_MONTH) / months;
  const length = placeOf(steps[steps.length - 1].start) + 1;
  const margins = MARGINS.marginLeft + MARGINS.marginRight;
  const width = Math.min(room, margins + length * WIDEST_STEP);
  const stride = Math.ceil((length * ROOM_FOR_A_LABEL) / (width - margins));
  const ticks = Array.from({ length: Math.ceil(length / stride) }, (_, tick) => tick * stride + 0.5);
  const labelAt = (tick: number): string =>
    stepInWords({ start: formatMonthStart(origin + Math.floor(tick) * months), months });
  const spans = {
    x1: (step: TimelineStep) => placeOf(step.start),
    x2: (step: TimelineStep) => placeOf(step.start) + 1,
  };
  const bars = { ...spans, y1: 0, insetLeft: 1, insetRight: 1 };
  const title = (step: TimelineStep): string => `${stepInWords(step)}: ${step.positive} for, ${step.negative} against`;
  const [highest, lowest] = (['positive', 'negative'] as const).map((side) =>
    Math.max(1, ...steps.map((step) => step[side])),
  );
  const changes = change === undefined ? [] : [placeOf(change)];

  const chart = Plot.plot({
    width,
    height: 220,
    style: STYLE,
    ...MARGINS,
    x: { domain: [0, length], ticks, tickFormat: labelAt, tickSize: 4, label: null },
    y: {
      domain: [-lowest, highest],
      nice: Math.min(5, highest + lowest),
      ticks: Math.min(5, highest + lowest),
      tickFormat: (count: number) => String(Math.abs(count)),
      tickSize: 0,
      grid: true,
      label: 'Reviews',
      labelArrow: 'none',
    },
    marks: [
      Plot.rect(steps, { ...bars, y2: 'positive', fill: COLORS.positive }),
      Plot.rect(steps, { ...bars, y2: ({ negative }) => -negative, fill: COLORS.negative }),
      Plot.ruleY([0], { stroke: COLORS.ink }),
      Plot.ruleX(changes, { stroke: COLORS.ink, strokeDasharray: '4 3', strokeWidth: 1.5 }),
      Plot.text(changes, {
        x: (place: number) => place,
        text: () => 'Change',
        frameAnchor: 'top',
        dy: -14,
        fill: COLORS.ink,
      }),
      Plot.rect(steps, { ...spans, fill: 'transparent', title, className: 'steps' }),
    ],
  });
  // These are for pointers only: the menu of times above the sentences does the same for keyboards.
  chart.querySelectorAll<SVGElement>('.steps > *').forEach((bar, index) => {
    if (address) bar.dataset.href = toHash({ ...address, when: stepInWords(steps[index]) });
  });
  const turn = change === undefined ? '' : ` It changed around ${dayInWords(change)}.`;
  return described(chart, `Opinions over time.${turn} ${steps.map(title).join('. ')}.`);
}
