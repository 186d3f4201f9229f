import { numbering } from '../core/numbering.js';
import { POLARITY_STEPS } from '../core/polarity.js';
import { Records } from '../core/records.js';
import { detach } from '../core/strings.js';
import { type Attributes, type Field, FIELDS } from '../reviews/review.js';
import { type AspectOpinion, type CheckedRow, NO_WORDING, type ReviewRows, type Wording } from './row.js';
import { plainTexts, type Texts } from './texts.js';

// Numbers are grouped by the room that they take. Polarities and scores are in millionths.
/** `end` is the number after that of the review's last row. */
const REVIEW = { index: 0, resource: 1, profile: 2, end: 3 } as const;
/** NaN where it is missing. */
const MEASURE = { rating: 0, time: 1 } as const;
const ROW = { review: 0, polarity: 1, wording: 2, quoteScore: 3, text: 4, mentionPolarity: 5 } as const;
/** `subject` holds both aspect and field. */
const PLACE = { subject: 0, start: 1, mentionStart: 2, mentionEnd: 3 } as const;

const FIELD_BITS = 2;
const NO_POLARITY = 2 * POLARITY_STEPS;
const LARGEST_INT16 = 2 ** 15 - 1;
const LARGEST_INT32 = 2 ** 31 - 1;
/** Engines refuse a Map of more than 2²⁴ keys. */
const MOST_KNOWN_PHRASES = 2 ** 22;
/** Where nearly every review has attributes of its own, their keys would double the room that they take. */
const MOST_KNOWN_PROFILES = 2 ** 16;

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

/** Opinion rows as numbers, in 32 bytes each. Reviews and rows are numbered in the order in which they came. */
export class OpinionTable {
  readonly rows = new Records(Int32Array, Object.keys(ROW).length);
  readonly places = new Records(Int16Array, Object.keys(PLACE).length);
  readonly aspects = numbering<string>();
  readonly wordings: Wording[] = [NO_WORDING];
  readonly ids: ReviewRows['id'][] = [];
  private readonly reviews = new Records(Int32Array, Object.keys(REVIEW).length);
  private readonly measures = new Records(Float64Array, Object.keys(MEASURE).length);
  private readonly profiles: Profile[] = [];
  /** By row, where rows have their own. */
  private readonly rowProfiles: Profile[] = [];
  private readonly resources = numbering<string>();
  private readonly profileByKey = new Map<string | null, number>();
  private readonly wordingByPhrase = new Map<string, number>();

  constructor(readonly texts: Texts = plainTexts()) {}

  /** Whether its reviewers have attributes. Their language is one, where there are several. */
  get hasAttributes(): boolean {
    return this.rowProfiles.length > 0 || this.profiles.length > 1 || Boolean(this.profiles.at(0)?.attributes);
  }

  add({ index, id, resource, rating, time, attributes, language, opinions }: ReviewRows): void {
    const { reviews, measures } = this;
    const number = reviews.add();
    for (const opinion of opinions) this.addRow(number, opinion);
    this.ids.push(id);

    let page = reviews.pageOf(number);
    let at = reviews.offsetOf(number);
    page[at + REVIEW.index] = index;
    page[at + REVIEW.resource] = this.resources.numberOf(resource);
    page[at + REVIEW.profile] = this.addProfile({ attributes, language });
    page[at + REVIEW.end] = this.rows.length;

    page = measures.pageOf(measures.add());
    at = measures.offsetOf(number);
    page[at + MEASURE.rating] = rating ?? NaN;
    page[at + MEASURE.time] = time ?? NaN;
  }

  /** A review's position in the input. */
  indexOf(review: number): number {
    return this.reviews.get(review, REVIEW.index);
  }
  idOf(review: number): string | number {
    return this.ids[review] ?? this.indexOf(review);
  }
  resourceOf(review: number): string {
    return this.resources.values[this.reviews.get(review, REVIEW.resource)];
  }
  languageOf(review: number): string | null {
    return this.profiles[this.reviews.get(review, REVIEW.profile)].language;
  }
  ratingOf(review: number): number | null {
    return orNull(this.measures.get(review, MEASURE.rating));
  }
  timeOf(review: number): number | null {
    return orNull(this.measures.get(review, MEASURE.time));
  }
  /** A review's rows reach up to the first of the next review. */
  firstRowOf(review: number): number {
    return review === 0 ? 0 : this.reviews.get(review - 1, REVIEW.end);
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
    return this.places.get(row, PLACE.subject) >> FIELD_BITS;
  }
  polarityOf(row: number): number | null {
    return fromSteps(this.rows.get(row, ROW.polarity));
  }
  row(number: number): CheckedRow {
    return new TableRow(this, number);
  }
  profileOf(row: number): Profile {
    return this.rowProfiles[row] ?? this.profiles[this.reviews.get(this.rows.get(row, ROW.review), REVIEW.profile)];
  }

  private addRow(review: number, opinion: AspectOpinion): void {
    const { rows, places } = this;
    const { attributes, language = null, mention } = opinion;
    const number = rows.add();
    if (attributes) this.rowProfiles[number] = { attributes, language };

    const quoteScore = toSteps(opinion.quoteScore);
    if (Math.abs(quoteScore) > LARGEST_INT32) rows.widen(number);
    const page = rows.pageOf(number);
    let at = rows.offsetOf(number);
    page[at + ROW.review] = review;
    page[at + ROW.polarity] = toSteps(opinion.polarity);
    page[at + ROW.wording] = this.addWording(opinion);
    page[at + ROW.quoteScore] = quoteScore;
    page[at + ROW.text] = this.texts.add(opinion.text);
    page[at + ROW.mentionPolarity] = toSteps(opinion.mentionPolarity);

    const subject = (this.aspects.numberOf(opinion.aspect) << FIELD_BITS) | FIELDS.indexOf(opinion.field);
    places.add();
    if (Math.max(subject, mention.end) > LARGEST_INT16) places.widen(number);
    const place = places.pageOf(number);
    at = places.offsetOf(number);
    place[at + PLACE.subject] = subject;
    place[at + PLACE.start] = opinion.start;
    place[at + PLACE.mentionStart] = mention.start;
    place[at + PLACE.mentionEnd] = mention.end;
  }

  private addProfile(profile: Profile): number {
    const key = profile.attributes ? JSON.stringify(profile) : profile.language;
    const known = this.profileByKey.get(key);
    if (known !== undefined) return known;
    if (this.profileByKey.size === MOST_KNOWN_PROFILES) this.profileByKey.clear();
    this.profileByKey.set(key, this.profiles.length);
    return this.profiles.push(profile) - 1;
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
  declare private readonly number: number;

  constructor(table: OpinionTable, number: number) {
    const page = table.rows.pageOf(number);
    const at = table.rows.offsetOf(number);
    const { phrase, reason, opposite } = table.wordings[page[at + ROW.wording]];
    this.table = table;
    this.number = number;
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
    return this.table.profileOf(this.number).attributes ?? {};
  }
  get language(): string | null {
    return this.table.profileOf(this.number).language;
  }
  get aspect(): string {
    return this.table.aspects.values[this.table.aspectOf(this.number)];
  }
  get field(): Field {
    return FIELDS[this.readPlace(PLACE.subject) & ((1 << FIELD_BITS) - 1)];
  }
  get text(): string {
    return this.table.texts.get(this.read(ROW.text));
  }
  get start(): number {
    return this.readPlace(PLACE.start);
  }
  get end(): number {
    return this.start + this.text.length;
  }
  get mention(): CheckedRow['mention'] {
    return { start: this.readPlace(PLACE.mentionStart), end: this.readPlace(PLACE.mentionEnd) };
  }
  get mentionPolarity(): number | null {
    return fromSteps(this.read(ROW.mentionPolarity));
  }
  get quoteScore(): number {
    return this.read(ROW.quoteScore) / POLARITY_STEPS;
  }

  private read(field: number): number {
    return this.table.rows.get(this.number, field);
  }
  private readPlace(field: number): number {
    return this.table.places.get(this.number, field);
  }
}
