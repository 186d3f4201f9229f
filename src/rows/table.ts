import { numbering } from '../core/numbering.js';
import { POLARITY_STEPS } from '../core/polarity.js';
import { type Page, Records } from '../core/records.js';
import { detach } from '../core/strings.js';
import { type Attributes, type Field, FIELDS } from '../reviews/review.js';
import { type AspectOpinion, type CheckedRow, NO_WORDING, type ReviewRows, type Wording } from './row.js';
import { plainTexts, type Texts } from './texts.js';

/** The numbers of a review. A missing rating or time is NaN, and `end` is the number after that of its last row. */
const REVIEW = { index: 0, resource: 1, language: 2, rating: 3, time: 4, end: 5 } as const;

/** The numbers of a row. Polarities and scores are in millionths, and `subject` holds both aspect and field. */
const ROW = {
  review: 0,
  subject: 1,
  polarity: 2,
  wording: 3,
  quoteScore: 4,
  profile: 5,
  text: 6,
  start: 7,
  mentionStart: 8,
  mentionEnd: 9,
  mentionPolarity: 10,
} as const;

const FIELD_BITS = 2;
const NO_POLARITY = 2 * POLARITY_STEPS;
const LARGEST_INTEGER = 2 ** 31 - 1;
/** Engines refuse a Map of more than 2²⁴ keys. */
const MOST_KNOWN_PHRASES = 2 ** 22;

/** What may tell one reviewer from another. */
interface Profile {
  readonly attributes: Attributes | null;
  readonly language: string | null;
}

function toSteps(polarity: number | null): number {
  return polarity === null ? NO_POLARITY : Math.round(polarity * POLARITY_STEPS);
}

function fromSteps(steps: number): number | null {
  return steps === NO_POLARITY ? null : steps / POLARITY_STEPS;
}

function orNull(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}

/** Opinion rows as numbers, in 44 bytes each. Reviews and rows are numbered in the order in which they came. */
export class OpinionTable {
  readonly rows = new Records(Int32Array, Object.keys(ROW).length);
  readonly aspects = numbering<string>();
  readonly wordings: Wording[] = [NO_WORDING];
  readonly profiles: Profile[] = [];
  readonly ids: ReviewRows['id'][] = [];
  private readonly reviews = new Records(Float64Array, Object.keys(REVIEW).length);
  private readonly resources = numbering<string>();
  private readonly languages = numbering<string | null>();
  private readonly wordingByPhrase = new Map<string, number>();

  constructor(readonly texts: Texts = plainTexts()) {}

  /** Whether its reviewers have attributes. Their language is one, where there are several. */
  get hasAttributes(): boolean {
    return this.profiles.length > 1 || Boolean(this.profiles.at(0)?.attributes);
  }

  add(review: ReviewRows): void {
    const { reviews } = this;
    const number = reviews.add();
    for (const opinion of review.opinions) this.addRow(number, opinion, review);
    this.ids.push(typeof review.id === 'string' ? detach(review.id) : review.id);
    const page = reviews.pageOf(number);
    const at = reviews.offsetOf(number);
    page[at + REVIEW.index] = review.index;
    page[at + REVIEW.resource] = this.resources.numberOf(review.resource);
    page[at + REVIEW.language] = this.languages.numberOf(review.language);
    page[at + REVIEW.rating] = review.rating ?? NaN;
    page[at + REVIEW.time] = review.time ?? NaN;
    page[at + REVIEW.end] = this.rows.length;
  }

  /** A review's position in the input. */
  indexOf(review: number): number {
    return this.reviews.get(review, REVIEW.index) | 0;
  }
  idOf(review: number): string | number {
    return this.ids[review] ?? this.indexOf(review);
  }
  resourceOf(review: number): string {
    return this.resources.values[this.reviews.get(review, REVIEW.resource)];
  }
  languageOf(review: number): string | null {
    return this.languages.values[this.reviews.get(review, REVIEW.language)];
  }
  ratingOf(review: number): number | null {
    return orNull(this.reviews.get(review, REVIEW.rating));
  }
  timeOf(review: number): number | null {
    return orNull(this.reviews.get(review, REVIEW.time));
  }
  /** A review's rows reach up to the first of the next review. */
  firstRowOf(review: number): number {
    return review === 0 ? 0 : this.reviews.get(review - 1, REVIEW.end) | 0;
  }

  /** The numbers of these reviews' rows. */
  rowsOf(reviews: readonly number[]): number[] {
    const rows: number[] = [];
    for (const review of reviews) {
      for (let row = this.firstRowOf(review), end = this.firstRowOf(review + 1); row < end; row++) rows.push(row);
    }
    return rows;
  }

  /** A row's aspect, by its number in `aspects`. */
  aspectOf(row: number): number {
    return this.rows.get(row, ROW.subject) >> FIELD_BITS;
  }
  polarityOf(row: number): number | null {
    return fromSteps(this.rows.get(row, ROW.polarity));
  }
  row(number: number): CheckedRow {
    return new TableRow(this, this.rows.pageOf(number), this.rows.offsetOf(number));
  }

  private addRow(review: number, opinion: AspectOpinion, shared: Profile): void {
    const { rows } = this;
    const number = rows.add();
    const quoteScore = toSteps(opinion.quoteScore);
    if (Math.max(opinion.mention.end, Math.abs(quoteScore)) > LARGEST_INTEGER) rows.widen(number);
    const page = rows.pageOf(number);
    const at = rows.offsetOf(number);
    page[at + ROW.review] = review;
    page[at + ROW.subject] = (this.aspects.numberOf(opinion.aspect) << FIELD_BITS) | FIELDS.indexOf(opinion.field);
    page[at + ROW.polarity] = toSteps(opinion.polarity);
    page[at + ROW.wording] = this.addWording(opinion);
    page[at + ROW.quoteScore] = quoteScore;
    page[at + ROW.profile] = this.addProfile(
      opinion.attributes ?? shared.attributes,
      opinion.language ?? shared.language,
    );
    page[at + ROW.text] = this.texts.add(opinion.text);
    page[at + ROW.start] = opinion.start;
    page[at + ROW.mentionStart] = opinion.mention.start;
    page[at + ROW.mentionEnd] = opinion.mention.end;
    page[at + ROW.mentionPolarity] = toSteps(opinion.mentionPolarity);
  }

  private addProfile(attributes: Profile['attributes'], language: Profile['language']): number {
    const { profiles } = this;
    const last: Profile | undefined = profiles[profiles.length - 1];
    if (last?.attributes !== attributes || last.language !== language) profiles.push({ attributes, language });
    return profiles.length - 1;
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

/** A table, with the numbers of those of its reviews that count. */
export interface TabledReviews {
  readonly table: OpinionTable;
  readonly reviews: readonly number[];
}

/** One row of a table. What few rows are asked for is read only then. */
class TableRow implements CheckedRow {
  declare readonly polarity: number | null;
  declare readonly phrase: string | null;
  declare readonly reason: string | null;
  declare readonly opposite: string | null;
  declare private readonly table: OpinionTable;
  declare private readonly page: Page;
  declare private readonly at: number;

  constructor(table: OpinionTable, page: Page, at: number) {
    const { phrase, reason, opposite } = table.wordings[page[at + ROW.wording]];
    this.table = table;
    this.page = page;
    this.at = at;
    this.polarity = fromSteps(page[at + ROW.polarity]);
    this.phrase = phrase;
    this.reason = reason;
    this.opposite = opposite;
  }

  get id(): string | number {
    return this.table.idOf(this.read(ROW.review));
  }
  get idIsPosition(): boolean {
    return this.table.ids[this.read(ROW.review)] === null;
  }
  get resource(): string {
    return this.table.resourceOf(this.read(ROW.review));
  }
  get rating(): number | null {
    return this.table.ratingOf(this.read(ROW.review));
  }
  get time(): number | null {
    return this.table.timeOf(this.read(ROW.review));
  }
  get attributes(): Attributes {
    return this.table.profiles[this.read(ROW.profile)].attributes ?? {};
  }
  get language(): string | null {
    return this.table.profiles[this.read(ROW.profile)].language;
  }
  get aspect(): string {
    return this.table.aspects.values[this.read(ROW.subject) >> FIELD_BITS];
  }
  get field(): Field {
    return FIELDS[this.read(ROW.subject) & ((1 << FIELD_BITS) - 1)];
  }
  get text(): string {
    return this.table.texts.get(this.read(ROW.text));
  }
  get start(): number {
    return this.read(ROW.start);
  }
  get end(): number {
    return this.start + this.text.length;
  }
  get mention(): CheckedRow['mention'] {
    return { start: this.read(ROW.mentionStart), end: this.read(ROW.mentionEnd) };
  }
  get mentionPolarity(): number | null {
    return fromSteps(this.read(ROW.mentionPolarity));
  }
  get quoteScore(): number {
    return this.read(ROW.quoteScore) / POLARITY_STEPS;
  }

  private read(field: number): number {
    return this.page[this.at + field];
  }
}
