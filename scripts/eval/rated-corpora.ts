import type { RatingScale } from '../../src/index.js';
import type { CorpusReview, Data } from '../support/data.js';

/** A file besides the hotels whose reviewers gave stars for each aspect. Nothing is tuned on these. */
export interface RatedCorpus {
  readonly file: string;
  /** The name that a user would give to each key of `aspectRatings`. */
  readonly names: Readonly<Record<string, string>>;
  readonly ratingScale?: RatingScale;
}

const FLIGHT = {
  SeatComfort: 'seat',
  CabinStaffService: 'crew',
  GroundService: 'ground service',
  'Food&Beverages': 'food',
  InflightEntertainment: 'entertainment',
  ValueForMoney: 'value',
};
const JOB = { career: 'career', pay: 'pay', culture: 'culture', management: 'management' };

export const RATED_CORPORA: readonly RatedCorpus[] = [
  { file: 'employers', names: { ...JOB, 'work-life balance': 'work-life balance' } },
  { file: 'fields/en-employers-banks', names: { ...JOB, workLifeBalance: 'work-life balance' } },
  { file: 'airline-1-to-10', names: FLIGHT, ratingScale: [1, 10] },
  {
    file: 'fields/en-airline-seats',
    names: {
      seat_legroom: 'legroom',
      seat_recline: 'recline',
      seat_width: 'width',
      aisle_space: 'aisle',
      viewing_tv: 'screen',
    },
  },
  { file: 'fields/en-drugs-druglib', names: { effectiveness: 'effectiveness', sideEffects: 'side effects' } },
  { file: 'fields/en-airline-ryanair', names: FLIGHT },
  { file: 'fields/en-broadband', names: { customerService: 'service', speed: 'speed', reliability: 'reliability' } },
  { file: 'fields/en-drugs-webmd', names: { effectiveness: 'effectiveness', easeOfUse: 'ease of use' } },
];

/** The corpus's reviews, with their aspect stars under the user's names. */
export function readRated(data: Data, { file, names }: RatedCorpus): CorpusReview[] {
  return data.reviews(file).map((review) => {
    const stars = Object.entries(review.aspectRatings ?? {}).filter(([key]) => key in names);
    return { ...review, aspectRatings: Object.fromEntries(stars.map(([key, value]) => [names[key], value])) };
  });
}
