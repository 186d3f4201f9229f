import { addScaled, dot, isZero } from '../../../src/opinions/linear.js';
import { directMatch } from '../../../src/opinions/meaning.js';
import { rowsOfEntry, wordsOfName } from '../../../src/opinions/names.js';
import { type Layers, NAME_HIDDEN, NAME_OUTPUT, SPACE } from '../../../src/opinions/shape.js';
import { entryOf, wordIndexOf } from '../../../src/opinions/word-index.js';
import { joinParts, type NamePart, namePart, type NameVector } from '../../../src/opinions/words.js';
import { Reader } from '../../../src/text/reader.js';
import type { DenseWeights } from '../polarity/optimizer.js';
import { backHidden, backOutput, mapLayers } from './layers.js';
import type { Subject } from './subject.js';

/** A name as the pretrained vectors of its words. */
export interface Name {
  readonly id: number;
  readonly words: readonly Float64Array[];
}

/** A name of the batch, with the gradient that its vector has gathered. */
export interface BatchName extends NameVector {
  readonly id: number;
  readonly gradient: Float64Array;
}

/** Encodes names once in each batch, and learns from the gradients that they gather. */
export class NameLearner {
  private readonly values: Layers;
  private readonly all: Name[] = [];
  private readonly batch = new Map<Name, BatchName>();
  private readonly parts = new Map<Float64Array, NamePart>();
  private plainVectors: Float64Array[] = [];
  private matches = new Map<Float64Array, Float32Array>();

  constructor(private readonly layers: Layers<DenseWeights>) {
    this.values = mapLayers(layers, ({ values }) => values);
  }

  /** Takes note of some topics' names in a language. */
  add({ language, plainVectors }: Subject, names: Iterable<readonly [topic: string, name: string]>): Map<string, Name> {
    const reader = new Reader(language);
    const { index } = wordIndexOf(language.polarity);
    const added = [...names].map(([topic, name]) => {
      const rows = wordsOfName(reader, name).flatMap((word) => rowsOfEntry(entryOf(index, word)));
      const words = rows.map((row) => plainVectors[row]).filter((vector) => !isZero(vector));
      return [topic, this.register(words)] as const;
    });
    return new Map(added);
  }

  /** Takes note of a name with these words. */
  register(words: Name['words']): Name {
    this.all.push({ id: this.all.length, words });
    return this.all[this.all.length - 1];
  }

  encode(name: Name): BatchName {
    let met = this.batch.get(name);
    if (met) return met;
    met = { id: name.id, ...joinParts(this.partsOf(name)), gradient: new Float64Array(SPACE) };
    this.batch.set(name, met);
    return met;
  }

  /** Has direct matches follow the weights that the names' words have by now. They change slowly, and are kept. */
  refreshMatches(): void {
    this.plainVectors = this.all.map((name) => joinParts(this.partsOf(name)).plain);
    this.matches = new Map();
    this.parts.clear();
  }

  /** How well a word matches each name directly, by id. Only those that are asked for are sure to be there. */
  matchesOf(word: Float64Array, ids: Int32Array): Float32Array {
    let matches = this.matches.get(word);
    if (!matches) this.matches.set(word, (matches = new Float32Array(this.all.length).fill(-1)));
    for (const id of ids) if (matches[id] < 0) matches[id] = directMatch(dot(word, this.plainVectors[id]));
    return matches;
  }

  /** Ends the batch, and passes the names' gradients on to the layers. */
  step(): void {
    const gradients = new Map([...this.parts.values()].map((part) => [part, new Float64Array(NAME_OUTPUT)]));
    for (const [name, { learned, gradient }] of this.batch) {
      const parts = this.partsOf(name);
      const length = parts.reduce((sum, { output, weight }) => sum + weight * dot(learned, output), 0);
      addScaled(gradient, -dot(gradient, learned), learned);
      for (const part of parts) {
        const { output, weight } = part;
        const outputGradient = gradients.get(part) as Float64Array;
        addScaled(outputGradient, weight / length, gradient);
        outputGradient[SPACE] += (dot(gradient, output) / length) * weight * (1 - weight);
      }
    }
    const hiddenGradient = new Float64Array(NAME_HIDDEN);
    const none = new Float64Array(0);
    for (const [{ input, hidden }, gradient] of gradients) {
      backOutput(this.layers.name, hidden, gradient, hiddenGradient);
      backHidden(this.layers.nameHidden, input, hiddenGradient, none);
    }
    this.batch.clear();
    this.parts.clear();
  }

  private partsOf({ words }: Name): NamePart[] {
    return words.map((word) => {
      const part = this.parts.get(word) ?? namePart(this.values, word);
      this.parts.set(word, part);
      return part;
    });
  }
}
