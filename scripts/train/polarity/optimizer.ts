import { gaussian, type Random } from './example.js';

const MOMENTUM = 0.9;
const MEMORY = 0.995;

/** Dense weights, trained by Adam with decoupled decay. */
export class DenseWeights {
  readonly gradient: Float64Array;
  private readonly mean: Float64Array;
  private readonly square: Float64Array;
  private steps = 0;

  constructor(readonly values: Float64Array) {
    this.gradient = new Float64Array(values.length);
    this.mean = new Float64Array(values.length);
    this.square = new Float64Array(values.length);
  }

  step(rate: number, decay: number): void {
    const { values, gradient, mean, square } = this;
    this.steps++;
    const size = (rate * Math.sqrt(1 - MEMORY ** this.steps)) / (1 - MOMENTUM ** this.steps);
    for (let at = 0; at < values.length; at++) {
      mean[at] += (1 - MOMENTUM) * (gradient[at] - mean[at]);
      square[at] += (1 - MEMORY) * (gradient[at] ** 2 - square[at]);
      values[at] -= (size * mean[at]) / (Math.sqrt(square[at]) + 1e-6) + rate * decay * values[at];
    }
    gradient.fill(0);
  }
}

export function randomWeights(size: number, spread: number, random: Random): DenseWeights {
  return new DenseWeights(Float64Array.from({ length: size }, () => spread * gaussian(random)));
}

/** A table of which few rows are used at once, trained by Adagrad. `inertia` keeps rare rows near zero. */
export class SparseWeights {
  readonly values: Float32Array;
  private readonly squares: Float32Array;

  constructor(
    rows: number,
    private readonly width: number,
    private readonly inertia: number,
  ) {
    this.values = new Float32Array(rows * width);
    this.squares = new Float32Array(rows);
  }

  step(row: number, gradient: Float64Array, rate: number, decay: number): void {
    const { values, width } = this;
    let square = 0;
    for (let part = 0; part < width; part++) square += gradient[part] ** 2;
    this.squares[row] += square / width;
    const size = rate / Math.sqrt(this.inertia + this.squares[row]);
    for (let part = 0, at = row * width; part < width; part++, at++) {
      values[at] -= size * (gradient[part] + decay * values[at]);
    }
  }
}

/** Adds the gradient of the matrix in `addProduct(matrix, input, output)`, given that of the output. */
export function addMatrixGradient(gradient: Float64Array, input: Float64Array, outputGradient: Float64Array): void {
  const width = input.length;
  for (let row = 0; row < outputGradient.length; row += 4) {
    const first = outputGradient[row];
    const second = outputGradient[row + 1];
    const third = outputGradient[row + 2];
    const fourth = outputGradient[row + 3];
    for (let column = 0, at = row * width; column < width; column++, at++) {
      const value = input[column];
      gradient[at] += first * value;
      gradient[at + width] += second * value;
      gradient[at + 2 * width] += third * value;
      gradient[at + 3 * width] += fourth * value;
    }
  }
}

/** As {@link addMatrixGradient}, and sets the gradient of the input too. */
export function backProduct(
  { values, gradient }: DenseWeights,
  input: Float64Array,
  outputGradient: Float64Array,
  inputGradient: Float64Array,
): void {
  const width = input.length;
  inputGradient.fill(0);
  for (let row = 0; row < outputGradient.length; row += 4) {
    const first = outputGradient[row];
    const second = outputGradient[row + 1];
    const third = outputGradient[row + 2];
    const fourth = outputGradient[row + 3];
    for (let column = 0, at = row * width; column < width; column++, at++) {
      inputGradient[column] +=
        first * values[at] +
        second * values[at + width] +
        third * values[at + 2 * width] +
        fourth * values[at + 3 * width];
    }
  }
  addMatrixGradient(gradient, input, outputGradient);
}
