import { spanJudge } from '../../opinions/judge-span.js';
import { polarityOf } from '../../opinions/polarity/logits.js';
import { modelSpelling } from '../../opinions/word-index.js';
import { sentenceEnd, sentenceStart } from '../../text/passage.js';
import type { Reader } from '../../text/reader.js';
import { WordCache } from '../../text/word-columns.js';
import { boundariesOf, NO_BOUNDARY } from '../clauses.js';
import type { SpanScorer } from '../passage-provider.js';

/** A word pairs with up to this many before it. */
export const PAIR_REACH = 3;
/** What is left of a word's weight after each step towards the mention, by the kind of boundary stepped over. */
const FADING = [0.95, 0.7, 0.8, 0.25];
const SCALE_ALONE = 0.5;
const SCALE_BESIDE_MODEL = 0.3;
const MOST_WORDS = 40;

/** The learned weights that end in one word. */
interface Entry {
  alone: number;
  readonly after: Map<Entry, number>;
}

/** Whether a token parts pairs of words. */
export function isPause(spelling: string): boolean {
  return /^[\p{P}\s]+$/u.test(spelling);
}

function entriesOf(weights: ReadonlyMap<string, number>): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const entryOf = (word: string): Entry => {
    const entry = entries.get(word) ?? { alone: 0, after: new Map() };
    entries.set(word, entry);
    return entry;
  };
  for (const [feature, weight] of weights) {
    const [first, second] = feature.split(' ');
    if (second === undefined) entryOf(first).alone = weight;
    else entryOf(second).after.set(entryOf(first), weight);
  }
  return entries;
}

/** Adds up the weights around a mention, nearer ones counting more, and with `adapts` the built-in model's view. */
export function fittedScorer(weights: ReadonlyMap<string, number>, adapts: boolean): (reader: Reader) => SpanScorer {
  const entries = entriesOf(weights);
  return (reader) => {
    const { vocabulary, language } = reader;
    const judge = adapts && language.polarity ? spanJudge(reader) : undefined;
    const boundaries = boundariesOf(language);
    const known = new WordCache(vocabulary, entries, (spelling) => ({
      entry: entries.get(modelSpelling(spelling)),
      isPause: isPause(spelling),
      fading: FADING[boundaries.get(spelling) ?? NO_BOUNDARY],
    }));

    return (passage, from, to, holdsOpinion) => {
      const { words } = passage.tokens;
      const first = sentenceStart(passage, from);
      let evidence: number | undefined;
      const gather = (start: number, beyond: number, step: number): void => {
        for (let token = start, nearness = 1; token !== beyond; token += step) {
          const { entry, fading } = known.of(words[token]);
          nearness *= fading;
          if (!entry) continue;
          let weight = entry.alone;
          for (let at = token - 1; at >= Math.max(first, token - PAIR_REACH) && !known.of(words[at]).isPause; at--) {
            const earlier = known.of(words[at]).entry;
            weight += (earlier && entry.after.get(earlier)) ?? 0;
          }
          evidence = (evidence ?? 0) + nearness * weight;
        }
      };
      gather(from - 1, Math.max(first, from - MOST_WORDS) - 1, -1);
      gather(holdsOpinion ? from : to, Math.min(sentenceEnd(passage, to - 1), to + MOST_WORDS), 1);

      const logits = judge?.(passage, from, to);
      if (!logits) {
        return evidence === undefined ? null : Math.tanh((SCALE_ALONE * evidence) / 2);
      }
      const shift = SCALE_BESIDE_MODEL * (evidence ?? 0);
      return polarityOf({ sign: logits.sign + shift, opinion: logits.opinion + Math.abs(shift) / 2 });
    };
  };
}
