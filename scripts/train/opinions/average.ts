type Values = Float32Array | Float64Array;

/** The mean of some weights over moments of training. It does better on new text than any one of them. */
export class WeightAverage {
  private readonly sums: Float64Array[];
  private count = 0;

  constructor(private readonly arrays: readonly Values[]) {
    this.sums = arrays.map(({ length }) => new Float64Array(length));
  }

  add(): void {
    this.count++;
    this.arrays.forEach((values, number) => {
      const sum = this.sums[number];
      for (let at = 0; at < values.length; at++) sum[at] += values[at];
    });
  }

  /** Sets the weights to their mean. */
  apply(): void {
    this.arrays.forEach((values, number) => values.set(this.sums[number].map((sum) => sum / this.count)));
  }
}
