import { ContradictionError } from '../core/error.js';
import { FIVE_STARS } from '../reviews/rating.js';
import { checkLanguage, readerFor } from '../text/corpus.js';
import { assembleReport } from './assemble.js';
import type { AsyncOptions } from './options.js';
import { score } from './passes.js';
import { planAspects, Reading } from './reading.js';
import type { Report } from './report.js';
import { Scoring } from './scoring.js';
import { isRereadable, type StreamedSource, StreamIntake } from './source.js';
import { surveyStream } from './stream-survey.js';

/** Reports on a source whose text is never all in memory: in one pass with given aspects, else in two or three. */
export async function reportOnStream(source: StreamedSource, options: AsyncOptions): Promise<Report> {
  if (options.aspects === undefined && !isRereadable(source)) {
    throw new ContradictionError(
      'invalid-input',
      'A stream can be read only once, and discovering aspects takes two passes. ' +
        'Give the aspects option, or pass a function that opens the stream, such as () => openReviews().',
    );
  }
  const intake = new StreamIntake(source, options.ratingScale ?? FIVE_STARS, options.signal);
  const reader = readerFor(options);
  const plan = planAspects(options.aspects ? [] : await surveyStream(intake, reader, options), options);
  const isOnePass = intake.total === null;
  const reading = new Reading(reader, options, false);
  const scoring = new Scoring(reader, plan, options, { copiesQuotes: true, mayWithdraw: isOnePass });
  await score(intake.pass(), (review) => reading.read(review), scoring, intake.usable, options);
  checkLanguage(reading.votes, options);
  if (isOnePass && intake.ledger.hasReplaced) scoring.book.withdraw(intake.ledger.losers);
  return assembleReport([scoring.findings()], plan.aspects, intake.skippedWith(reading.skipped), options);
}
