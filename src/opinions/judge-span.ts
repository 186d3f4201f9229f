import { overlaps } from '../core/ranges.js';
import { type Passage, sentenceAround, type TokenRange } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { type Opinion, opinionFinder } from './find-opinions.js';
import { opinionModel } from './model.js';
import type { SpanLogits } from './polarity/logits.js';

/** The logits that the opinions on a span add to its side and to its having one, and what it costs to have none. */
const SIGN_WEIGHT = 2.5;
const OPINION_WEIGHT = 1.2;
const BYSTANDER_COST = 0.4;

/**
 * Gives a function that judges the tokens from `from` up to `to`: the polarity network's view, corrected by the
 * opinions whose target or words they are. It gives `null` if they hold no word, or no word of their sentence is known.
 */
export function spanJudge(reader: Reader): (passage: Passage, from: number, to: number) => SpanLogits | null {
  const judge = opinionModel(reader.language).polarity.bindLogits(reader.vocabulary);
  const findOpinions = opinionFinder(reader);
  let last: { passage: Passage; sentence: TokenRange; opinions: readonly Opinion[] } | undefined;
  return (passage, from, to) => {
    if (last?.passage !== passage || !overlaps({ from, to: from + 1 }, last.sentence)) {
      const sentence = sentenceAround(passage, from, from + 1);
      last = { passage, sentence, opinions: findOpinions({ ...passage, ...sentence }) };
    }
    const logits = judge(passage, from, to);
    if (logits === null) return null;
    let lean = 0;
    let confidence = 0;
    for (const opinion of last.opinions) {
      if (!overlaps({ from, to }, opinion.target) && !overlaps({ from, to }, opinion)) continue;
      lean += opinion.polarity;
      confidence = Math.max(confidence, opinion.confidence);
    }
    return {
      sign: logits[0] + SIGN_WEIGHT * Math.tanh(lean),
      opinion: logits[1] + OPINION_WEIGHT * confidence - BYSTANDER_COST,
    };
  };
}
