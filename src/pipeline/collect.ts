import type { Aspect } from '../aspects/options.js';
import { DEFAULT_CODE } from '../languages/shipped.js';
import type { Extracted } from '../ranking/rank.js';
import { without } from '../reviews/deduplicate.js';
import { inInputOrder, type SkippedReview } from '../reviews/review.js';
import { OpinionTable } from '../rows/table.js';
import type { Texts } from '../rows/texts.js';
import type { ExtractedReview } from '../rows/to-rows.js';
import { checkLanguage } from '../text/language-shares.js';
import { languagesIn } from '../text/options.js';
import type { AsyncOptions } from './options.js';

/** Joins chunks of rows, which may come in any order. */
export interface Collector {
  readonly add: (chunk: readonly ExtractedReview[]) => void;
  /** `setAside` may name reviews that have been added, since a stream's repeats are known only at its end. */
  readonly finish: (aspects: Aspect[], setAside: readonly SkippedReview[]) => Extracted<Aspect>;
}

export function collectRows(options: AsyncOptions, texts?: Texts): Collector {
  const table = new OpinionTable(texts);
  const unused: SkippedReview[] = [];
  const verdicts: Pick<ExtractedReview, 'index' | 'verdict'>[] = [];
  return {
    add(chunk) {
      for (const review of chunk) {
        if (options.language === undefined) verdicts.push({ index: review.index, verdict: review.verdict });
        if (review.skipped) unused.push(review.skipped);
        else table.add(review);
      }
    },
    finish(aspects, setAside) {
      checkLanguage(without(verdicts, setAside), options, true);
      const repeated = new Set(setAside.map(({ index }) => index));
      return {
        table,
        reviews: table.ids.map((_, review) => review).filter((review) => !repeated.has(table.indexOf(review))),
        aspects,
        skipped: inInputOrder(setAside.concat(without(unused, setAside))),
        languages: options.language ? languagesIn(options).map(({ code }) => code) : [DEFAULT_CODE],
      };
    },
  };
}
