import * as Plot from '@observablehq/plot';
import { counted } from '../../../core/wording.js';
import { typeset } from '../../wording.js';
import type { ResidualChart } from './box.js';
import { COLORS, described, STYLE } from './theme.js';

/** The two-sided normal quantile for the paper's α2 of 0.005. */
const SIGNIFICANT = 2.807;

/** A pattern's adjusted residuals by star, on a scale that its two sides share. */
export function residuals({ shifter, side, ratings }: ResidualChart, width: number): Element {
  const { counts, residuals: values } = shifter[side];
  const bars = ratings.map((rating, index) => ({
    stars: `${Number(rating.toPrecision(2))}★`,
    value: values[index],
    count: counts[index],
  }));
  const reach = Math.max(SIGNIFICANT, ...[...shifter.positive.residuals, ...shifter.negative.residuals].map(Math.abs));
  const text = ({ value }: (typeof bars)[number]): string => typeset(value, 1);
  const labels = { x: 'stars', y: 'value', text, fill: COLORS.ink };

  const chart = Plot.plot({
    width,
    height: 150,
    style: STYLE,
    marginTop: 18,
    marginBottom: 38,
    marginLeft: 0,
    marginRight: 0,
    x: {
      type: 'band',
      domain: bars.map(({ stars }) => stars),
      padding: 0.35,
      tickSize: 0,
      tickPadding: 22,
      label: null,
    },
    y: { domain: [-reach, reach], axis: null },
    marks: [
      Plot.barY(bars, {
        x: 'stars',
        y: 'value',
        fill: COLORS[side],
        fillOpacity: ({ value }) => (Math.abs(value) < SIGNIFICANT ? 0.35 : 1),
        title: ({ count }) => `Seen ${counted(count, 'time')}`,
      }),
      Plot.ruleY([0], { stroke: COLORS.ink }),
      Plot.text(bars, { ...labels, filter: ({ value }) => value >= 0, dy: -9 }),
      Plot.text(bars, { ...labels, filter: ({ value }) => value < 0, dy: 9 }),
    ],
  });
  return described(
    chart,
    `Residuals with ${side} words. ${bars.map((bar) => `${bar.stars}: ${text(bar)}`).join(', ')}.`,
  );
}
