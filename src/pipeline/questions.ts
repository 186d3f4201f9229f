import { ContradictionError, show } from '../core/error.js';
import { digest } from '../core/hash.js';
import type { CheckedReview } from '../reviews/review.js';
import { isPolarity, keyOf, type UncheckedProvider } from '../sentiment/contract.js';
import type { Mention, Polarity } from '../sentiment/provider.js';
import type { Hit } from './hit.js';
import type { ScoreCache } from './options.js';

/** The answers remembered within one run. Past this many, memory matters more than asking twice. */
const MAX_REMEMBERED = 1_000_000;

interface WaitingReview {
  readonly review: CheckedReview;
  readonly hits: readonly Hit[];
  unanswered: number;
}

/** One distinct mention, with all the places that wait for its polarity. */
interface Question {
  readonly key: string;
  readonly mention: () => Mention;
  readonly askers: { readonly hit: Hit; readonly waiting: WaitingReview }[];
}

/** Mentions to put to the provider, and where its answer goes. */
export interface Batch {
  readonly mentions: readonly Mention[];
  readonly answer: (polarities: readonly Polarity[]) => void;
}

/**
 * The queue between the pipeline and a user's provider. It asks about equal mentions once, consults the cache,
 * and hands on each review when all its mentions are scored. It never calls `score`: the drivers do, now or later.
 */
export class Questions {
  private readonly answers = new Map<string, Polarity>();
  private readonly open = new Map<string, Question>();
  private queue: Question[] = [];
  private asked = 0;
  private digested = { text: '', digest: digest('') };

  constructor(
    readonly provider: UncheckedProvider,
    /** What the keys of its scores begin with. */
    private readonly prefix: string,
    private readonly batchSize: number,
    private readonly cache: ScoreCache | undefined,
    private readonly describe: (hit: Hit) => Mention,
    private readonly onScored: (review: CheckedReview, hits: readonly Hit[]) => void,
  ) {}

  add(review: CheckedReview, hits: readonly Hit[]): void {
    const waiting = { review, hits, unanswered: 0 };
    for (const hit of hits) {
      const mention = this.describe(hit);
      const key = this.keyFor(mention);
      const known = this.recall(key);
      if (known !== undefined) {
        hit.polarity = known;
        continue;
      }
      let question = this.open.get(key);
      if (question === undefined) {
        // A huge review's mentions are described again when their turn comes, rather than all held at once.
        const isSoon = this.queue.length - this.asked < this.batchSize + 256;
        question = { key, mention: isSoon ? constant(mention) : this.describe.bind(null, hit), askers: [] };
        this.open.set(key, question);
        this.queue.push(question);
      }
      question.askers.push({ hit, waiting });
      waiting.unanswered++;
    }
    if (waiting.unanswered === 0) this.onScored(review, hits);
  }

  /** The next full batch; or, when no more reviews will come, whatever is left. */
  next(isLast: boolean): Batch | undefined {
    if (this.queue.length - this.asked < (isLast ? 1 : this.batchSize)) {
      if (this.asked > 0) [this.queue, this.asked] = [this.queue.slice(this.asked), 0];
      return undefined;
    }
    const questions = this.queue.slice(this.asked, this.asked + this.batchSize);
    this.asked += questions.length;
    return {
      mentions: questions.map(({ mention }) => mention()),
      answer: (polarities) => questions.forEach((question, index) => this.settle(question, polarities[index])),
    };
  }

  private keyFor(mention: Mention): string {
    const ownKey = keyOf(this.provider, mention);
    if (ownKey !== undefined) return `${this.prefix}:${digest(ownKey)}`;
    const { aspect, text, start, end } = mention;
    if (this.digested.text !== text) this.digested = { text, digest: digest(text) };
    return `${this.prefix}:${this.digested.digest}:${start}:${end}:${aspect}`;
  }

  private recall(key: string): Polarity | undefined {
    if (this.answers.has(key)) return this.answers.get(key);
    const stored: unknown = this.cache?.get(key) ?? undefined;
    if (stored === 'none') return null;
    if (stored === undefined || isPolarity(stored)) return stored;
    throw new ContradictionError(
      'invalid-option',
      `Option cache gave ${show(stored)} for the key ${show(key)}. ` +
        'Its get must return at once, with what set was given or undefined.',
    );
  }

  private settle({ key, askers }: Question, polarity: Polarity): void {
    if (this.answers.size >= MAX_REMEMBERED) this.answers.clear();
    this.answers.set(key, polarity);
    this.cache?.set(key, polarity ?? 'none');
    this.open.delete(key);
    for (const { hit, waiting } of askers) {
      hit.polarity = polarity;
      if (--waiting.unanswered === 0) this.onScored(waiting.review, waiting.hits);
    }
  }
}

function constant<Value>(value: Value): () => Value {
  return () => value;
}
