import type { Chart } from './box.js';
import { residuals } from './residuals.js';
import { scatter } from './scatter.js';
import { timeline } from './timeline.js';

function draw(chart: Chart, width: number): Element {
  if (chart.kind === 'residuals') return residuals(chart, width);
  return chart.kind === 'scatter' ? scatter(chart, width) : timeline(chart, width);
}

/** Draws each chart that is not yet drawn at its present width. */
export function drawCharts(): void {
  const boxes = [...document.querySelectorAll<HTMLElement>('.chart')];
  const widths = boxes.map((box) => box.clientWidth);
  boxes.forEach((box, index) => {
    const width = widths[index];
    if (width === 0 || box.dataset.width === String(width)) return;
    box.dataset.width = String(width);
    box.replaceChildren(draw(JSON.parse(box.dataset.chart ?? '') as Chart, width));
  });
}
