import type { MinedShifters, ShifterCandidate, ShifterProfile } from '../../shifters/types.js';
import type { PackedCandidate, PackedShifters, Profile } from '../page/data/format.js';
import { printable } from '../printable.js';
import { rounded, skippedInWords } from '../wording.js';

function packProfile({ counts, residuals }: ShifterProfile): Profile {
  return { counts, residuals: residuals.map((residual) => rounded(residual, 2)) };
}

function packCandidate({ word, forms = [], pattern, count }: ShifterCandidate): PackedCandidate {
  return { word: printable(word), forms: forms.map(printable), pattern: printable(pattern), count };
}

/** What the page needs of mined shifters. */
export function packShifters(mined: MinedShifters): PackedShifters {
  const { language, ratings, reviews, patterns, skipped, shifters, candidates } = mined;
  const accepted = new Set(shifters.map(({ pattern, position }) => `${position} ${pattern}`));
  return {
    kind: 'shifters',
    language: printable(language),
    ratings,
    reviews,
    patterns,
    skipped: printable(skippedInWords(skipped)),
    shifters: shifters.map((shifter) => ({
      ...packCandidate(shifter),
      kind: shifter.kind,
      strength: rounded(shifter.strength, 2),
      examples: shifter.examples.map(printable),
      positive: packProfile(shifter.positive),
      negative: packProfile(shifter.negative),
    })),
    rejected: candidates?.filter(({ pattern, position }) => !accepted.has(`${position} ${pattern}`)).map(packCandidate),
  };
}
