import type { Aspect } from '../aspects/extract.js';
import { ContradictionError, show } from '../core/error.js';
import { A_BOOLEAN, A_STRING, integerFrom, isRecord, oneOf } from '../core/options.js';
import { LEVELS } from '../dispersion/types.js';
import type { Report } from '../ranking/report.js';
import { A_RATING_SCALE } from '../reviews/rating.js';
import type { MinedShifters } from '../shifters/types.js';
import { fields, leaf, listOf, nullable, optional, type Shape } from './shape.js';
import { KIND_MEANINGS } from './wording.js';

/** A result of one of the library's calls. */
export type Result<Findings = Report> = Findings | MinedShifters | readonly Aspect[];

const STRING = leaf(A_STRING);
const NUMBER = leaf({ expected: 'a number', accepts: Number.isFinite });
const ID = leaf({ expected: 'a string or a number', accepts: (id) => typeof id === 'string' || Number.isFinite(id) });
const DAY = leaf({
  expected: 'a day such as "2024-03-02"',
  accepts: (day) => typeof day === 'string' && !Number.isNaN(Date.parse(day)),
});
const LEVEL = leaf(oneOf(LEVELS));
const SIDES = { positive: NUMBER, negative: NUMBER, neutral: NUMBER };
const ASPECT = { name: STRING, terms: listOf(STRING) };
const LANGUAGES = leaf({
  expected: 'a string, or a list of them',
  accepts: (value) => [value].flat().length > 0 && [value].flat().every((code) => typeof code === 'string'),
});
const SOURCE = { language: LANGUAGES, ratingScale: leaf(A_RATING_SCALE), skipped: listOf(fields({ reason: STRING })) };

const QUOTES = listOf(
  fields({
    reviewId: ID,
    text: STRING,
    start: NUMBER,
    mention: fields({ start: NUMBER, end: NUMBER }),
    rating: nullable(NUMBER),
  }),
);

const SIDE = leaf(oneOf(['positive', 'negative']));
const REASON = { phrase: STRING, count: NUMBER, key: STRING };
const CHANGE = { date: DAY, before: NUMBER, after: NUMBER };

const FINDING = {
  resource: STRING,
  aspect: STRING,
  counts: fields(SIDES),
  evidence: fields({ positive: QUOTES, negative: QUOTES }),
  reasons: fields({ positive: listOf(fields(REASON)), negative: listOf(fields(REASON)) }),
  timeline: optional(listOf(fields({ start: DAY, months: leaf(integerFrom(1)), ...SIDES }))),
  period: optional(fields({ label: STRING, start: DAY, end: DAY })),
};

const SEGMENT = fields({
  attribute: STRING,
  value: leaf({
    expected: 'a string, a number or a boolean',
    accepts: (value) => ['string', 'number', 'boolean'].includes(typeof value),
  }),
  range: optional(listOf(NUMBER, 2)),
  side: SIDE,
  counts: fields(SIDES),
  others: fields(SIDES),
  qValue: NUMBER,
  general: leaf(A_BOOLEAN),
});

const CONTRADICTION = fields({
  ...FINDING,
  intensity: NUMBER,
  interval: listOf(NUMBER, 2),
  level: LEVEL,
  dispersion: NUMBER,
  centroid: fields({ polarity: NUMBER, rating: NUMBER }),
  ratingGap: nullable(NUMBER),
  points: listOf(fields({ polarity: NUMBER, rating: nullable(NUMBER), count: NUMBER })),
  opposites: optional(listOf(fields({ ...REASON, evidence: QUOTES }), 2)),
  segments: optional(listOf(SEGMENT)),
  change: optional(fields(CHANGE)),
});

const AGREEMENT = fields({
  ...FINDING,
  side: SIDE,
  change: optional(fields({ ...CHANGE, share: optional(fields({ before: NUMBER, after: NUMBER })) })),
});

const REPORT = fields({
  contradictions: listOf(CONTRADICTION),
  agreements: listOf(AGREEMENT),
  resources: listOf(
    fields({
      resource: STRING,
      intensity: NUMBER,
      level: LEVEL,
      reviews: NUMBER,
      meanRating: nullable(NUMBER),
      contested: listOf(STRING),
    }),
  ),
  aspects: listOf(fields({ ...ASPECT, reviews: NUMBER, counts: fields(SIDES) })),
  ...SOURCE,
});

function minedShape(columns: number): Shape {
  const profile = fields({ counts: listOf(NUMBER, columns), residuals: listOf(NUMBER, columns) });
  const candidate = { word: STRING, forms: optional(listOf(STRING)), pattern: STRING, position: STRING, count: NUMBER };
  const shifter = fields({
    ...candidate,
    kind: leaf(oneOf(Object.keys(KIND_MEANINGS))),
    strength: NUMBER,
    effect: NUMBER,
    qValue: NUMBER,
    scores: fields({ intensifier: NUMBER, inverser: NUMBER, concessive: NUMBER }),
    positive: profile,
    negative: profile,
    examples: listOf(STRING),
  });
  return fields({
    ratings: listOf(NUMBER),
    shifters: listOf(shifter),
    candidates: optional(listOf(fields(candidate))),
    reviews: NUMBER,
    patterns: NUMBER,
    ...SOURCE,
  });
}

/** Format 1 had no reasons, rating gaps or agreements. They cannot be worked out without its rows, so they are empty. */
function upgraded(report: Record<string, unknown>): Record<string, unknown> {
  if (report.format !== 1 || !Array.isArray(report.contradictions)) return report;
  const contradictions = report.contradictions.map((found: unknown) =>
    isRecord(found) ? { ...found, reasons: { positive: [], negative: [] }, ratingGap: null } : found,
  );
  return { ...report, format: 2, contradictions, agreements: [] };
}

/** A result in today's format. Every field that is shown is checked, since it may have been stored. */
export function checkResult(caller: string, value: unknown): Result {
  const refuse = (found: string, remedy: string): ContradictionError =>
    new ContradictionError('invalid-input', `${caller} got ${found}. ${remedy}.`);
  const checked = (result: unknown, name: string, shape: Shape, source: string): Result => {
    const fault = shape(result);
    if (fault === null) return result as Result;
    throw refuse(`a value in which ${name}${fault}`, `Pass the whole result of ${source}, unchanged`);
  };

  if (Array.isArray(value)) {
    return checked(value, 'aspects', listOf(fields(ASPECT)), 'contradictionIntensity, mineShifters or extractAspects');
  }
  if (!isRecord(value) || !('contradictions' in value || 'shifters' in value)) {
    const step = value instanceof Promise ? 'Await it, then pass' : 'Pass';
    throw refuse(`${show(value)} that is not a report`, `${step} the result of contradictionIntensity or mineShifters`);
  }
  const formats = 'contradictions' in value ? [1, 2] : [1];
  if (!formats.includes(value.format as number)) {
    throw refuse(
      `a result whose format is ${show(value.format)}, and reads only format ${formats.join(' or ')}`,
      'Pass the whole result, made by this version of the library or an earlier one',
    );
  }
  if ('contradictions' in value) return checked(upgraded(value), 'report', REPORT, 'contradictionIntensity');
  return checked(value, 'result', minedShape(Array.isArray(value.ratings) ? value.ratings.length : 0), 'mineShifters');
}
