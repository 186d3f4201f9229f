import { overlaps } from '../core/ranges.js';
import { sentenceEnd, sentenceStart } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { NO_BOUNDARY } from './clauses.js';
import { entryOf, type LexiconTables, type WordEntry } from './lexicon-words.js';
import type { SpanScorer } from './passage-provider.js';
import { phraseAt } from './phrases.js';
import type { Shift } from './shifter-table.js';

/** How much of an opinion passes a word, a pause, a clause break and a contrast on its way to a mention. */
const PASSES = [0.9, 0.6, 0.5, 0.2];
const STRONGEST_OPINION = 1000;

/** An opinion phrase, a shifter, or a word that may be either. */
interface Term {
  readonly from: number;
  readonly to: number;
  readonly clause: number;
  readonly shifter?: Shift;
  polarity: number;
  isInverted: boolean;
}

/** Applies the shifter at `index` to the opinions in its reach. Having shifted one, it is no opinion itself. */
function shift(
  terms: readonly Term[],
  index: number,
  { onPraise, onBlame, reach, step, alone, otherwise }: Shift,
): void {
  const { clause } = terms[index];
  let between = 0;
  let hasShifted = false;
  for (let next = index + step; terms[next]?.clause === clause; next += step) {
    const term = terms[next];
    between += step > 0 ? term.from - terms[next - 1].to : terms[next + 1].from - term.to;
    if (between > reach) break;
    if (term.polarity === 0) continue;
    const factor = term.polarity > 0 ? onPraise : onBlame;
    // Two negators of one word mostly agree instead of cancelling: "neither big nor clean", "no es nada bueno".
    const shifted = factor < 0 && term.isInverted ? term.polarity : factor * term.polarity;
    term.isInverted ||= factor < 0;
    term.polarity = Math.max(-STRONGEST_OPINION, Math.min(STRONGEST_OPINION, shifted));
    hasShifted = true;
    if (reach === 0 && !term.shifter) break;
  }
  // "Pretty" is no praise in "pretty bad", but a word that bears on a whole clause may be one besides.
  if (hasShifted && reach !== Infinity) terms[index].polarity = 0;
  if (hasShifted) return;
  if (alone !== undefined) terms[index].polarity ||= alone;
  else if (otherwise) shift(terms, index, otherwise);
}

/** Scores a mention by the opinion words of its sentence, each shifted, and weighted by how near it is. */
export function lexiconScorer(tables: LexiconTables, reader: Reader): SpanScorer {
  const { vocabulary } = reader;
  const entries = new Map<number, WordEntry>();
  const entryAt = (word: number): WordEntry => {
    let entry = entries.get(word);
    if (entry === undefined) entries.set(word, (entry = entryOf(tables, reader, word)));
    return entry;
  };

  const opinionsIn = (words: Int32Array, from: number, to: number): Term[] => {
    const terms: Term[] = [];
    for (let token = from, clause = 0; token < to; token++) {
      const entry = entryAt(words[token]);

      if (entry.boundary !== NO_BOUNDARY) clause++;
      const opinion = phraseAt(entry.opinions, vocabulary, words, token, to);
      const shifter = phraseAt(entry.shifters, vocabulary, words, token, to);
      const length = Math.max(opinion?.words.length ?? 0, shifter?.words.length ?? 0);
      if (length === 0) continue;
      terms.push({
        from: token,
        to: token + length,
        clause,
        shifter: shifter?.words.length === length ? shifter.value : undefined,
        polarity: opinion?.words.length === length ? opinion.value : 0,
        isInverted: false,
      });
      token += length - 1;
    }
    for (let index = terms.length - 1; index >= 0; index--) {
      const { shifter } = terms[index];
      if (shifter) shift(terms, index, shifter);
    }
    return terms;
  };

  return (passage, from, to, holdsOpinion) => {
    const { words } = passage.tokens;
    let sum: number | undefined;
    for (const term of opinionsIn(words, sentenceStart(passage, from), sentenceEnd(passage, to - 1))) {
      if (term.polarity === 0 || (!holdsOpinion && overlaps(term, { from, to }))) continue;
      const between = words.subarray(Math.min(to, term.to), Math.max(from, term.from));
      const weight = between.reduce((product, word) => product * PASSES[entryAt(word).boundary], 1);
      sum = (sum ?? 0) + weight * term.polarity;
    }
    return sum === undefined ? null : Math.tanh(sum);
  };
}
