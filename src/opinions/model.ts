import { ContradictionError } from '../core/error.js';
import { decodeBytes, decodeOnce } from '../core/weights.js';
import type { Language } from '../languages/language.js';
import type { OpinionLayers, OpinionWeights, PolarityWeights } from '../languages/model-weights.js';
import { createHead, type Head } from './head.js';
import { polarityModel, type PolarityModel } from './polarity/model.js';
import { ZERO_CHARACTER } from './polarity/shape.js';
import { INPUT, type Layers, MEANING, OWN, REACH, WORD_HIDDEN, WORD_ROW } from './shape.js';
import { createTagger } from './tagger.js';
import { BOUNDARY, type WordIndex, wordIndexOf } from './word-index.js';
import { fillInput, OWN_STEP, readPlainVector } from './word-table.js';
import { type NamePart, namePart, type NameVector, projectMeaning, projectRow } from './words.js';

const layersOf = /* @__PURE__ */ decodeOnce(({ layers }: OpinionLayers): Layers => {
  const decoded = Object.entries(layers).map(([name, { step, bytes }]) => {
    const values = new Float64Array(decodeBytes(bytes));
    for (let at = 0; at < values.length; at++) values[at] *= step;
    return [name, values];
  });
  return Object.fromEntries(decoded) as Layers;
});

/** A language's decoded opinion model. What it needs of a word is worked out when the word is first met. */
export class OpinionModel {
  readonly layers: Layers;
  readonly head: Head;
  readonly polarity: PolarityModel;
  readonly words: WordIndex;
  readonly wordCount: number;
  readonly overall: NameVector;
  /** By position, the first part of each compound word being read, and its token. */
  readonly firstParts: Uint16Array;
  readonly tokens: Int32Array;
  /** By word, what has been worked out of it. */
  private readonly hasRow: Uint8Array;
  private readonly plainVectors: (Float64Array | undefined)[];
  private readonly meanings: (Float64Array | undefined)[];
  private readonly nameParts: (NamePart | undefined)[];
  private readonly hiddenUnits: Float32Array;
  private readonly hidden = new Float64Array(WORD_HIDDEN);
  private readonly stored = new Float64Array(MEANING);
  private readonly input = new Float64Array(INPUT);
  private readonly row = new Float64Array(WORD_ROW);

  constructor(
    readonly weights: OpinionWeights,
    private readonly polarityWeights: PolarityWeights,
  ) {
    const { learned, plain } = weights.network.overall;
    this.layers = layersOf(weights.network);
    this.polarity = polarityModel(polarityWeights);
    this.words = wordIndexOf(polarityWeights);
    this.wordCount = weights.own.length / OWN;
    this.overall = { learned: new Float64Array(learned), plain: new Float64Array(plain) };
    const { network } = this.polarity;
    this.head = createHead(this.layers, createTagger(this.layers, network, this.wordCount));
    this.firstParts = new Uint16Array(network.words.length);
    this.tokens = new Int32Array(network.words.length);
    this.hasRow = new Uint8Array(this.wordCount);
    this.plainVectors = new Array<undefined>(this.wordCount);
    this.meanings = new Array<undefined>(this.wordCount);
    this.nameParts = new Array<undefined>(this.wordCount);
    this.hiddenUnits = new Float32Array(this.wordCount * WORD_HIDDEN);
  }

  /** Makes sure that both networks have a word's row. */
  prepare(word: number): void {
    if (this.hasRow[word] === 0) this.project(word);
  }

  /** A word's pretrained vector, of length 1, or zeros if it has none. It is not to be changed. */
  plainVector(word: number): Float64Array {
    return (this.plainVectors[word] ??= this.storedVector(word, new Float64Array(MEANING)));
  }

  /** What a word adds to the meaning of an opinion. It is not to be changed. */
  meaningOf(word: number): Float64Array {
    return (this.meanings[word] ??= this.readMeaning(word));
  }

  /** What a word adds to the meaning of a name. */
  namePartOf(word: number): NamePart {
    return (this.nameParts[word] ??= namePart(this.layers, this.plainVector(word)));
  }

  private readMeaning(word: number): Float64Array {
    const { hidden, hiddenUnits } = this;
    const meaning = new Float64Array(MEANING);
    this.prepare(word);
    for (let unit = 0; unit < WORD_HIDDEN; unit++) hidden[unit] = hiddenUnits[word * WORD_HIDDEN + unit];
    projectMeaning(this.layers, this.plainVector(word), hidden, meaning);
    return meaning;
  }

  /** Sets and returns `vector`, by default one that holds until the next call. */
  private storedVector(word: number, vector: Float64Array = this.stored): Float64Array {
    return readPlainVector(this.weights.meanings, this.weights.network.meaningSteps, word, vector);
  }

  private project(word: number): void {
    const { input, row } = this;
    this.polarity.project(word);
    fillInput(this.polarityWeights, word, this.storedVector(word), input);
    for (let part = 0; part < OWN; part++) {
      input[INPUT - OWN + part] = OWN_STEP * (this.weights.own.charCodeAt(word * OWN + part) - ZERO_CHARACTER);
    }
    projectRow(this.layers, input, this.hidden, row);
    this.hiddenUnits.set(this.hidden, word * WORD_HIDDEN);
    if (word === BOUNDARY) row.fill(0, 0, REACH);
    this.head.tagger.rows.set(row, word * WORD_ROW);
    this.hasRow[word] = 1;
  }
}

export const opinionModel = /* @__PURE__ */ decodeOnce(({ opinions, polarity, name }: Language): OpinionModel => {
  if (opinions && polarity) return new OpinionModel(opinions, polarity);
  throw new ContradictionError(
    'invalid-option',
    `${name} has no built-in opinion model. Name the aspects, and pass implied: false to count their terms alone.`,
  );
});
