import { isRecord } from '../core/options.js';

/**
 * A stored report in today's format. Format 1 had no reasons, rating gaps or agreements, and they cannot be worked
 * out without its rows, so they are empty. Damaged fields pass through, for the check that follows to name.
 */
export function upgradeReport(stored: Record<string, unknown>): Record<string, unknown> {
  if (stored.format !== 1 || !Array.isArray(stored.contradictions)) return stored;
  const contradictions = stored.contradictions.map((found: unknown) =>
    isRecord(found) ? { ...found, reasons: { positive: [], negative: [] }, ratingGap: null } : found,
  );
  return { ...stored, format: 2, contradictions, agreements: [] };
}
