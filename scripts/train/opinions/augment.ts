import { BOUNDARY, UNKNOWN } from '../../../src/opinions/word-index.js';
import type { TokenRange } from '../../../src/text/passage.js';
import type { Random } from '../polarity/example.js';
import type { Example } from './examples.js';

const UNKNOWN_SHARE = 0.04;
/** The share of texts that lose their commas and stops, and of those in which the stops become commas. */
const UNPUNCTUATED_SHARE = 0.06;
const COMMAS_SHARE = 0.04;

function withoutMarks({ words, firstParts, labels }: Example, comma: number): Example {
  const stays = (position: number): boolean =>
    position === 0 || position === words.length - 1 || (words[position] !== BOUNDARY && words[position] !== comma);
  const before = [0];
  words.forEach((_, position) => before.push(before[position] + +stays(position)));
  const moved = ({ from, to }: TokenRange): TokenRange => ({ from: before[from], to: before[to] });
  return {
    words: words.filter((_, position) => stays(position)),
    firstParts: firstParts.filter((_, position) => stays(position)),
    labels: labels
      .map((label) => ({ ...label, ...moved(label), target: label.target && moved(label.target) }))
      .filter(({ from, to }) => from < to),
  };
}

/** An example as a more careless writer might have typed it. `comma` is the row of that mark. */
export function careless(example: Example, comma: number, random: Random): Example {
  const chance = random();
  const { words, firstParts, labels } = chance < UNPUNCTUATED_SHARE ? withoutMarks(example, comma) : example;
  const hasCommas = chance > 1 - COMMAS_SHARE;
  const typed = words.map((word, position) => {
    if (word !== BOUNDARY) return random() < UNKNOWN_SHARE ? UNKNOWN : word;
    return hasCommas && position > 0 && position < words.length - 1 ? comma : word;
  });
  return { ...example, words: typed, firstParts, labels };
}
