import { mean } from 'simple-statistics';
import { keyOf } from '../../../src/aspects/keys.js';
import { groupBy } from '../../../src/core/groups.js';
import { contradictionIntensity, english } from '../../../src/index.js';
import { seededRandom } from '../../support/random.js';
import type { CorpusReview } from '../../support/data.js';
import type { Figure, Section } from '../../support/figure.js';

/** Each corpus, and how many of its first reviews make the catalogue. */
const CORPORA = { apps: Infinity, clothing: 12_000, coursera: Infinity, hotels: 4000, 'fields/en-cars': Infinity };
const LEAST_REVIEWS = 50;
const MOST_RESOURCES = 25;
const DROPPED = 0.05;

/** A contradiction, with its aspect's terms in the singular. */
interface Finding {
  readonly resource: string;
  readonly terms: readonly string[];
  readonly isStrong: boolean;
}

function findingsIn(reviews: readonly CorpusReview[]): Finding[] {
  const { aspects, contradictions } = contradictionIntensity(reviews);
  return contradictions.map(({ resource, aspect, level }) => ({
    resource,
    terms: aspects.find(({ name }) => name === aspect)?.terms.map((term) => keyOf(english, term)) ?? [],
    isStrong: level.endsWith('strong'),
  }));
}

/** Whether a finding is listed again, at any level, under an aspect that has its name among its terms or the reverse. */
function isAmong({ resource, terms }: Finding, others: readonly Finding[]): boolean {
  return others.some(
    (other) => other.resource === resource && (other.terms.includes(terms[0]) || terms.includes(other.terms[0])),
  );
}

/** For each strong finding of a resource that runs alone, whether it is in the catalogue, and in most of its reviews. */
function survivals(reviews: readonly CorpusReview[]): { inCatalogue: boolean; inMost: boolean }[] {
  const random = seededRandom(1);
  const catalogue = findingsIn(reviews);
  const resources = [...groupBy(reviews, ({ resource }) => resource).values()];
  return resources
    .filter(({ length }) => length >= LEAST_REVIEWS)
    .slice(0, MOST_RESOURCES)
    .flatMap((own) => {
      const most = findingsIn(own.filter(() => random() >= DROPPED));
      const strong = findingsIn(own).filter(({ isStrong }) => isStrong);
      return strong.map((finding) => ({ inCatalogue: isAmong(finding, catalogue), inMost: isAmong(finding, most) }));
    });
}

export const measure: Section = (data) => {
  const byCorpus = Object.entries(CORPORA).map(
    ([name, limit]) => [name, survivals(data.reviews(name, limit))] as const,
  );
  const all = byCorpus.flatMap(([, own]) => own);
  const figure = (name: string, test: 'inCatalogue' | 'inMost', limit: number): Figure => ({
    name,
    value: mean(all.map((one) => +one[test])),
    target: 0.95,
    limit,
    peers: Object.fromEntries(
      byCorpus.flatMap(([corpus, own]) => (own.length > 0 ? [[corpus, mean(own.map((one) => +one[test]))]] : [])),
    ),
  });
  return [
    { name: 'Strong findings of resources run alone', value: all.length, digits: 0 },
    figure('Also in the whole catalogue', 'inCatalogue', 0.9),
    figure('Still there without 5% of the reviews', 'inMost', 0.96),
  ];
};
