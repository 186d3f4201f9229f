import type { TrainedCode } from '../../../src/languages/shipped.js';
import type { CorpusReview, Data } from '../../support/data.js';

const MOST_REVIEWS = 3000;
const PARTS = 10;

const CORPORA: Record<TrainedCode, string> = {
  en: `apps clothing coursera fields/en-health-apps fields/en-hair-care-perfume fields/en-online-shops
    fields/en-coffee-shops fields/en-holiday-rentals fields/en-telecom fields/en-employers-banks`,
  fr: 'fr-restaurants fr-insurance fields/fr-health-apps',
  es: 'fields/es-beauty fields/es-health-apps fields/es-hotels-cuba',
  de: 'fields/de-beauty fields/de-coffee fields/de-employers fields/de-health-apps fields/de-restaurants',
  it: 'fields/it-beauty fields/it-fitness-app fields/it-health-apps',
  pt: 'fields/pt-beauty fields/pt-employers fields/pt-health-apps',
};

/** A language's reviews, corpus by corpus: a tenth to test on, a tenth to choose settings on, and the rest to learn from. */
export function reviewsIn(data: Data, code: TrainedCode, part: 'train' | 'tune' | 'test'): CorpusReview[][] {
  const partAt = (index: number): string => ['test', 'tune'][index % PARTS] ?? 'train';
  return CORPORA[code]
    .split(/\s+/)
    .map((corpus) => data.reviews(corpus, MOST_REVIEWS).filter((_, index) => partAt(index) === part));
}

export function textsOf({ text, pros, cons, title }: CorpusReview): string[] {
  return [text, pros, cons, title].filter((field) => field !== undefined);
}
