import { mayBeSampled, passedOver, sketchOf } from '../aspects/sample.js';
import type { Tally } from '../aspects/tally.js';
import { withRoom } from '../core/arrays.js';
import { fingerprintOf } from '../reviews/ledger.js';
import type { CheckedReview } from '../reviews/review.js';
import type { Reader } from '../text/reader.js';
import type { AsyncOptions } from './options.js';
import { survey } from './passes.js';
import { Reading } from './reading.js';
import type { StreamIntake } from './source.js';

/**
 * Surveys the same reviews of a source as of an array. The first pass is enough unless the source is large enough to be
 * sampled, or a review is replaced: a survey cannot forget one, so it is then begun again in a second pass.
 */
export async function surveyStream(intake: StreamIntake, reader: Reader, options: AsyncOptions): Promise<Tally[]> {
  const positions = new Map<string, number[]>();
  /** Each review's sketch, then its fingerprint. */
  let keys = new Int32Array(0);
  let count = 0;
  let largest = 0;
  const isSampled = (): boolean => options.preset !== 'paper' && mayBeSampled(largest, count);
  const isWholeSoFar = (): boolean => !isSampled() && !intake.ledger.hasReplaced;
  let reading = new Reading(reader, options);
  const read = (review: CheckedReview): void => reader.release(reading.read(review)?.passages ?? []);
  const enter = (review: CheckedReview): void => {
    const own = positions.get(review.resource) ?? [];
    if (own.length === 0) positions.set(review.resource, own);
    largest = Math.max(largest, own.push(review.index));
    keys = withRoom(keys, 2 * review.index + 2);
    keys[2 * review.index] = sketchOf(review);
    keys[2 * review.index + 1] = fingerprintOf(review);
    count = review.index + 1;
    if (isWholeSoFar()) read(review);
  };

  await survey(intake.pass(), enter, null, options);
  if (isWholeSoFar()) return reading.endSurvey();

  const { losers } = intake.ledger;
  const resources = Array.from(positions.values(), (own) => own.filter((index) => !losers.has(index)));
  const byIndex = { sketch: (index: number) => keys[2 * index], fingerprint: (index: number) => keys[2 * index + 1] };
  const passed = new Set(isSampled() ? passedOver(resources, byIndex) : []);
  reading = new Reading(reader, options);
  await survey(intake.pass(), (review) => passed.has(review.index) || read(review), intake.usable, options);
  return reading.endSurvey();
}
