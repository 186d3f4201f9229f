import workerpool from 'workerpool';
import type { AspectPlan } from '../aspects/plan.js';
import type { Tally } from '../aspects/tally.js';
import type { AsyncOptions } from '../pipeline/options.js';
import { packBook } from '../pipeline/packed-book.js';
import { localShare, type Share, type ShareResult } from '../pipeline/share.js';
import { eagerShare } from './eager-share.js';
import { builtInLanguage } from './language.js';
import { fromColumns, type ReviewColumns } from './review-columns.js';

let share: Share;

async function read(
  sample: ReviewColumns,
  rest: ReviewColumns,
  options: AsyncOptions,
  languageCode?: string,
): Promise<Tally[]> {
  const workload = { sample: fromColumns(sample), rest: fromColumns(rest) };
  share = eagerShare(localShare(workload, { ...options, language: await builtInLanguage(languageCode) }));
  return share.read();
}

async function measure(plan: AspectPlan): Promise<ShareResult<Float64Array>> {
  const result = await share.measure(plan);
  return { ...result, book: packBook(result.book) };
}

workerpool.worker({ read, measure });
