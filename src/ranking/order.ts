import { compareStrings } from '../core/strings.js';
import { total } from '../dispersion/counts.js';
import type { Agreement, Contradiction, Subject } from './report.js';

type ByIntensity = Subject & Pick<Contradiction, 'intensity'>;
type ByCounts = Subject & Pick<Agreement, 'counts'>;

function compareSubjects(first: Subject, second: Subject): number {
  return (
    compareStrings(first.resource, second.resource) ||
    compareStrings(first.aspect, second.aspect) ||
    compareStrings(first.period?.start ?? '', second.period?.start ?? '')
  );
}

export function strongestFirst(first: ByIntensity, second: ByIntensity): number {
  return second.intensity - first.intensity || compareSubjects(first, second);
}

export function mostDiscussedFirst(first: ByCounts, second: ByCounts): number {
  return total(second.counts) - total(first.counts) || compareSubjects(first, second);
}
