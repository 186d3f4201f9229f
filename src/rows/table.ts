import { POLARITY_STEPS } from '../core/polarity.js';
import { detach } from '../core/strings.js';
import type { Attributes, Field } from '../reviews/review.js';
import { CategoryColumn, Column } from './columns.js';
import { type CheckedRow, NO_WORDING, type ReviewRows, type Wording } from './row.js';
import { plainTexts, type Texts } from './texts.js';

const NO_POLARITY = 2 * POLARITY_STEPS;
/** Engines refuse a Map of more than 2²⁴ keys. */
const MOST_KNOWN_PHRASES = 2 ** 22;

function toSteps(polarity: number | null): number {
  return polarity === null ? NO_POLARITY : Math.round(polarity * POLARITY_STEPS);
}

function fromSteps(steps: number): number | null {
  return steps === NO_POLARITY ? null : steps / POLARITY_STEPS;
}

function orNull(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}

/** Opinion rows by column, in about 40 bytes each. Reviews and rows are numbered in the order in which they came. */
export class OpinionTable {
  readonly reviews = {
    index: new Column(Int32Array),
    id: [] as (string | number | null)[],
    resource: new CategoryColumn<string>(),
    language: new CategoryColumn<string | null>(),
    /** NaN for none, as in `time`. */
    rating: new Column(Float64Array),
    time: new Column(Float64Array),
    /** The number after that of its last row. */
    end: new Column(Int32Array),
  };

  readonly rows = {
    review: new Column(Int32Array),
    aspect: new CategoryColumn<string>(),
    field: new CategoryColumn<Field>(),
    language: new CategoryColumn<string | null>(),
    /** In millionths, as are the next two. */
    polarity: new Column(Int32Array),
    mentionPolarity: new Column(Int32Array),
    quoteScore: new Column(Int32Array),
    start: new Column(Int16Array),
    mentionStart: new Column(Int16Array),
    mentionEnd: new Column(Int16Array),
    /** A number in `texts`, as the next two are in the lists of their names. */
    text: new Column(Int32Array),
    wording: new Column(Int32Array),
    attributes: new Column(Int32Array),
  };

  readonly wordings: Wording[] = [NO_WORDING];
  readonly attributes: (Attributes | null)[] = [null];
  private readonly wordingByPhrase = new Map<string, number>();

  constructor(readonly texts: Texts = plainTexts()) {}

  /** How many reviews it holds. */
  get size(): number {
    return this.reviews.id.length;
  }

  /** Whether anything may tell its reviewers apart. Their language is one such thing. */
  get hasAttributes(): boolean {
    return this.attributes.length > 1 || this.rows.language.values.length > 1;
  }

  add({ index, id, resource, language, rating, time, attributes, opinions }: ReviewRows): void {
    const { reviews, rows, size } = this;
    for (const opinion of opinions) {
      rows.review.push(size);
      rows.aspect.push(opinion.aspect);
      rows.field.push(opinion.field);
      rows.language.push(opinion.language ?? language);
      rows.polarity.push(toSteps(opinion.polarity));
      rows.mentionPolarity.push(toSteps(opinion.mentionPolarity));
      rows.quoteScore.push(toSteps(opinion.quoteScore));
      rows.start.push(opinion.start);
      rows.mentionStart.push(opinion.mention.start);
      rows.mentionEnd.push(opinion.mention.end);
      rows.text.push(this.texts.add(opinion.text));
      rows.wording.push(this.addWording(opinion));
      rows.attributes.push(this.addAttributes(opinion.attributes ?? attributes));
    }
    reviews.index.push(index);
    reviews.id.push(typeof id === 'string' ? detach(id) : id);
    reviews.resource.push(resource);
    reviews.language.push(language);
    reviews.rating.push(rating ?? NaN);
    reviews.time.push(time ?? NaN);
    reviews.end.push(rows.review.length);
  }

  /** A review's rows reach up to the first of the next review. */
  firstRowOf(review: number): number {
    return review === 0 ? 0 : this.reviews.end.get(review - 1);
  }

  /** The numbers of these reviews' rows. */
  rowsOf(reviews: Iterable<number>): number[] {
    const rows: number[] = [];
    for (const review of reviews) {
      for (let row = this.firstRowOf(review), end = this.firstRowOf(review + 1); row < end; row++) rows.push(row);
    }
    return rows;
  }

  polarityOf(row: number): number | null {
    return fromSteps(this.rows.polarity.get(row));
  }

  row(number: number): TableRow {
    return new TableRow(this, number);
  }

  private addAttributes(attributes: Attributes | null): number {
    if (attributes === null) return 0;
    if (attributes !== this.attributes.at(-1)) this.attributes.push(attributes);
    return this.attributes.length - 1;
  }

  /** A phrase nearly always means what it did last time. */
  private addWording({ phrase, reason, opposite }: Wording): number {
    if (phrase === null && opposite === null) return 0;
    const known = this.wordingByPhrase.get(phrase ?? '') ?? 0;
    const last = this.wordings[known];
    if (known > 0 && last.reason === reason && last.opposite === opposite) return known;
    const own = { phrase: phrase && detach(phrase), reason: reason && detach(reason), opposite };
    if (this.wordingByPhrase.size === MOST_KNOWN_PHRASES) this.wordingByPhrase.clear();
    this.wordingByPhrase.set(own.phrase ?? '', this.wordings.length);
    return this.wordings.push(own) - 1;
  }
}

/** One row of a table. Most fields are read only when they are asked for. */
export class TableRow implements CheckedRow {
  readonly review: number;
  readonly polarity: number | null;

  constructor(
    private readonly table: OpinionTable,
    readonly number: number,
  ) {
    this.review = table.rows.review.get(number);
    this.polarity = table.polarityOf(number);
  }

  get id(): string | number {
    return this.table.reviews.id[this.review] ?? this.table.reviews.index.get(this.review);
  }
  get idIsPosition(): boolean {
    return this.table.reviews.id[this.review] === null;
  }
  get resource(): string {
    return this.table.reviews.resource.get(this.review);
  }
  get rating(): number | null {
    return orNull(this.table.reviews.rating.get(this.review));
  }
  get time(): number | null {
    return orNull(this.table.reviews.time.get(this.review));
  }
  get attributes(): Attributes {
    return this.table.attributes[this.table.rows.attributes.get(this.number)] ?? {};
  }
  get language(): string | null {
    return this.table.rows.language.get(this.number);
  }
  get aspect(): string {
    return this.table.rows.aspect.get(this.number);
  }
  get field(): Field {
    return this.table.rows.field.get(this.number);
  }
  get text(): string {
    return this.table.texts.get(this.table.rows.text.get(this.number));
  }
  get start(): number {
    return this.table.rows.start.get(this.number);
  }
  get end(): number {
    return this.start + this.text.length;
  }
  get mention(): CheckedRow['mention'] {
    const { mentionStart, mentionEnd } = this.table.rows;
    return { start: mentionStart.get(this.number), end: mentionEnd.get(this.number) };
  }
  get mentionPolarity(): number | null {
    return fromSteps(this.table.rows.mentionPolarity.get(this.number));
  }
  get quoteScore(): number {
    return this.table.rows.quoteScore.get(this.number) / POLARITY_STEPS;
  }
  get phrase(): string | null {
    return this.wording.phrase;
  }
  get reason(): string | null {
    return this.wording.reason;
  }
  get opposite(): string | null {
    return this.wording.opposite;
  }
  private get wording(): Wording {
    return this.table.wordings[this.table.rows.wording.get(this.number)];
  }
}
