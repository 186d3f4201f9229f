import { countEach } from '../core/counts.js';
import { checkOptions } from '../core/options.js';
import { rankSettings } from '../ranking/options.js';
import { rank } from '../ranking/rank.js';
import type { Report } from '../ranking/report.js';
import { groupByReview, toTable } from '../rows/by-review.js';
import { checkRows, type ScoredOpinion } from '../rows/check.js';
import { languagesFound } from '../text/language-shares.js';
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
  const rows = checkRows(opinions, ratingScale, given);
  const grouped = groupByReview(rows, period !== undefined);
  const { table, reviews } = toTable(grouped.reviews, merge);
  const aspects = table.aspects.values.map((name) => ({ name, terms: [name] }));
  const found = languagesFound(countEach(rows.map(({ language }) => language ?? UNDETERMINED)));
  const codes = given.length > 0 ? given.map(({ code }) => code) : found.map(([code]) => code);
  const languages = codes.length > 0 ? codes : [UNDETERMINED];
  return rank({ table, reviews, aspects, skipped: grouped.skipped, languages }, options);
}
