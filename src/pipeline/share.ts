import type { AspectPlan } from '../aspects/plan.js';
import type { Workload } from '../aspects/sample.js';
import type { Tally } from '../aspects/tally.js';
import type { CheckedReview, SkippedReview } from '../reviews/review.js';
import { type AnalyzedReview, checkLanguage, readerFor } from '../text/corpus.js';
import type { LanguageVotes } from '../text/language-screen.js';
import { assembleReport } from './assemble.js';
import type { Book } from './book.js';
import { assessBook } from './findings.js';
import type { AsyncOptions } from './options.js';
import { score, survey } from './passes.js';
import { planAspects, Reading } from './reading.js';
import type { Report } from './report.js';
import { Scoring } from './scoring.js';

/** What a share finds. */
export interface ShareResult<Opinions = Book> {
  readonly book: Opinions;
  readonly votes: [verdict: string, reviews: number][];
  readonly skipped: SkippedReview[];
}

/** All the reviews of some of the resources. Shares need nothing from each other but the plan. */
export interface Share {
  read(): Promise<Tally[]>;
  measure(plan: AspectPlan): Promise<ShareResult>;
}

/** A share that is worked on in this thread. */
export interface LocalShare extends Share {
  /** Between reading and measuring, analyses some of the reviews that are left. Tells whether more are. */
  readAhead(count: number): boolean;
}

export function localShare({ sample, rest }: Workload, options: AsyncOptions): LocalShare {
  const reading = new Reading(readerFor(options), options);
  const analyzed: AnalyzedReview[] = [];
  let ahead = 0;
  const analyze = (item: AnalyzedReview | CheckedReview): AnalyzedReview | undefined =>
    'passages' in item ? item : reading.read(item);
  const keep = (review: CheckedReview): void => {
    const usable = reading.read(review);
    if (usable) analyzed.push(usable);
  };
  return {
    async read() {
      if (!options.aspects) await survey([sample], keep, sample.length, options);
      return reading.endSurvey();
    },
    readAhead(count) {
      rest.slice(ahead, (ahead += count)).forEach(keep);
      return ahead < rest.length;
    },
    async measure(plan) {
      const scoring = new Scoring(reading.reader, plan, options);
      const unread = rest.slice(ahead);
      const total = analyzed.length + unread.length;
      await score<AnalyzedReview | CheckedReview>([analyzed, unread], analyze, scoring, total, options);
      return { book: scoring.book, votes: [...reading.votes], skipped: reading.skipped };
    },
  };
}

/** Reads every share, chooses the aspects once, and ranks what the shares find. */
export async function reportOn(
  shares: readonly Share[],
  skipped: SkippedReview[],
  options: AsyncOptions,
): Promise<Report> {
  const tallies = await Promise.all(shares.map((share) => share.read()));
  const plan = planAspects(tallies.flat(), options);
  const results = await Promise.all(
    shares.map(async (share) => {
      const { book, ...rest } = await share.measure(plan);
      return { findings: assessBook(book, plan.aspects, options), ...rest };
    }),
  );
  const votes: LanguageVotes = new Map();
  for (const [verdict, count] of results.flatMap((result) => result.votes)) {
    votes.set(verdict, (votes.get(verdict) ?? 0) + count);
  }
  checkLanguage(votes, options);
  const findings = results.map((result) => result.findings);
  return assembleReport(findings, plan.aspects, skipped.concat(...results.map((result) => result.skipped)), options);
}
