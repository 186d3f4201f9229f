import { grouped } from '../../../core/wording.js';
import type { Counts } from '../../../dispersion/types.js';
import { chartBox, type ScatterChart, type TimelineChart } from '../charts/box.js';
import { sumCounts } from '../data/counts.js';
import { type Content, html } from '../template.js';

/** `counts` are those of all the opinions, dated or not. */
export function timelineFigure(chart: Omit<TimelineChart, 'kind'>, counts: Counts): Content {
  const dated = sumCounts(chart.steps.map((step) => ({ counts: step })));
  const [undatedFor, undatedAgainst] = [counts.positive - dated.positive, counts.negative - dated.negative];
  return (
    chart.steps.length > 0 &&
    html`<figure>
      <figcaption><b>Over time</b> Reviews for it rise above the line, and those against fall below.</figcaption>
      ${chartBox({ kind: 'timeline', ...chart })}
      ${
        undatedFor + undatedAgainst > 0 &&
        html`<p class="note">
          Left out for lack of a date: ${grouped(undatedFor)} for and ${grouped(undatedAgainst)} against.
        </p>`
      }
    </figure>`
  );
}

export function scatterFigure(chart: Omit<ScatterChart, 'kind'>): Content {
  return (
    chart.points.length > 0 &&
    html`<figure>
      <figcaption>
        <b>Opinion and rating</b> Larger circles hold more reviews${chart.centroid && '; the centroid is their centre'}.
      </figcaption>
      ${chartBox({ kind: 'scatter', ...chart })}
    </figure>`
  );
}
