import type { Agreement, Contradiction, Report, Subject } from './report.js';

/** What ranks a contradiction, and the way to the rest of it. */
export interface OutlinedContradiction extends Subject, Pick<Contradiction, 'intensity' | 'level'> {
  explain(): Contradiction;
}

/** The same for an agreement. */
export interface OutlinedAgreement extends Subject, Pick<Agreement, 'side' | 'counts'> {
  explain(): Agreement;
}

/**
 * A report whose findings may be explained only as they are written out. The quotes and reasons of all the findings
 * of a large catalogue take more memory than its rows.
 */
export interface Outline extends Omit<Report, 'contradictions' | 'agreements'> {
  contradictions: (Contradiction | OutlinedContradiction)[];
  agreements: (Agreement | OutlinedAgreement)[];
}

export function explained<Found extends object>(entry: Found | { explain(): Found }): Found {
  return 'explain' in entry ? entry.explain() : entry;
}
