import { withRoom } from '../core/arrays.js';
import type { Language } from '../languages/language.js';
import { addProduct, dot, SMALL } from './linear.js';
import { directMatch, FIT_SCALE, type Meaning } from './meaning.js';
import { type OpinionModel, opinionModel } from './model.js';
import { CONTEXT, MEANING } from './shape.js';
import type { NameVector } from './words.js';

/** Added to the score of general praise and blame. Chosen on held-out fields, as are the next two. */
const OVERALL_OFFSET = 0.5;
/** With fewer names than this, more opinions are about none, so the floor rises with the log of the shortfall. */
const FULL_LIST = 14;
const FLOOR_RISE = 0.5;
/** A name this close to that of general praise and blame takes its place. */
const SAME_AS_OVERALL = 0.9;
/** The best name has no chance this far under a rival, and another name adds nothing this far under the best. */
const HOPELESS = 1.5;
const NEGLIGIBLE = 3.5;
const FIRST_ROWS = 64;

/** The name that fits an opinion best. */
export interface NameMatch {
  /** Its index among the names. */
  readonly aspect: number;
  /** The chance that it is what the opinion is about, and not another name, the whole, or something unnamed. */
  readonly chance: number;
}

/** Some values of each vector as the rows of a matrix, with rows of zeros up to `count`. */
function matrixOf(vectors: readonly Float64Array[], count: number, from: number, width: number): Float64Array {
  const matrix = new Float64Array(count * width);
  vectors.forEach((vector, row) => matrix.set(vector.subarray(from, from + width), row * width));
  return matrix;
}

/** Scores opinions against a list of names. What a word adds to each name's score is worked out once. */
class NameScores {
  /** The scores of the last opinion. There are a few more than names, to make up a multiple of four. */
  readonly scores: Float64Array;
  private readonly byMeaning: Float64Array;
  private readonly byContext: Float64Array;
  private readonly byPlain: Float64Array;
  private readonly products: Float64Array;
  private readonly cosines: Float64Array;
  /** A row for each word met, after one of zeros, and for each word of the model the number of its row. */
  private fits: Float32Array;
  private readonly rows: Uint16Array;
  private rowCount = 1;

  constructor(
    private readonly model: OpinionModel,
    names: readonly NameVector[],
  ) {
    const count = 4 * Math.ceil(names.length / 4);
    const learned = names.map((name) => name.learned.map((value) => FIT_SCALE * value));
    const plain = names.map((name) => name.plain);
    this.byMeaning = matrixOf(learned, count, 0, MEANING);
    this.byContext = matrixOf(learned, count, MEANING, CONTEXT);
    this.byPlain = matrixOf(plain, count, 0, MEANING);
    this.scores = new Float64Array(count);
    this.products = new Float64Array(count);
    this.cosines = new Float64Array(count);
    this.fits = new Float32Array(count * FIRST_ROWS);
    this.rows = new Uint16Array(model.wordCount);
  }

  score({ words, weights, totalWeight, context }: Meaning): void {
    const { scores, byContext } = this;
    const count = scores.length & SMALL;
    const { 0: a, 1: b, 2: c, 3: d } = context;
    for (let name = 0; name < count; name++) {
      const at = (name & SMALL) * CONTEXT;
      scores[name] = a * byContext[at] + b * byContext[at + 1] + c * byContext[at + 2] + d * byContext[at + 3];
    }
    for (let at = 0; at < words.length; at += 2) {
      const isPair = at + 1 < words.length;
      const first = this.rowOf(words[at]) * count;
      const second = isPair ? this.rowOf(words[at + 1]) * count : 0;
      const firstShare = weights[at] / totalWeight;
      const secondShare = isPair ? weights[at + 1] / totalWeight : 0;
      const { fits } = this;
      for (let name = 0; name < count; name++) {
        scores[name] += firstShare * fits[first + name] + secondShare * fits[second + name];
      }
    }
  }

  private rowOf(word: number): number {
    return this.rows[word] || this.addRow(word);
  }

  private addRow(word: number): number {
    const { model, products, cosines } = this;
    const count = products.length;
    const row = (this.rows[word] = this.rowCount++);
    const fits = (this.fits = withRoom(this.fits, this.rowCount * count));
    addProduct(this.byMeaning, model.meaningOf(word), products.fill(0));
    addProduct(this.byPlain, model.plainVector(word), cosines.fill(0));
    for (let name = 0; name < count; name++) fits[row * count + name] = products[name] + directMatch(cosines[name]);
    return row;
  }
}

/** Gives a function that finds the best of these names for an opinion in a language, or none if all are hopeless. */
export function nameMatcher(
  language: Language,
  names: readonly (NameVector & { readonly prior?: number })[],
): (meaning: Meaning) => NameMatch | undefined {
  const model = opinionModel(language);
  const meaningful = [...names.keys()].filter((aspect) => names[aspect].plain.some(Boolean));
  const count = meaningful.length;
  const priors = Float64Array.from(
    names.some(({ prior }) => prior) ? meaningful : [],
    (aspect) => names[aspect].prior ?? 0,
  );
  const scorer = new NameScores(model, [...meaningful.map((aspect) => names[aspect]), model.overall]);
  const isOverallNamed = names.some((name) => dot(name.plain, model.overall.plain) > SAME_AS_OVERALL);
  const overallOffset = isOverallNamed ? -Infinity : OVERALL_OFFSET;
  const floorOffset = model.weights.floorOffset + FLOOR_RISE * Math.max(0, Math.log(FULL_LIST / count));

  return (meaning) => {
    const { scores } = scorer;
    scorer.score(meaning);
    for (let name = 0; name < priors.length; name++) scores[name] += priors[name];
    const floor = meaning.floor + floorOffset;
    const overall = scores[count] + overallOffset;
    let best = -1;
    let bestScore = Math.max(floor, overall) - HOPELESS;
    for (let name = 0; name < count; name++) if (scores[name] > bestScore) bestScore = scores[(best = name)];
    if (best < 0) return undefined;
    let odds = Math.exp(floor - bestScore) + Math.exp(overall - bestScore);
    for (let name = 0; name < count; name++) {
      if (scores[name] > bestScore - NEGLIGIBLE) odds += Math.exp(scores[name] - bestScore);
    }
    return { aspect: meaningful[best], chance: 1 / odds };
  };
}
