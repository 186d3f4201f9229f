import { addScaled, normalize } from '../../../src/opinions/linear.js';
import { rowsOfEntry } from '../../../src/opinions/names.js';
import { polarityModel, type PolarityModel } from '../../../src/opinions/polarity/model.js';
import { VECTOR } from '../../../src/opinions/polarity/shape.js';
import { MEANING } from '../../../src/opinions/shape.js';
import { compound, wordIndexOf } from '../../../src/opinions/word-index.js';
import { FIRST_PAIR, LEVELS, readPlainVector, SKIPPED_CHARACTER } from '../../../src/opinions/word-table.js';
import type { Data } from '../../support/data.js';
import { filesOf } from '../../support/marked-reviews.js';
import { readPretrained } from '../../support/pretrained.js';
import { vectorFinder } from '../polarity/word-list.js';
import { type Field, type ModelledLanguage, readFields } from './examples.js';
import { englishRows } from './glossary.js';
import { inventedField } from './invented.js';

/** A level of a stored value, in standard deviations of its direction. */
const LEVEL_STEP = 0.55;
/** How much each part of a German compound counts in its vector, beside its own. */
const PART_WEIGHT = 0.7;

/** A language, ready to be learned. */
export interface Subject {
  readonly language: ModelledLanguage;
  readonly polarity: PolarityModel;
  /** Its words' pretrained vectors, as coarse as they are once stored. Training corrects them in place. */
  readonly plainVectors: readonly Float64Array[];
  /** The rows whose vector is an English word's, which only English corrects. */
  readonly shared: ReadonlySet<number>;
  readonly fields: readonly Field[];
  readonly invented: Field;
}

/** The step for each direction of the pretrained vectors, from their spread in one language. */
export function meaningSteps(data: Data, code: string): number[] {
  const vectors = [...readPretrained(data, code).values()];
  return Array.from({ length: MEANING }, (_, part) => {
    const variance = vectors.reduce((sum, vector) => sum + vector[part] ** 2, 0) / vectors.length;
    return Number((LEVEL_STEP * Math.sqrt(variance)).toPrecision(3));
  });
}

export function quantizeMeaning(vector: Float64Array | undefined, steps: readonly number[]): string {
  const level = (part: number): number =>
    Math.max(0, Math.min(LEVELS - 1, Math.round((vector?.[part] ?? 0) / steps[part]) + (LEVELS - 1) / 2));
  const codes = Array.from({ length: MEANING / 2 }, (_, at) => FIRST_PAIR + LEVELS * level(2 * at) + level(2 * at + 1));
  return String.fromCharCode(...codes.map((code) => (code >= SKIPPED_CHARACTER ? code + 1 : code)));
}

function prepareOne(data: Data, language: ModelledLanguage, steps: readonly number[]): Subject {
  const vectorOf = vectorFinder(readPretrained(data, language.code), wordIndexOf(language.polarity).index);
  const rows = Array.from({ length: language.polarity.vectors.length / VECTOR }, (_, row) => row);
  const meanings = rows.map((row) => quantizeMeaning(vectorOf(row), steps)).join('');
  const fields = readFields(data, language, filesOf(data, 'opinions/train', language.code));
  return {
    language,
    polarity: polarityModel(language.polarity),
    plainVectors: rows.map((row) => readPlainVector(meanings, steps, row, new Float64Array(MEANING))),
    shared: new Set(),
    fields,
    invented: inventedField(data, language, fields),
  };
}

/** The pretrained vector of a long compound is often far off, and those of its parts are not. */
function blendCompounds(
  { polarity }: ModelledLanguage,
  vectors: readonly Float64Array[],
  shared: ReadonlySet<number>,
): void {
  polarity.words.split(' ').forEach((word, row) => {
    const entry = shared.has(row) ? undefined : compound(wordIndexOf(polarity).index, word);
    if (entry === undefined) return;
    for (const part of rowsOfEntry(entry)) addScaled(vectors[row], PART_WEIGHT, vectors[part]);
    normalize(vectors[row]);
  });
}

/** Prepares languages, English first. The glossary's words share their English word's vector, and its corrections. */
export function prepare(data: Data, languages: readonly ModelledLanguage[], steps: readonly number[]): Subject[] {
  const [english, ...others] = languages.map((language) => prepareOne(data, language, steps));
  const translated = others.map((subject) => {
    const rows = englishRows(subject.language, english.language);
    const plainVectors = subject.plainVectors.map((own, row) => english.plainVectors[rows.get(row) ?? -1] ?? own);
    const shared = new Set(rows.keys());
    if (subject.language.code === 'de') blendCompounds(subject.language, plainVectors, shared);
    return { ...subject, plainVectors, shared };
  });
  return [english, ...translated];
}
