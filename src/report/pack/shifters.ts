import type { MinedShifters } from '../../shifters/types.js';
import type { PackedShifters } from '../page/data/format.js';
import { skippedInWords } from '../wording.js';

/** What the page needs of mined shifters. */
export function packShifters({ skipped, candidates, ...mined }: MinedShifters): PackedShifters {
  const accepted = new Set(mined.shifters.map(({ pattern, position }) => `${position} ${pattern}`));
  const rejected = candidates
    ?.filter(({ pattern, position }) => !accepted.has(`${position} ${pattern}`))
    .map(({ word, forms, pattern, count }) => ({ word, forms, pattern, count }));
  return { ...mined, skipped: skippedInWords(skipped), rejected };
}
