import { addScaled, dot, isZero, normalize } from '../../../src/opinions/linear.js';
import * as shape from '../../../src/opinions/shape.js';
import type { Tagger } from '../../../src/opinions/tagger.js';
import { fillInput } from '../../../src/opinions/word-table.js';
import { projectMeaning, projectRow } from '../../../src/opinions/words.js';
import { gaussian, type Random } from '../polarity/example.js';
import { type DenseWeights, SparseWeights } from '../polarity/optimizer.js';
import { backHidden, backOutput, mapLayers } from './layers.js';
import type { Subject } from './subject.js';

const { FORWARD_INPUT, INPUT, MEANING, OWN, WORD_HIDDEN, WORD_ROW } = shape;
const FIRST_OWN = INPUT - OWN;
const OWN_RATE = 0.15;
const OWN_INERTIA = 1;
const OWN_DECAY = 0.02;
/** How often a word comes without its own values, as a word that training never met does. */
const OWN_DROPOUT = 0.4;
const INPUT_NOISE = 0.3;
/** The pace at which a word's pretrained vector is itself corrected. Outside English, many are far off. */
const VECTOR_RATE = { english: 0.012, other: 0.045 };
const VECTOR_INERTIA = 0.02;
const NOISE_VALUES = 1 << 16;

/** A word of the batch, with the layers that it went through and the gradients that it has gathered. */
export class BatchWord {
  readonly input = new Float64Array(INPUT);
  readonly hidden = new Float64Array(WORD_HIDDEN);
  readonly rowGradient = new Float64Array(WORD_ROW);
  readonly meaning = new Float64Array(MEANING);
  readonly meaningGradient = new Float64Array(MEANING);
  hasOwn = true;
  hasMeaning = false;
}

/** Projects a language's words once in each batch, and learns from the gradients that they gather. */
export class WordLearner {
  readonly own: SparseWeights;
  private readonly values: shape.Layers;
  private readonly batch = new Map<number, BatchWord>();
  private readonly spare: BatchWord[] = [];
  private readonly noise: Float64Array;
  private readonly squares: Float64Array;
  private readonly row = new Float64Array(WORD_ROW);

  constructor(
    private readonly subject: Subject,
    private readonly layers: shape.Layers<DenseWeights>,
    private readonly tagger: Tagger,
    private readonly random: Random,
  ) {
    this.own = new SparseWeights(subject.plainVectors.length, OWN, OWN_INERTIA);
    this.squares = new Float64Array(subject.plainVectors.length);
    this.values = mapLayers(layers, ({ values }) => values);
    this.noise = Float64Array.from({ length: NOISE_VALUES + INPUT }, () => INPUT_NOISE * gaussian(random));
  }

  /** The word, whose row the tagger then has. */
  at(word: number): BatchWord {
    let met = this.batch.get(word);
    if (met) return met;
    this.batch.set(word, (met = this.spare.pop() ?? new BatchWord()));
    const { input } = met;
    const { language, plainVectors, polarity } = this.subject;
    fillInput(language.polarity, word, plainVectors[word], input);
    met.hasOwn = this.random() >= OWN_DROPOUT;
    met.hasMeaning = false;
    for (let part = 0; part < OWN; part++)
      input[FIRST_OWN + part] = met.hasOwn ? this.own.values[word * OWN + part] : 0;
    const noise = Math.floor(this.random() * NOISE_VALUES);
    for (let part = 0; part < INPUT; part++) input[part] += this.noise[noise + part];
    projectRow(this.values, input, met.hidden, this.row);
    this.tagger.rows.set(this.row, word * WORD_ROW);
    polarity.project(word);
    return met;
  }

  /** The word, with its meaning worked out. */
  withMeaning(word: number): BatchWord {
    const met = this.at(word);
    if (!met.hasMeaning) projectMeaning(this.values, this.subject.plainVectors[word], met.hidden, met.meaning);
    met.hasMeaning = true;
    return met;
  }

  /** Ends the batch: passes the words' gradients on to the layers, and moves the words' own values. */
  step(pace: number): void {
    const { layers, tagger } = this;
    const hiddenGradient = new Float64Array(WORD_HIDDEN);
    const ownGradient = new Float64Array(OWN);
    for (const [word, met] of this.batch) {
      const { input, hidden, rowGradient, meaningGradient } = met;
      for (let gate = 0; gate < FORWARD_INPUT; gate++) {
        const room = Math.max(0, 1 - tagger.rows[word * WORD_ROW + gate] ** 2);
        rowGradient[gate] *= room * Math.sqrt(room);
      }
      backOutput(layers.row, hidden, rowGradient, hiddenGradient);
      if (met.hasMeaning) backOutput(layers.meaning, hidden, meaningGradient, hiddenGradient);
      backHidden(layers.wordHidden, input, hiddenGradient, ownGradient);
      if (met.hasMeaning) this.correct(word, meaningGradient, pace);
      meaningGradient.fill(0);
      if (met.hasOwn) this.own.step(word, ownGradient, OWN_RATE * pace, OWN_DECAY);
      rowGradient.fill(0);
      this.spare.push(met);
    }
    this.batch.clear();
  }

  /** Moves a word's pretrained vector by Adagrad, and keeps its length. */
  private correct(word: number, gradient: Float64Array, pace: number): void {
    const { plainVectors, shared, language } = this.subject;
    const rate = VECTOR_RATE[language.code === 'en' ? 'english' : 'other'];
    if (shared.has(word) || isZero(plainVectors[word])) return;
    this.squares[word] += dot(gradient, gradient) / MEANING;
    addScaled(plainVectors[word], (-rate * pace) / Math.sqrt(VECTOR_INERTIA + this.squares[word]), gradient);
    normalize(plainVectors[word]);
  }
}
