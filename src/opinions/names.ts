import { flatMap } from '../core/arrays.js';
import type { Language } from '../languages/language.js';
import type { Reader } from '../text/reader.js';
import { addScaled, isZero, normalize } from './linear.js';
import type { Choice } from './match-names.js';
import { addMeaning } from './meaning.js';
import { type OpinionModel, opinionModel } from './model.js';
import type { Opinion } from './find-opinions.js';
import { MEANING } from './shape.js';
import { entryOf, ROW_BITS, ROW_MASK } from './word-index.js';
import { emptyName, joinParts, type NamePart, type NameVector } from './words.js';

/** How much an aspect's terms together count in its meaning, beside its name. */
const TERMS_WEIGHT = 0.5;

/** An aspect as a user gives it. */
export interface NamedAspect {
  readonly name: string;
  readonly terms?: readonly string[];
  /** `false` leaves it without a meaning. */
  readonly implied?: boolean;
}

/** An aspect, ready to be matched with opinions. Its vectors serve in any language. */
export interface EncodedAspect extends Choice {
  /** The words of its name and of each of its terms. */
  readonly phrases: readonly (readonly string[])[];
  /** Whether each of those is one word that reviews often use and seldom judge, such as "week". */
  readonly isBystander: boolean;
}

/** The words of a name or term, without its marks. */
export function wordsOfName(reader: Reader, name: string): string[] {
  const passage = reader.split(name.replaceAll('_', ' '));
  return reader.spellings(passage, passage.from, passage.to).filter((word) => /[\p{L}\p{N}]/u.test(word));
}

/** The rows of a word: one, or two for a compound. */
export function rowsOfEntry(entry: number): number[] {
  return entry > ROW_MASK ? [entry >>> ROW_BITS, entry & ROW_MASK] : [entry];
}

/** The rows of a word that have a pretrained vector. */
function rowsWithVector(model: OpinionModel, word: string): number[] {
  return rowsOfEntry(entryOf(model.words.index, word)).filter((row) => !isZero(model.plainVector(row)));
}

function partsOf(model: OpinionModel, words: readonly string[]): NamePart[] {
  return flatMap(words, (word) => rowsWithVector(model, word)).map((row) => model.namePartOf(row));
}

/** The vectors of a name that has no meaning. They are not to be changed. */
export const NO_MEANING: NameVector = /* @__PURE__ */ emptyName();

function meaningOf(model: OpinionModel, [name, ...terms]: readonly (readonly string[])[]): NameVector {
  const { learned, plain } = joinParts(partsOf(model, name));
  const term = emptyName();
  for (const words of terms) {
    joinParts(partsOf(model, words), term);
    addScaled(learned, TERMS_WEIGHT / terms.length, term.learned);
    addScaled(plain, TERMS_WEIGHT / terms.length, term.plain);
  }
  return { learned: normalize(learned), plain: normalize(plain) };
}

/** Places an aspect in the space of opinions, by its name and terms, whether or not training saw them. */
export function encodeAspect(reader: Reader, { name, terms = [], implied = true }: NamedAspect): EncodedAspect {
  const model = opinionModel(reader.language);
  const phrases = [...new Set([name, ...terms])].map((phrase) => wordsOfName(reader, phrase));
  const isBystander = phrases.every(
    (words) => words.length === 1 && model.weights.bystanders.includes(entryOf(model.words.index, words[0])),
  );
  const { learned, plain } = implied ? meaningOf(model, phrases) : NO_MEANING;
  return { learned, plain, phrases, isBystander };
}

/**
 * The pretrained vector of a word in its normal spelling, of length 1, or zeros. Opposites lie close together.
 * It is not to be changed.
 */
export function wordVector(language: Language, word: string): Float64Array {
  const model = opinionModel(language);
  const rows = rowsWithVector(model, word);
  if (rows.length === 1) return model.plainVector(rows[0]);
  const sum = new Float64Array(model.overall.plain.length);
  for (const row of rows) addScaled(sum, 1, model.plainVector(row));
  return normalize(sum);
}

/**
 * What some opinions are about, whatever their side, as a vector of length 1. Its product with an aspect's `learned`
 * says how well that fits.
 */
export function meanMeaning(language: Language, opinions: readonly Opinion[]): Float64Array {
  const model = opinionModel(language);
  const ofWord = (word: number): Float64Array => model.meaningOf(word);
  const sum = new Float64Array(model.overall.learned.length);
  for (const opinion of opinions) addMeaning(sum, opinion, ofWord);
  return normalize(sum.fill(0, MEANING));
}

/** The topics that recur across the fields of the training data, by their names in a language, commonest first. */
export function commonTopics(language: Language): { name: string; fields: number }[] {
  return Object.entries(opinionModel(language).weights.topics).map(([name, fields]) => ({ name, fields }));
}
