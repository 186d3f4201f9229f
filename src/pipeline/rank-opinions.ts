import { countEach } from '../core/counts.js';
import { checkOptions } from '../core/options.js';
import { rankSettings } from '../ranking/options.js';
import { rank } from '../ranking/rank.js';
import type { Report } from '../ranking/report.js';
import { listReviews } from '../reviews/admit.js';
import { inInputOrder } from '../reviews/review.js';
import { groupByReview, type NumberedRow, skipRow } from '../rows/by-review.js';
import { checkRow, type ScoredOpinion } from '../rows/check.js';
import { commonestFirst } from '../text/language-shares.js';
import { languagesIn } from '../text/options.js';
import { UNDETERMINED } from '../text/word-languages.js';
import { ASYNC_RULES, type AsyncOptions } from './options.js';

/**
 * Ranks opinion rows: those of {@link extractOpinions}, your own labels or another tool's output. It loads no model.
 *
 * @param options - Only the {@link RankOptions} matter, but the options of the extraction can be passed as they are.
 * @example
 * rankOpinions([
 *   { aspect: 'battery', polarity: 0.9, rating: 5 },
 *   { aspect: 'battery', polarity: -0.8, rating: 1 },
 * ]).contradictions[0].aspect; // 'battery'
 */
export function rankOpinions(opinions: Iterable<ScoredOpinion>, options: AsyncOptions = {}): Report {
  checkOptions('rankOpinions', options, ASYNC_RULES);
  const { ratingScale, period, merge } = rankSettings(options);
  const given = languagesIn(options);
  const rows = Array.from(listReviews(opinions, 'opinions'), (row, index): NumberedRow => [
    index,
    checkRow(row, index, ratingScale, given),
  ]);
  const lacksDate = ([, { date }]: NumberedRow): boolean => period !== undefined && date === null;
  const undated = rows.filter(lacksDate).map((row) => skipRow(row, 'no-date'));
  const grouped = groupByReview(rows.filter((row) => !lacksDate(row)));
  const reviews = grouped.reviews.map((own) => ({
    resource: own[0].resource,
    rating: own[0].rating,
    opinions: merge(own),
  }));
  const names = new Set(reviews.flatMap((review) => review.opinions.map(({ aspect }) => aspect)));
  const aspects = Array.from(names, (name) => ({ name, terms: [name] }));
  const skipped = inInputOrder(undated.concat(grouped.skipped));
  const found = commonestFirst(countEach(rows.map(([, { language }]) => language ?? UNDETERMINED)));
  const codes = given.length > 0 ? given.map(({ code }) => code) : found.map(([code]) => code);
  return rank({ reviews, aspects, skipped, languages: codes.length > 0 ? codes : [UNDETERMINED] }, options);
}
