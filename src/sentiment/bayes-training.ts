import { ContradictionError, show } from '../core/error.js';
import { isRecord } from '../core/options.js';
import { readerFor } from '../text/corpus.js';
import type { TextOptions } from '../text/options.js';
import { languageIdentifier, type Verdict } from '../text/identify.js';
import { checkLanguage } from '../text/language-shares.js';
import { bayesFeatures } from './bayes-features.js';

/** A text to learn from. */
export interface LabelledText {
  /** A review, a sentence or a phrase. */
  readonly text: string;
  /** Its sentiment. */
  readonly label: 'positive' | 'negative';
}

const LABELS = ['positive', 'negative'] as const;
/** A feature's counts are of texts: positive then negative with its plain form, and the same with its negated form. */
const NEGATED = 2;
const COUNTS = 4;
const MOST_FEATURES = 10_000_000;

function labelOf(example: unknown, index: number): number {
  const fail = (fault: string): never => {
    throw new ContradictionError('invalid-input', `Text ${index} given to naiveBayes ${fault}.`);
  };
  if (!isRecord(example)) return fail(`is ${show(example)}. Pass objects with a text and a label`);
  if (typeof example.text !== 'string') fail(`has the text ${show(example.text)}. Give a string`);
  const label = LABELS.findIndex((name) => name === example.label);
  if (label < 0) fail(`has the label ${show(example.label)}. Use 'positive' or 'negative', and leave other texts out`);
  return label;
}

/** In how many texts of each class each feature occurs, plain and negated. */
function countFeatures(
  examples: Iterable<LabelledText>,
  options: TextOptions,
): { rows: Map<string, number>; counts: number[] } {
  const reader = readerFor(options);
  const visitFeatures = bayesFeatures(reader);
  const identify = languageIdentifier([reader.language.code]);
  const verdicts: { verdict: Verdict }[] = [];
  const rows = new Map<string, number>();
  const counts: number[] = [];
  let index = 0;
  for (const example of examples) {
    const label = labelOf(example, index++);
    const passage = reader.read(example.text);
    verdicts.push({ verdict: identify([example.text]) });
    const cells = new Set<number>();
    visitFeatures(passage, passage, (feature, isNegated) => {
      let row = rows.get(feature);
      if (row === undefined) rows.set(feature, (row = counts.push(0, 0, 0, 0) - COUNTS));
      cells.add(row + (isNegated ? NEGATED : 0) + label);
      if (rows.size <= MOST_FEATURES) return;
      throw new ContradictionError(
        'limit-exceeded',
        `The first ${index} texts given to naiveBayes hold over ${MOST_FEATURES} distinct features. Train on a sample.`,
      );
    });
    for (const cell of cells) counts[cell]++;
  }
  checkLanguage(verdicts, options);
  return { rows, counts };
}

/**
 * Each feature's log likelihood ratio, positive to negative, with Laplace smoothing and classes of equal weight.
 * Negation is balanced: a plain form in one class also counts as the negated form in the other, and the reverse.
 * So a negated form's ratio is the opposite of the plain form's, and one number serves for both.
 */
export function trainBayes(examples: Iterable<LabelledText>, options: TextOptions): Map<string, number> {
  const { rows, counts } = countFeatures(examples, options);
  const totals = [0, 0];
  counts.forEach((count, cell) => (totals[cell % LABELS.length] += count));
  if (totals.includes(0)) {
    throw new ContradictionError(
      'not-enough-data',
      `naiveBayes got no ${LABELS[totals.indexOf(0)]} text with a word in it. Pass texts of both labels.`,
    );
  }
  const [positiveShare, negativeShare] = totals.map((total) => Math.min(...totals) / total);
  const weights = new Map<string, number>();
  for (const [feature, row] of rows) {
    const [positive, negative, negatedPositive, negatedNegative] = counts.slice(row, row + COUNTS);
    if (positive + negative + negatedPositive + negatedNegative === 1 && feature.includes(' ')) continue;
    const forPositive = positiveShare * positive + negativeShare * negatedNegative;
    const forNegative = negativeShare * negative + positiveShare * negatedPositive;
    weights.set(feature, Math.round(1000 * Math.log((forPositive + 1) / (forNegative + 1))) / 1000 + 0);
  }
  return weights;
}
