import { TRAINED, TRAINED_CODES } from '../../../src/languages/shipped.js';
import { languageIdentifier } from '../../../src/text/identify.js';
import type { Data } from '../../support/data.js';
import type { Figure, Section } from '../../support/figure.js';
import { reviewsIn, textsOf } from '../../train/identifier/corpora.js';

/** A short review has from two words up to this many. */
const SHORT = 5;
const UNSEEN_ENGLISH = [
  'devices',
  'fields/en-cars',
  'fields/en-dating-apps',
  'fields/en-drugs-webmd',
  'fields/en-game-steam',
];

function percent<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return (100 * items.filter(holds).length) / items.length;
}

/** A review's label is its corpus's language, which is wrong for a few. */
export function identification(data: Data, part: 'tune' | 'test'): Figure[] {
  const amongAll = languageIdentifier(TRAINED_CODES);
  return TRAINED_CODES.flatMap((code, place) => {
    const reviews = reviewsIn(data, code, part).flat().map(textsOf);
    const short = reviews.flat().filter((text) => {
      const words = text.match(/\p{L}+/gu)?.length ?? 0;
      return words >= 2 && words <= SHORT;
    });
    const alone = languageIdentifier([code]);
    const other = TRAINED_CODES[place === 0 ? 1 : 0];
    const asOther = languageIdentifier([other]);
    const name = TRAINED[code];
    return [
      {
        name: `${name}, right among six (%)`,
        value: percent(reviews, (texts) => amongAll(texts).place === place),
        limit: 98,
      },
      {
        name: `${name}, short, right among six (%)`,
        value: percent(short, (text) => amongAll([text]).place === place),
        limit: 92,
      },
      {
        name: `${name}, short, skipped in a call for ${TRAINED[other]} (%)`,
        value: percent(short, (text) => asOther([text]).place < 0),
        limit: 65,
      },
      {
        name: `${name}, short, kept in its own call (%)`,
        value: percent(short, (text) => alone([text]).place === 0),
        limit: 98,
      },
    ];
  });
}

export const measure: Section = (data) => {
  const identify = languageIdentifier(['en']);
  const reviews = UNSEEN_ENGLISH.flatMap((corpus) => data.reviews(corpus, 3000)).map(textsOf);
  const value = percent(reviews, (texts) => identify(texts).place < 0);
  return [
    ...identification(data, 'test'),
    { name: 'English of other fields, skipped (%)', value, limit: 0.1, lowerIsBetter: true },
  ];
};
