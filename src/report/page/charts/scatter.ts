import * as Plot from '@observablehq/plot';
import { sideOf } from '../../../core/polarity.js';
import { counted } from '../../../core/wording.js';
import { rounded, signed } from '../../wording.js';
import type { ScatterChart } from './box.js';
import { COLORS, described, STYLE } from './theme.js';

/** Where opinions without a rating go, below the plane. */
const UNRATED = -1.5;

/** The paper's polarity-rating plane, with the centroid of a contradiction. */
export function scatter({ points, centroid, scale: [worst, best] }: ScatterChart, width: number): Element {
  const stars = (rating: number): number => rounded(worst + ((rating + 1) / 2) * (best - worst), 1);
  const hasRated = points.some(({ rating }) => rating !== null);
  const hasUnrated = points.some(({ rating }) => rating === null);
  const span = best - worst;
  const steps = Number.isInteger(span) && span <= 10 ? span : 4;
  const ticks = hasRated ? Array.from({ length: steps + 1 }, (_, step) => (2 * step) / steps - 1) : [];
  if (hasUnrated) ticks.unshift(UNRATED);
  const dots = points.map(({ polarity, rating, count }) => ({ polarity, y: rating ?? UNRATED, count }));
  const centers = centroid ? [{ x: centroid.polarity, y: hasRated ? centroid.rating : UNRATED }] : [];
  const largest = dots.reduce((most, { count }) => Math.max(most, count), 6);

  const chart = Plot.plot({
    width,
    height: hasRated ? 220 : 130,
    style: STYLE,
    marginTop: 26,
    marginLeft: hasUnrated ? 44 : 28,
    marginRight: 4,
    x: {
      domain: [-1.15, 1.15],
      ticks: [-1, 0, 1],
      tickFormat: (polarity: number) => ['Against', 'Neutral', 'For'][polarity + 1],
      tickSize: 0,
      label: null,
    },
    y: {
      domain: [(hasUnrated ? UNRATED : -1) - 0.22, (hasRated ? 1 : UNRATED) + 0.22],
      ticks,
      tickFormat: (y: number) => (y === UNRATED ? 'None' : String(stars(y))),
      tickSize: 0,
      grid: true,
      label: 'Rating',
      labelArrow: 'none',
    },
    r: { domain: [0, largest], range: [0, 15] },
    marks: [
      Plot.ruleX([0], { stroke: COLORS.rule }),
      Plot.dot(dots, {
        x: 'polarity',
        y: 'y',
        r: 'count',
        fill: ({ polarity }) => COLORS[sideOf(polarity)],
        fillOpacity: 0.8,
        stroke: 'white',
        strokeWidth: 0.75,
        title: ({ polarity, count }) => `${counted(count, 'review')} at polarity ${signed(polarity)}`,
      }),
      Plot.dot(centers, { x: 'x', y: 'y', symbol: 'diamond2', r: 6, fill: COLORS.ink, stroke: 'white' }),
      Plot.text(centers, { x: 'x', y: 'y', text: () => 'Centroid', dy: -16, fill: COLORS.ink, stroke: 'white' }),
    ],
  });
  const places = centers.map(
    ({ x, y }) => ` Their centroid is at polarity ${signed(x)}${hasRated ? ` and rating ${stars(y)}` : ''}.`,
  );
  return described(chart, `Opinions by polarity and rating.${places.join('')}`);
}
