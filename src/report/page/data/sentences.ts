import { numbering } from '../../../core/numbering.js';
import { compareStrings } from '../../../core/strings.js';
import { type Compressed, compressJson, compressNumbers, expandJson, expandNumbers } from './compress.js';

/** Sentences as numbered words, commonest first. They then deflate to far less than their letters do. */
export interface PackedSentences {
  words: Compressed<string[]>;
  /** Each sentence's words, and then that of the empty word. */
  numbers: Compressed<Uint32Array>;
}

export interface Sentences {
  readonly textOf: (sentence: number) => string;
  /** The sentences that have a word which passes the test. */
  readonly withWord: (test: (word: string) => boolean) => number[];
}

/** A word with the space before it, any other character, or the end. */
const WORD = / ?[\p{L}\p{M}\p{N}'’]+|[^]|$/gu;

export function packSentences(sentences: readonly string[]): PackedSentences {
  const { values: words, numberOf } = numbering<string>();
  const tokens: number[] = [];
  for (const sentence of sentences) for (const word of sentence.match(WORD) ?? []) tokens.push(numberOf(word));
  const counts = new Uint32Array(words.length);
  for (const token of tokens) counts[token]++;
  const order = [...words.keys()].sort(
    (first, second) => counts[second] - counts[first] || compareStrings(words[first], words[second]),
  );
  const ranks = new Uint32Array(words.length);
  order.forEach((token, rank) => (ranks[token] = rank));
  return {
    words: compressJson(JSON.stringify(order.map((token) => words[token]))),
    numbers: compressNumbers(tokens.map((token) => ranks[token])),
  };
}

export function unpackSentences(packed: PackedSentences): Sentences {
  const words = expandJson(packed.words);
  const numbers = expandNumbers(packed.numbers);
  const end = words.indexOf('');
  const starts = [0];
  for (let at = 0; at < numbers.length; at++) if (numbers[at] === end) starts.push(at + 1);
  return {
    textOf: (sentence) =>
      Array.from(numbers.subarray(starts[sentence], starts[sentence + 1]), (n) => words[n]).join(''),
    withWord(test) {
      const passes = words.map(test);
      const found: number[] = [];
      for (let at = 0, sentence = 0; at < numbers.length; at++) {
        if (numbers[at] === end) sentence++;
        else if (passes[numbers[at]] && found.at(-1) !== sentence) found.push(sentence);
      }
      return found;
    },
  };
}
