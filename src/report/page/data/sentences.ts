import { countEach } from '../../../core/counts.js';
import { type Compressed, compressJson, compressNumbers, expandJson, expandNumbers } from './compress.js';

/** Sentences as numbered words, commonest first. Reviews then deflate to about two thirds of what their letters do. */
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
  const tokens = sentences.flatMap((sentence) => sentence.match(WORD) ?? []);
  const words = [...countEach(tokens)].sort((first, second) => second[1] - first[1]).map(([word]) => word);
  const numberOf = new Map(words.map((word, number) => [word, number]));
  return { words: compressJson(words), numbers: compressNumbers(tokens.map((word) => numberOf.get(word) as number)) };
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
