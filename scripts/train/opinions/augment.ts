import { BOUNDARY, rowOf, UNKNOWN, wordIndexOf } from '../../../src/opinions/word-index.js';
import type { TokenRange } from '../../../src/text/passage.js';
import type { Random } from '../polarity/example.js';
import { SPOKEN_SHARE, UNSPOKEN } from '../polarity/speech.js';
import type { Example, ModelledLanguage } from './examples.js';

const UNKNOWN_SHARE = 0.04;
/** The share of texts that lose their commas and stops, and of those in which the stops become commas. */
const UNPUNCTUATED_SHARE = 0.06;
const COMMAS_SHARE = 0.04;

function without({ words, firstParts, labels }: Example, dropped: readonly number[]): Example {
  const stays = (position: number): boolean =>
    position === 0 || position === words.length - 1 || !dropped.includes(words[position]);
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

/** Gives a function that has an example as a more careless writer might have typed it. */
export function carelessTypist({ code, polarity }: ModelledLanguage, random: Random): (example: Example) => Example {
  const { index } = wordIndexOf(polarity);
  const comma = rowOf(index, ',');
  const unspoken = UNSPOKEN[code];
  return (example) => {
    const chance = random();
    const dropped = chance < UNPUNCTUATED_SHARE ? [BOUNDARY, comma] : [];
    if (unspoken !== undefined && random() < SPOKEN_SHARE) dropped.push(rowOf(index, unspoken));
    const { words, firstParts, labels } = dropped.length > 0 ? without(example, dropped) : example;
    const hasCommas = chance > 1 - COMMAS_SHARE;
    const typed = words.map((word, position) => {
      if (word !== BOUNDARY) return random() < UNKNOWN_SHARE ? UNKNOWN : word;
      return hasCommas && position > 0 && position < words.length - 1 ? comma : word;
    });
    return { ...example, words: typed, firstParts, labels };
  };
}
