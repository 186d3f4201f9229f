/** No position, channel or layer is larger. Masking with it lets engines drop their overflow checks. */
export const SMALL = 0x3fff;
/** The same for an index into a table of all words. */
export const LARGE = 0x3fffffff;

/**
 * Adds `matrix × input` to `output`. The matrix has a row for each output, and the outputs come in fours:
 * four sums at once keep the processor from waiting on each addition.
 */
export function addProduct(matrix: Float64Array, input: Float64Array, output: Float64Array): void {
  const width = input.length & SMALL;
  for (let row = 0; row < output.length; row += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let column = 0; column < width; column++) {
      const at = (row & SMALL) * width + (column & SMALL);
      const value = input[column];
      first += matrix[at] * value;
      second += matrix[at + width] * value;
      third += matrix[at + 2 * width] * value;
      fourth += matrix[at + 3 * width] * value;
    }
    output[row] += first;
    output[row + 1] += second;
    output[row + 2] += third;
    output[row + 3] += fourth;
  }
}

/** max(0, x) with no branch to mispredict. */
export function rectified(value: number): number {
  return (value + Math.abs(value)) * 0.5;
}

/** Odds beyond this logit are as good as certain. */
const LARGEST_LOGIT = 30;

/** e to a logit, as the 256th power of a short series. It is within 1 in 10,000 up to 10, and quicker than `Math.exp`. */
export function exp(logit: number): number {
  const part = (logit < -LARGEST_LOGIT ? -LARGEST_LOGIT : logit > LARGEST_LOGIT ? LARGEST_LOGIT : logit) / 256;
  let power = 1 + part + part * part * (0.5 + part * (1 / 6));
  power *= power;
  power *= power;
  power *= power;
  power *= power;
  power *= power;
  power *= power;
  power *= power;
  return power * power;
}

export function logistic(logit: number): number {
  return 1 / (1 + exp(-logit));
}

/** Sets `hidden` to the rectified `matrix × input + biases`. The layer has a row for each unit, and then the biases. */
export function applyHidden(layer: Float64Array, input: Float64Array, hidden: Float64Array): void {
  const biases = hidden.length * input.length;
  for (let unit = 0; unit < hidden.length; unit++) hidden[unit] = layer[biases + unit];
  addProduct(layer, input, hidden);
  for (let unit = 0; unit < hidden.length; unit++) hidden[unit] = rectified(hidden[unit]);
}

/**
 * Sets `output` to the biases plus each hidden unit's row, times that unit. Most units are 0 and cost nothing, and the
 * others are taken two at a time.
 */
export function applyOutput(layer: Float64Array, hidden: Float64Array, output: Float64Array): void {
  const width = output.length & SMALL;
  const count = hidden.length & SMALL;
  for (let at = 0; at < width; at++) output[at] = layer[count * width + at];
  for (let unit = 0; unit < count; unit++) {
    const first = hidden[unit];
    if (first === 0) continue;
    const firstRow = (unit & SMALL) * width;
    do unit++;
    while (unit < count && hidden[unit] === 0);
    const second = unit < count ? hidden[unit] : 0;
    const secondRow = (unit & SMALL) * width;
    for (let at = 0; at < width; at++) output[at] += first * layer[firstRow + at] + second * layer[secondRow + at];
  }
}

export function dot(first: Float64Array, second: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += first[at] * second[at];
  return sum;
}

export function isZero(vector: Float64Array): boolean {
  for (let at = 0; at < vector.length; at++) if (vector[at] !== 0) return false;
  return true;
}

/** Scales a vector to length 1, unless it is all zeros, and returns it. */
export function normalize(vector: Float64Array): Float64Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] /= length;
  return vector;
}

export function addScaled(sum: Float64Array, scale: number, vector: Float64Array): void {
  const length = Math.min(sum.length, vector.length);
  for (let at = 0; at < length; at++) sum[at] += scale * vector[at];
}
