import type { Aspect } from '../aspects/options.js';
import { checkOptions } from '../core/options.js';
import type { Extracted } from '../ranking/rank.js';
import type { Review, SkippedReview } from '../reviews/review.js';
import type { ReviewSource } from '../reviews/source.js';
import { formatTime } from '../reviews/time.js';
import type { OpinionRow } from '../rows/row.js';
import { extractAsync } from './extract-async.js';
import { extract } from './extract.js';
import { ASYNC_RULES, type AsyncOptions, type Options, RULES } from './options.js';

/** The result of {@link extractOpinions}. It is plain JSON. */
export interface Extraction {
  /** The version of this shape. */
  format: 1;
  /** The aspects that were looked for. Pass them as the `aspects` option to read further reviews in the same way. */
  aspects: Aspect[];
  /** A row for each review and aspect that it speaks of, in the order of the reviews. */
  opinions: OpinionRow[];
  /** The reviews that were left out, and why. */
  skipped: SkippedReview[];
}

/** The table's rows as plain objects, in the order of the reviews. */
export function* plainRows({ table, reviews }: Extracted): Generator<OpinionRow> {
  for (const review of [...reviews].sort((first, second) => table.indexOf(first) - table.indexOf(second))) {
    let date: string | null | undefined;
    let attributes: OpinionRow['attributes'] | undefined;
    for (const number of table.rowsOf([review])) {
      const row = table.row(number);
      const { id, idIsPosition, resource, rating, time, language, aspect, polarity } = row;
      const { field, text, start, mention, mentionPolarity, quoteScore, phrase, reason, opposite } = row;
      // The table keeps equal attributes once, and a user may change those of one review.
      attributes ??= { ...row.attributes };
      date ??= time === null ? null : formatTime(time);
      const end = start + text.length;
      yield {
        id,
        idIsPosition,
        resource,
        rating,
        date,
        attributes,
        language,
        aspect,
        polarity,
        field,
        text,
        start,
        end,
        mention,
        mentionPolarity,
        quoteScore,
        phrase,
        reason,
        opposite,
      };
    }
  }
}

function toExtraction(extracted: Extracted<Aspect>): Extraction {
  return { format: 1, aspects: extracted.aspects, opinions: [...plainRows(extracted)], skipped: extracted.skipped };
}

/**
 * The first half of the main call: what each review says of each aspect, as rows to store, filter and rank.
 *
 * @example
 * const { aspects, opinions } = extractOpinions(reviews);
 * opinions.push(...extractOpinions([newReview], { aspects }).opinions);
 * rankOpinions(opinions).contradictions;
 */
export function extractOpinions(reviews: Iterable<Review>, options: Options = {}): Extraction {
  checkOptions('extractOpinions', options, RULES);
  return toExtraction(extract(reviews, options));
}

/** {@link extractOpinions} for providers that answer later and for reviews that arrive as a stream. */
export async function extractOpinionsAsync(reviews: ReviewSource, options: AsyncOptions = {}): Promise<Extraction> {
  checkOptions('extractOpinionsAsync', options, ASYNC_RULES);
  return toExtraction(await extractAsync(reviews, options));
}
