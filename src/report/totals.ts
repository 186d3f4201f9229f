import { sumSimple } from 'simple-statistics';
import type { Outline } from '../ranking/outline.js';

/** The figures that open a report. */
export interface Totals {
  reviews: number;
  resources: number;
  /** Entries above level `none`. */
  disagreements: number;
  /** How many aspects those entries are about. */
  contestedAspects: number;
  contestedResources: number;
}

export function totalsOf({ contradictions, resources }: Outline): Totals {
  const contested = contradictions.filter(({ level }) => level !== 'none');
  return {
    reviews: sumSimple(resources.map(({ reviews }) => reviews)),
    resources: resources.length,
    disagreements: contested.length,
    contestedAspects: new Set(contested.map(({ aspect }) => aspect)).size,
    contestedResources: new Set(contested.map(({ resource }) => resource)).size,
  };
}
