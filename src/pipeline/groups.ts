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

export function opinionsByAspect(book: Book, { reviewers }: Cohort): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (const reviewer of reviewers) {
    const { from, to } = book.opinionsOf(reviewer);
    for (let opinion = from; opinion < to; opinion++) {
      const group = groups.get(book.aspectOf(opinion));
      if (group === undefined) groups.set(book.aspectOf(opinion), [opinion]);
      else group.push(opinion);
    }
  }
  return groups;
}
