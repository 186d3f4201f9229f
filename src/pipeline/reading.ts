import { givenAspects } from '../aspects/given.js';
import { type AspectPlan, chooseAspects } from '../aspects/plan.js';
import { drawSample, type Workload } from '../aspects/sample.js';
import { Survey } from '../aspects/survey.js';
import type { Tally } from '../aspects/tally.js';
import { english } from '../languages/english/index.js';
import { type CheckedReview, skip, type SkippedReview } from '../reviews/review.js';
import { type AnalyzedReview, ReviewReader } from '../text/corpus.js';
import type { LanguageVotes } from '../text/language-screen.js';
import type { Reader } from '../text/reader.js';
import type { AsyncOptions } from './options.js';

export function workloadOf(reviews: readonly CheckedReview[], options: AsyncOptions): Workload {
  return options.aspects ? { sample: [], rest: reviews } : drawSample(reviews, options.preset);
}

/** One pass over checked reviews: it analyses each, notes those that it cannot use, and may count their nouns. Those that it does not count, it only skims. */
export class Reading {
  readonly skipped: SkippedReview[] = [];
  private readonly reviewReader: ReviewReader;
  private survey?: Survey;

  constructor(
    readonly reader: Reader,
    private readonly options: AsyncOptions,
    isSurvey = options.aspects === undefined,
  ) {
    this.reviewReader = new ReviewReader(reader);
    if (isSurvey) this.survey = new Survey(reader, options, options.preset ?? 'default');
  }

  get votes(): LanguageVotes {
    return this.reviewReader.votes;
  }

  read(review: CheckedReview): AnalyzedReview | undefined {
    const lacksDate = this.options.period !== undefined && review.time === null;
    const outcome = lacksDate ? skip(review, 'no-date') : this.reviewReader.read(review, !this.survey);
    if ('reason' in outcome) {
      this.skipped.push(outcome);
      return undefined;
    }
    this.survey?.add(review.resource, outcome.passages);
    return outcome;
  }

  /** What the survey counted, if there is one. Later reviews are not counted. */
  endSurvey(): Tally[] {
    const tallies = this.survey ? [this.survey.tally()] : [];
    this.survey = undefined;
    return tallies;
  }

  /** Analyses each review only when it is asked for. */
  *readEach(reviews: readonly CheckedReview[]): Generator<AnalyzedReview> {
    for (const review of reviews) {
      const analyzed = this.read(review);
      if (analyzed) yield analyzed;
    }
  }
}

export function planAspects(tallies: readonly Tally[], options: AsyncOptions): AspectPlan {
  const { language = english, preset = 'default' } = options;
  return options.aspects ? givenAspects(options, language) : chooseAspects(tallies, language, options, preset);
}
