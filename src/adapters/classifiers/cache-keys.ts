import type { LabelPolarities } from './labels.js';

/** A name for a model that cannot be told from others, so that it takes no other model's scores from a cache. */
export function uniqueName(): string {
  return Math.random().toString(36).slice(2);
}

/** A mention's key, which differs for each meaning that the user gives the labels. */
export function withLabels(key: string, labels: LabelPolarities | undefined): string {
  return labels ? JSON.stringify([key, Object.entries(labels).sort()]) : key;
}
