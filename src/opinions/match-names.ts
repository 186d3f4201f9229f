import { withRoom } from '../core/arrays.js';
import type { Language } from '../languages/language.js';
import { addProduct, dot, exp, isZero, LARGE, rectified } from './linear.js';
import {
  CONTEXT_VALUES,
  NAME_FLOOR,
  TOTAL_WEIGHT,
  WORD_COUNT,
  WORDS,
  directMatch,
  FIT_SCALE,
  type Meaning,
} from './meaning.js';
import { type OpinionModel, opinionModel } from './model.js';
import { CONTEXT, MEANING } from './shape.js';
import type { NameVector } from './words.js';

/** Added to the score of general praise and blame. Chosen on held-out fields, as are the next two. */
const OVERALL_OFFSET = 1;
/** With fewer names than this, more opinions are about none, so the floor rises with the log of the shortfall. */
const FULL_LIST = 14;
const FLOOR_RISE = 0.8;
/** A name this close to that of general praise and blame takes its place. */
const SAME_AS_OVERALL = 0.9;
/** The best name has no chance this far under a rival, and another name adds nothing this far under the best. */
const HOPELESS = 1.5;
const NEGLIGIBLE = 3.5;
/**
 * A name that is unlike any common topic starts this many logits behind. The best name then gains or loses by the cosine
 * of the opinion's nearest word with it, the more so the newer it is. Chosen on held-out fields.
 */
const NOVELTY_COST = 2;
const NEAREST_WORD = { usual: 0.6, bonus: 0.5, weight: 2, weightIfNovel: 3 };
const FIRST_ROWS = 256;
/** No meaning has more words. */
const MOST_WORDS = 1024;

/** A name for opinions to choose. */
export interface Choice extends NameVector {
  /** Added to its score. */
  readonly prior?: number;
  /** From 0 for a topic of many fields to 1 for a name that is like none of those. */
  readonly novelty?: number;
}

/** The name that fits an opinion best. */
export interface NameMatch {
  /** Its index among the names. */
  readonly aspect: number;
  /** The chance that it is what the opinion is about, and not another name, the whole, or something unnamed. */
  readonly chance: number;
}

/** The first `MEANING` values of each vector as the rows of a matrix, with rows of zeros up to `count`. */
function matrixOf(vectors: readonly Float64Array[], count: number): Float64Array {
  const matrix = new Float64Array(count * MEANING);
  vectors.forEach((vector, row) => matrix.set(vector.subarray(0, MEANING), row * MEANING));
  return matrix;
}

/** Finds the best of some names for opinions in a language. What a word adds to each name's score is worked out once. */
export class NameMatcher {
  private readonly model: OpinionModel;
  /** The index of each name that has a meaning. Scores are for these, then for the whole, then to make up a four. */
  private readonly aspects: readonly number[];
  private readonly scores: Float64Array;
  private readonly priors: Float64Array;
  private readonly novelties: readonly number[];
  private readonly floorOffset: number;
  private readonly byMeaning: Float64Array;
  private readonly byPlain: Float64Array;
  private readonly products: Float64Array;
  private readonly cosines: Float64Array;
  /** A row of scores for each value of the context, then of scores and cosines for each word, and where that begins. */
  private fits: Float32Array;
  private filled: number;
  private readonly rows: Int32Array;
  /** The rows that the last opinion is a sum of, and their shares. */
  private readonly parts = new Int32Array(MOST_WORDS);
  private readonly shares = new Float64Array(MOST_WORDS);

  constructor(language: Language, names: readonly Choice[]) {
    const model = (this.model = opinionModel(language));
    const aspects = (this.aspects = [...names.keys()].filter((aspect) => !isZero(names[aspect].plain)));
    const rivals = [...aspects.map((aspect) => names[aspect]), model.overall];
    const count = 4 * Math.ceil(rivals.length / 4);
    const isOverallNamed = names.some((name) => dot(name.plain, model.overall.plain) > SAME_AS_OVERALL);
    this.novelties = aspects.map((aspect) => names[aspect].novelty ?? 0);
    this.priors = new Float64Array(count);
    this.priors.set([
      ...aspects.map((aspect, name) => (names[aspect].prior ?? 0) - NOVELTY_COST * this.novelties[name]),
      isOverallNamed ? -Infinity : OVERALL_OFFSET,
    ]);
    this.floorOffset = model.weights.floorOffset + FLOOR_RISE * Math.max(0, Math.log(FULL_LIST / aspects.length));
    this.byMeaning = matrixOf(
      rivals.map(({ learned }) => learned),
      count,
    );
    this.byPlain = matrixOf(
      rivals.map(({ plain }) => plain),
      count,
    );
    this.scores = new Float64Array(count);
    this.products = new Float64Array(count);
    this.cosines = new Float64Array(count);
    this.fits = new Float32Array(count * FIRST_ROWS);
    this.filled = count * CONTEXT;
    this.rows = new Int32Array(model.wordCount);
    for (let part = 0; part < CONTEXT; part++) {
      this.parts[part] = part * count;
      rivals.forEach(({ learned }, name) => (this.fits[part * count + name] = FIT_SCALE * learned[MEANING + part]));
    }
  }

  /** The best name, or none if all are hopeless. */
  match(meaning: Meaning): NameMatch | undefined {
    const { scores, aspects } = this;
    const count = aspects.length;
    const partCount = this.gather(meaning);
    this.score(partCount);
    const floor = meaning.values[meaning.offset + NAME_FLOOR] + this.floorOffset;
    const overall = scores[count];
    let best = -1;
    let bestScore = Math.max(floor, overall) - HOPELESS;
    for (let name = 0; name < count; name++) if (scores[name] > bestScore) bestScore = scores[(best = name)];
    if (best < 0) return undefined;
    let odds = exp(floor - bestScore) + exp(overall - bestScore);
    scores[best] = -Infinity;
    for (let name = 0; name < count; name++) {
      if (scores[name] > bestScore - NEGLIGIBLE) odds += exp(scores[name] - bestScore);
    }
    return { aspect: aspects[best], chance: 1 / (1 + odds * exp(-this.wordEvidence(best, partCount))) };
  }

  /** The logits that the last opinion's nearest word adds to a name: none of "fun to drive" is near "brakes". */
  private wordEvidence(name: number, partCount: number): number {
    const { parts, fits, scores } = this;
    const { usual, bonus, weight, weightIfNovel } = NEAREST_WORD;
    let nearest = 0;
    for (let part = CONTEXT; part < partCount; part++)
      nearest += rectified(fits[parts[part] + scores.length + name] - nearest);
    return bonus + (weight + weightIfNovel * this.novelties[name]) * (nearest - usual);
  }

  /** Sets `parts` and `shares`, and returns their number. */
  private gather({ values, offset }: Meaning): number {
    const { parts, shares, rows } = this;
    const count = CONTEXT + (values[offset + WORD_COUNT] | 0);
    const scale = 1 / values[offset + TOTAL_WEIGHT];
    for (let part = 0; part < CONTEXT; part++) shares[part] = values[offset + CONTEXT_VALUES + part];
    for (let part = CONTEXT, at = offset + WORDS; part < count; part++, at += 2) {
      const word = values[at] | 0;
      parts[part] = rows[word] || this.addRow(word);
      shares[part] = scale * values[at + 1];
    }
    return count;
  }

  /** Names go four at a time, so that their sums stay in registers. */
  private score(count: number): void {
    const { scores, priors, parts, shares, fits } = this;
    for (let name = 0; name < scores.length; name += 4) {
      let a = priors[name];
      let b = priors[name + 1];
      let c = priors[name + 2];
      let d = priors[name + 3];
      for (let part = 0; part < count; part++) {
        const at = (parts[part] + name) & LARGE;
        const share = shares[part];
        a += share * fits[at];
        b += share * fits[at + 1];
        c += share * fits[at + 2];
        d += share * fits[at + 3];
      }
      scores[name] = a;
      scores[name + 1] = b;
      scores[name + 2] = c;
      scores[name + 3] = d;
    }
  }

  private addRow(word: number): number {
    const { model, products, cosines } = this;
    const count = products.length;
    const row = (this.rows[word] = this.filled);
    const fits = (this.fits = withRoom(this.fits, (this.filled += 2 * count)));
    addProduct(this.byMeaning, model.meaningOf(word), products.fill(0));
    addProduct(this.byPlain, model.plainVector(word), cosines.fill(0));
    for (let name = 0; name < count; name++) fits[row + name] = FIT_SCALE * products[name] + directMatch(cosines[name]);
    fits.set(cosines, row + count);
    return row;
  }
}
