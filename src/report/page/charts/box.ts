import type { OpinionPoint, PointCluster, TimelineStep } from '../../../dispersion/types.js';
import type { TakenSide } from '../../../explain/types.js';
import type { RatingScale } from '../../../reviews/review.js';
import type { Shifter } from '../../../shifters/types.js';
import type { Address } from '../address.js';
import { html, type Markup } from '../template.js';

export interface TimelineChart {
  readonly kind: 'timeline';
  readonly steps: readonly TimelineStep[];
  /** The day of a change. */
  readonly change?: string;
  /** The view whose sentences a bar leads to. */
  readonly address?: Address;
}

export interface ScatterChart {
  readonly kind: 'scatter';
  readonly points: readonly PointCluster[];
  readonly centroid?: OpinionPoint;
  readonly scale: RatingScale;
}

export interface ResidualChart {
  readonly kind: 'residuals';
  readonly shifter: Pick<Shifter, TakenSide>;
  readonly side: TakenSide;
  readonly ratings: readonly number[];
}

export type Chart = TimelineChart | ScatterChart | ResidualChart;

/** An empty box that says what to draw in it. Only the page's script has the chart library. */
export function chartBox(chart: Chart): Markup {
  return html`<div class="chart ${chart.kind}" data-chart="${JSON.stringify(chart)}"></div>`;
}
