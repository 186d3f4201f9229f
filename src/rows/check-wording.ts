import { ContradictionError, show } from '../core/error.js';
import { isBlank } from '../core/strings.js';
import type { Wording } from './row.js';

function textIn(row: Partial<Wording>, name: keyof Wording, index: number): string | null {
  const value: unknown = row[name];
  if (isBlank(value)) return null;
  if (typeof value === 'string') return value;
  throw new ContradictionError(
    'invalid-review',
    `Opinion ${index} has ${name} ${show(value)}. Pass a string, or null.`,
  );
}

/** A user's phrase and reason. Either stands in for the other. */
export function checkWording(row: Partial<Wording>, index: number): Wording {
  const phrase = textIn(row, 'phrase', index);
  const reason = textIn(row, 'reason', index);
  const opposite = textIn(row, 'opposite', index);
  return { phrase: phrase ?? reason, reason: reason ?? phrase?.trim().toLowerCase() ?? null, opposite };
}
