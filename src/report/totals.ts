import { sumSimple } from 'simple-statistics';
import type { Report } from '../ranking/report.js';

/** The figures that open a report. */
export interface Totals {
  reviews: number;
  resources: number;
  /** Entries above level `none`. */
  disagreements: number;
  contestedResources: number;
  /** Disagreements that a shift in time explains. */
  changes: number;
}

export function totalsOf({ contradictions, resources }: Report): Totals {
  const contested = contradictions.filter(({ level }) => level !== 'none');
  return {
    reviews: sumSimple(resources.map(({ reviews }) => reviews)),
    resources: resources.length,
    disagreements: contested.length,
    contestedResources: new Set(contested.map(({ resource }) => resource)).size,
    changes: contested.filter(({ change }) => change !== undefined).length,
  };
}
