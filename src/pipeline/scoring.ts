import { Finder } from '../aspects/finder.js';
import type { AspectPlan } from '../aspects/plan.js';
import { digest } from '../core/hash.js';
import { builtInPolarity } from '../sentiment/built-in.js';
import { asBatchProvider, scoreNow } from '../sentiment/contract.js';
import { toMention, windowAround } from '../sentiment/mention.js';
import { type SpanScorer, spanScorerOf } from '../sentiment/passage-provider.js';
import type { Mention } from '../sentiment/provider.js';
import type { AnalyzedReview } from '../text/corpus.js';
import { textOf, tokensWithin } from '../text/passage.js';
import type { Reader } from '../text/reader.js';
import { Book, type Keeping } from './book.js';
import { assessBook, type Findings } from './findings.js';
import type { Hit } from './hit.js';
import { type AsyncOptions, rankSettings } from './options.js';
import { Questions } from './questions.js';
import { SentenceQuoter } from './quotes.js';
import { Voices } from './voices.js';

const DEFAULT_BATCH_SIZE = 32;

type Place = Pick<Hit, 'passage' | 'from' | 'to'>;

/** The mention in a text of its own that holds only the paper's window, so that no model can see past it. */
function withinWindow(reader: Reader, { passage, from, to }: Place): Place {
  const window = windowAround(reader, passage, from, to);
  const { starts, ends } = passage.tokens;
  const cut = reader.read(textOf(passage, window.from, window.to));
  return { passage: cut, ...tokensWithin(cut, starts[from] - starts[window.from], ends[to - 1] - starts[window.from]) };
}

/** Finds the mentions of a plan's aspects, has them scored, and keeps the opinions. */
export class Scoring {
  readonly book: Book;
  /** What a user's provider has yet to be asked. The library's own models are called directly and need none. */
  readonly questions?: Questions;
  private readonly scoreSpan?: SpanScorer;
  private readonly finder: Finder;
  private readonly voices: Voices<Hit>;
  private readonly isPaper: boolean;

  constructor(
    private readonly reader: Reader,
    private readonly plan: AspectPlan,
    private readonly options: AsyncOptions,
    keeping: Keeping = {},
  ) {
    const { method, ratingScale } = rankSettings(options);
    this.isPaper = method === 'paper';
    this.book = new Book({ ...keeping, period: options.period });
    this.finder = new Finder(plan, reader);
    this.voices = new Voices(this.book, plan.aspects.length, this.isPaper, new SentenceQuoter(reader, ratingScale));

    const provider = asBatchProvider(options.polarity ?? builtInPolarity(reader.language));
    this.scoreSpan = spanScorerOf(provider, reader);
    if (this.scoreSpan) return;
    const isFunction = typeof options.polarity === 'function';
    this.questions = new Questions(
      provider,
      // Inline functions all have the name of their option.
      isFunction ? `${provider.name}:${digest(String(options.polarity))}` : provider.name,
      isFunction ? 1 : (options.batchSize ?? DEFAULT_BATCH_SIZE),
      options.cache,
      (hit) => this.describe(hit),
      (review, hits) => this.voices.record(review, hits),
    );
  }

  add({ review, passages }: AnalyzedReview): void {
    const hits: Hit[] = [];
    for (const passage of passages) {
      const field = passage === passages[0] ? 'text' : 'title';
      // The built-in model reads no tags.
      if (this.options.polarity) this.reader.settle(passage, passage.from, passage.to);
      for (const { aspect, from, to } of this.finder.find(review.resource, passage)) {
        const hit: Hit = { passage, field, aspect, from, to, polarity: null };
        if (this.scoreSpan) {
          const place = this.placeOf(hit);
          hit.polarity = this.scoreSpan(place.passage, place.from, place.to);
        }
        hits.push(hit);
      }
    }
    if (this.questions) return this.questions.add(review, hits);
    this.voices.record(review, hits);
    this.reader.release(passages);
  }

  /** Scores reviews with a provider that answers at once. */
  addAll(...parts: Iterable<AnalyzedReview>[]): void {
    for (const reviews of parts) {
      for (const review of reviews) {
        this.add(review);
        this.askNow(false);
      }
    }
    this.askNow(true);
  }

  findings(): Findings {
    return assessBook(this.book, this.plan.aspects, this.options);
  }

  private placeOf(hit: Hit): Place {
    return this.isPaper ? withinWindow(this.reader, hit) : hit;
  }

  private describe(hit: Hit): Mention {
    const { passage, from, to } = this.placeOf(hit);
    const mention = toMention(this.reader, passage, from, to, this.plan.aspects[hit.aspect].name);
    return this.isPaper ? { ...mention, sentence: passage.text } : mention;
  }

  private askNow(isLast: boolean): void {
    const { questions } = this;
    for (let batch = questions?.next(isLast); questions && batch; batch = questions.next(isLast)) {
      batch.answer(scoreNow(questions.provider, batch.mentions));
    }
  }
}
