import { addProduct } from '../../../src/opinions/linear.js';
import { VECTOR } from '../../../src/opinions/polarity/shape.js';
import type { Random } from './example.js';
import { addMatrixGradient, type DenseWeights, randomWeights, SparseWeights } from './optimizer.js';
import { type Translations, translator } from './translations.js';
import type { WordFacts } from './word-facts.js';

const WORD_RATE = 0.12;
const WORD_INERTIA = 1;
const WORD_DECAY = 0.003;
/** How many of a pretrained vector's directions count among the facts, and their scale. */
const MEANING_FACTS = 56;
const MEANING_SCALE = 4;

/** What is known of a language's words, in the form that the learner reads. */
export interface KnownWords {
  /** Facts that mean the same in every language: an English word's own, or the mean of a word's translations'. */
  readonly common: readonly Float64Array[];
  /** Outside English, the facts from the language's own reviews, and each word's translations. */
  readonly local?: { readonly facts: readonly Float64Array[]; readonly translations: readonly Translations[] };
  readonly stems: Int32Array;
}

/** Relates the words of each language to those of the first, which is English. */
export function relateWords([english, ...others]: readonly WordFacts[]): KnownWords[] {
  const translate = translator(english.meanings);
  const withMeaning = (facts: Float64Array, meaning: Float64Array): Float64Array =>
    Float64Array.from([...facts, ...meaning.slice(0, MEANING_FACTS).map((value) => MEANING_SCALE * value)]);
  const related = others.map(({ facts, meanings, stems }) => {
    const translations = meanings.map(translate);
    const common = translations.map((rows, word) => {
      const borrowed = english.facts[0].map((_, part) =>
        rows.reduce((sum, { row, weight }) => sum + weight * english.facts[row][part], 0),
      );
      return withMeaning(borrowed, meanings[word]);
    });
    return { common, local: { facts, translations }, stems };
  });
  const common = english.facts.map((facts, word) => withMeaning(facts, english.meanings[word]));
  return [{ common, stems: english.stems }, ...related];
}

/** The part of each word's vector that follows from the facts known about it. */
export interface WordBase {
  readonly words: KnownWords;
  /** The layers that it learns. */
  readonly layers: readonly DenseWeights[];
  fill(word: number, vector: Float64Array): void;
  learn(word: number, gradient: Float64Array): void;
}

/** A base that is learned, as a mapping of the common facts, which all languages share, and one of the local facts. */
export function learnedBase(words: KnownWords, commonMapping: DenseWeights, random: Random): WordBase {
  const { common, local } = words;
  const localMapping = randomWeights(VECTOR * (local?.facts[0].length ?? 0), 0.01, random);
  return {
    words,
    layers: [commonMapping, localMapping],
    fill: (word, vector) => {
      addProduct(commonMapping.values, common[word], vector.fill(0));
      if (local) addProduct(localMapping.values, local.facts[word], vector);
    },
    learn: (word, gradient) => {
      addMatrixGradient(commonMapping.gradient, common[word], gradient);
      if (local) addMatrixGradient(localMapping.gradient, local.facts[word], gradient);
    },
  };
}

/** A base as it is now, which learns no more and halves the time that training takes. */
export function fixedBase(base: WordBase): WordBase {
  const vectors = base.words.common.map(() => new Float64Array(VECTOR));
  vectors.forEach((vector, word) => base.fill(word, vector));
  return { words: base.words, layers: [], fill: (word, vector) => vector.set(vectors[word]), learn: () => undefined };
}

/**
 * A language's word vectors while they are learned. Each is the sum of its base, a part shared with the words of its
 * stem, a part of its own, and the last two of its translations. Only the sum is shipped.
 */
export class WordParts {
  private readonly own: SparseWeights;
  private readonly stems: SparseWeights;

  constructor(
    readonly base: WordBase,
    private readonly english?: WordParts,
  ) {
    this.own = new SparseWeights(base.words.common.length, VECTOR, WORD_INERTIA);
    this.stems = new SparseWeights(base.words.common.length, VECTOR, WORD_INERTIA);
  }

  fill(word: number, vector: Float64Array): void {
    this.base.fill(word, vector);
    this.addLearned(word, 1, vector);
    for (const { row, weight } of this.base.words.local?.translations[word] ?? []) {
      this.english?.addLearned(row, weight, vector);
    }
  }

  learn(word: number, gradient: Float64Array, pace: number): void {
    this.base.learn(word, gradient);
    this.own.step(word, gradient, WORD_RATE * pace, WORD_DECAY);
    this.stems.step(this.base.words.stems[word], gradient, WORD_RATE * pace, WORD_DECAY);
  }

  private addLearned(word: number, weight: number, vector: Float64Array): void {
    const stem = this.base.words.stems[word];
    for (let part = 0; part < VECTOR; part++) {
      vector[part] += weight * (this.own.values[word * VECTOR + part] + this.stems.values[stem * VECTOR + part]);
    }
  }
}
