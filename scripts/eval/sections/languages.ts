import { SHIPPED, SHIPPED_CODES } from '../../../src/languages/shipped.js';
import { languageIdentifier } from '../../../src/text/identify.js';
import type { Data } from '../../support/data.js';
import type { Figure, Section } from '../../support/figure.js';
import { reviewsIn, textsOf } from '../../train/identifier/corpora.js';

/** A short review has from two words up to this many. */
const SHORT = 5;

function percent<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return (100 * items.filter(holds).length) / items.length;
}

/** A review's label is its corpus's language, which is wrong for a few. */
export function identification(data: Data, part: 'tune' | 'test'): Figure[] {
  const amongAll = languageIdentifier(SHIPPED_CODES);
  return SHIPPED_CODES.flatMap((code, place) => {
    const reviews = reviewsIn(data, code, part).flat().map(textsOf);
    const short = reviews.flat().filter((text) => {
      const words = text.match(/\p{L}+/gu)?.length ?? 0;
      return words >= 2 && words <= SHORT;
    });
    const alone = languageIdentifier([code]);
    const other = SHIPPED_CODES[place === 0 ? 1 : 0];
    const asOther = languageIdentifier([other]);
    const name = SHIPPED[code];
    return [
      {
        name: `${name}, right among six (%)`,
        value: percent(reviews, (texts) => amongAll(texts).place === place),
        limit: 90,
      },
      {
        name: `${name}, short, right among six (%)`,
        value: percent(short, (text) => amongAll([text]).place === place),
        limit: 75,
      },
      {
        name: `${name}, short, skipped in a call for ${SHIPPED[other]} (%)`,
        value: percent(short, (text) => asOther([text]).place < 0),
        limit: 60,
      },
      {
        name: `${name}, short, kept in its own call (%)`,
        value: percent(short, (text) => alone([text]).place === 0),
        limit: 85,
      },
    ];
  });
}

export const measure: Section = (data) => {
  const identify = languageIdentifier(['en']);
  const skipped = percent(data.reviews('employers').map(textsOf), (texts) => identify(texts).place < 0);
  return [
    ...identification(data, 'test'),
    { name: 'employers, skipped in a call for English (%)', value: skipped, limit: 0.5, lowerIsBetter: true },
  ];
};
