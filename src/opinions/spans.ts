import type { TokenRange } from '../text/passage.js';
import { FIRST, LAST, PARTS } from './shape.js';
import type { Tagger } from './tagger.js';

/** The logit from which a word may be part of an opinion. It is low, since the head then weighs each candidate. */
const CANDIDATE = -0.6;
/** An opinion may end this many words outside its run of likely words. */
export const OVERHANG = 2;
/** In choosing an end, how much each word taken in counts beside the end's own logit, and what is added to each. */
const INSIDE_WEIGHT = 0.5;
const INSIDE_BONUS = 0.7;

/** The best last word of an opinion that reaches from `peak` towards `beyond`, in steps of 1 or -1. */
function bestEnd({ inside, logit }: Tagger, peak: number, beyond: number, step: number): number {
  if (peak + step === beyond) return peak;
  const tag = step < 0 ? FIRST : LAST;
  let best = peak;
  let bestScore = logit(peak, tag);
  for (let position = peak + step, taken = 0; position !== beyond; position += step) {
    taken += INSIDE_WEIGHT * (inside[position] + INSIDE_BONUS);
    const score = taken + logit(position, tag);
    if (score <= bestScore) continue;
    best = position;
    bestScore = score;
  }
  return best;
}

/** The positions of the likely opinions between two boundaries. Each grows from the peak of a run of likely words. */
export function candidateSpans(tagger: Tagger, first: number, last: number): TokenRange[] {
  const { inside, logit } = tagger;
  const spans: TokenRange[] = [];
  for (let position = first + 1, taken = first; position < last;) {
    const start = position++;
    if (inside[start] < CANDIDATE) continue;
    let peak = start;
    for (; position < last && inside[position] >= CANDIDATE && logit(position, PARTS) <= 0; position++) {
      if (inside[position] > inside[peak]) peak = position;
    }
    let beyond = position;
    while (beyond < Math.min(last, position + OVERHANG) && inside[beyond] < CANDIDATE) beyond++;
    const from = bestEnd(tagger, peak, Math.max(taken, start - OVERHANG - 1), -1);
    taken = bestEnd(tagger, peak, beyond, 1);
    spans.push({ from, to: taken + 1 });
  }
  return spans;
}
