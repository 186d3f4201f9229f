import { logistic } from '../linear.js';

/** Log-odds that what is said of a span is positive, and that it is an opinion at all. */
export interface SpanLogits {
  readonly sign: number;
  readonly opinion: number;
}

/** The chance of a positive opinion, less that of a negative one. */
export function polarityOf({ sign, opinion }: SpanLogits): number {
  return logistic(opinion) * (2 * logistic(sign) - 1);
}
