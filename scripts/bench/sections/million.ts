import { seededRandom } from '../../support/random.js';
import type { Section } from '../../support/figure.js';
import { shuffled } from '../../support/shuffle.js';
import { COMMAND } from '../built.js';
import { type PlainReview, reviewsOf, temporaryCsv } from '../corpora.js';
import { runNode } from '../timing.js';

const CORPORA = ['hotels', 'restaurants', 'clothing', 'devices', 'apps', 'coursera', 'coursera-unrated'];
const BATCH = 10_000;

/** The pool over and over, each time in a new order, under new ids and resources, and with a word of its own. */
function* varied(pool: readonly PlainReview[], count: number): Generator<PlainReview[]> {
  let order: PlainReview[] = [];
  let batch: PlainReview[] = [];
  for (let index = 0; index < count; index++) {
    const round = Math.floor(index / pool.length);
    if (index % pool.length === 0) order = shuffled(pool, seededRandom(round));
    const review = order[index % pool.length];
    const text = `${review.text} Order x${(index % 200_000).toString(36)}.`;
    if (batch.push({ ...review, id: `r${index}`, resource: `${review.resource}/${round}`, text }) < BATCH) continue;
    yield batch;
    batch = [];
  }
}

/** The command, with aspect discovery, on a CSV file of 100,000 reviews and on one of 1,000,000. */
export const measure: Section = (data) => {
  const pool = CORPORA.flatMap((corpus) => reviewsOf(data, corpus));
  const [tenth, whole] = [100_000, 1_000_000].map((count) => runNode(COMMAND, temporaryCsv(varied(pool, count))));
  const peers = { 'seconds: 100,000': tenth.seconds, '1,000,000': whole.seconds };
  return [
    { name: 'peak resident memory (MB)', value: whole.megabytes, target: 1000, lowerIsBetter: true, digits: 0 },
    {
      name: 'time for ten times the reviews (×)',
      value: whole.seconds / tenth.seconds,
      target: 11,
      lowerIsBetter: true,
      peers,
    },
  ];
};
