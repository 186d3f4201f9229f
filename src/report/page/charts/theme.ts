/** The style sheet holds the colours. Blue and orange stay apart in every common kind of colour blindness. */
export const COLORS = {
  positive: 'var(--positive)',
  negative: 'var(--negative)',
  neutral: 'var(--neutral)',
  ink: 'var(--ink)',
  rule: 'var(--rule)',
};

export const STYLE = { fontFamily: 'inherit', fontSize: '12px', color: 'var(--muted)', overflow: 'visible' };

/** A chart as one image with a description, since its parts mean nothing when read aloud. */
export function described(chart: Element, description: string): Element {
  for (const part of chart.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  chart.setAttribute('role', 'img');
  chart.setAttribute('aria-label', description);
  return chart;
}
