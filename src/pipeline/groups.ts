import { periodsOf } from '../dispersion/periods.js';
import type { Period, PeriodUnit } from '../dispersion/types.js';
import type { Book } from './book.js';

/** The reviews of one resource in one period, or over all time. */
export interface Cohort {
  readonly reviewers: readonly number[];
  readonly period?: Period;
}

export function cohortsOf(book: Book, reviewers: readonly number[], unit: PeriodUnit | undefined): Cohort[] {
  if (unit === undefined) return [{ reviewers }];
  const timeOf = (reviewer: number): number => book.reviewers.timeOf(reviewer) ?? 0;
  const inTime = [...reviewers].sort((first, second) => timeOf(first) - timeOf(second));
  const times = inTime.map(timeOf);
  let end = 0;
  return periodsOf(times, unit).map(({ period, to }) => {
    const start = end;
    while (times[end] < to) end++;
    return { period, reviewers: inTime.slice(start, end) };
  });
}

/** Sorts the opinions of one cohort after another by aspect. */
export class Grouping {
  /** The aspects that the latest cohort names. */
  aspects: number[] = [];
  /** Its opinions on each aspect. */
  readonly groups: (number[] | undefined)[];

  constructor(
    private readonly book: Book,
    aspectCount: number,
  ) {
    this.groups = Array.from({ length: aspectCount }, () => undefined);
  }

  sort({ reviewers }: Cohort): void {
    const { book, groups } = this;
    for (const aspect of this.aspects) groups[aspect] = undefined;
    this.aspects = [];
    for (const reviewer of reviewers) {
      const { from, to } = book.opinionsOf(reviewer);
      for (let opinion = from; opinion < to; opinion++) {
        const aspect = book.aspectOf(opinion);
        const group = groups[aspect];
        if (group !== undefined) group.push(opinion);
        else {
          groups[aspect] = [opinion];
          this.aspects.push(aspect);
        }
      }
    }
  }
}
