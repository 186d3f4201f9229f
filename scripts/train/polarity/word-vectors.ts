import { dot } from '../../../src/opinions/linear.js';
import { gaussian, type Random } from './example.js';

const NEIGHBOURS = 600;
const TOPICS = 4000;
const WINDOW = 4;
const POWER_STEPS = 3;
const COLUMNS = 2 * NEIGHBOURS + TOPICS;

interface SparseRow {
  readonly columns: Int32Array;
  readonly values: Float32Array;
}

/** For each word, how often each common word comes just before it, just after it, and near it. */
function countContexts(texts: readonly ArrayLike<number>[], size: number): Float32Array {
  const counts = new Float32Array(size * COLUMNS);
  for (const words of texts) {
    for (let position = 1; position < words.length - 1; position++) {
      const row = words[position] * COLUMNS;
      if (words[position - 1] < NEIGHBOURS) counts[row + words[position - 1]]++;
      if (words[position + 1] < NEIGHBOURS) counts[row + NEIGHBOURS + words[position + 1]]++;
      const end = Math.min(words.length, position + WINDOW + 1);
      for (let other = Math.max(0, position - WINDOW); other < end; other++) {
        if (other !== position && words[other] < TOPICS) counts[row + 2 * NEIGHBOURS + words[other]] += 0.5;
      }
    }
  }
  return counts;
}

/** Positive pointwise mutual information with smoothed contexts (Levy, Goldberg and Dagan 2015), in rows of length 1. */
function associations(counts: Float32Array, size: number): SparseRow[] {
  const columnTotals = new Float64Array(COLUMNS);
  for (let at = 0; at < counts.length; at++) columnTotals[at % COLUMNS] += counts[at];
  const smoothed = columnTotals.map((total) => total ** 0.75);
  const smoothedTotal = smoothed.reduce((sum, value) => sum + value);
  return Array.from({ length: size }, (_, word) => {
    const row = counts.subarray(word * COLUMNS, (word + 1) * COLUMNS);
    let total = 0;
    for (let column = 0; column < COLUMNS; column++) total += row[column];
    const columns: number[] = [];
    const values: number[] = [];
    for (let column = 0; column < COLUMNS; column++) {
      const ratio = row[column] && (row[column] * smoothedTotal) / (total * smoothed[column]);
      if (ratio <= 1) continue;
      columns.push(column);
      values.push((Math.log(ratio) * row[column]) / (row[column] + 1));
    }
    const length = Math.hypot(...values);
    return { columns: Int32Array.from(columns), values: Float32Array.from(values, (value) => value / length) };
  });
}

function along({ columns, values }: SparseRow, axis: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < columns.length; at++) sum += values[at] * axis[columns[at]];
  return sum;
}

/** The main axes of the rows, by subspace iteration. */
function mainAxes(rows: readonly SparseRow[], count: number, random: Random): Float64Array[] {
  const axes = Array.from({ length: count }, () => Float64Array.from({ length: COLUMNS }, () => gaussian(random)));
  for (let step = 0; step < POWER_STEPS; step++) {
    axes.forEach((axis, index) => {
      const next = new Float64Array(COLUMNS);
      for (const row of rows) {
        const weight = along(row, axis);
        for (let at = 0; at < row.columns.length; at++) next[row.columns[at]] += weight * row.values[at];
      }
      for (const earlier of axes.slice(0, index)) {
        const overlap = dot(next, earlier);
        for (let at = 0; at < COLUMNS; at++) next[at] -= overlap * earlier[at];
      }
      const length = Math.sqrt(dot(next, next));
      axes[index] = next.map((value) => value / length);
    });
  }
  return axes;
}

/** A vector for each word, close to those of the words that are used like it. */
export function wordVectors(
  texts: readonly ArrayLike<number>[],
  size: number,
  dimensions: number,
  random: Random,
): number[][] {
  const rows = associations(countContexts(texts, size), size);
  // The first axis tells little but how common a word is.
  const axes = mainAxes(rows, dimensions + 1, random).slice(1);
  return rows.map((row) => {
    const vector = axes.map((axis) => along(row, axis));
    const length = Math.hypot(...vector) + 0.02;
    return vector.map((value) => (value * Math.sqrt(dimensions)) / length / 2);
  });
}
