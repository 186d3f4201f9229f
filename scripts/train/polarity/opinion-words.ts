import { mean } from 'simple-statistics';
import type { Language } from '../../../src/languages/language.js';
import type { PolarityWeights } from '../../../src/languages/model-weights.js';
import { PolarityModel } from '../../../src/opinions/polarity/model.js';
import { rowOf } from '../../../src/opinions/word-index.js';
import { decodeWordTable } from '../../../src/text/lexicon.js';
import { Reader } from '../../../src/text/reader.js';
import { Tag } from '../../../src/text/tags.js';
import type { Material } from './material.js';
import type { LexiconRecipe } from './recipe.js';
import { isLabelled } from './sources.js';
import type { Text } from './texts.js';
import { meanOverUses } from './word-facts.js';

/** The sign logit that the model must give a word that a lexicon lists, and an adjective that none does. */
const LISTED_LOGIT = 1.2;
const UNLISTED_LOGIT = 3;
/** The sign logit of the strongest words. */
const FULL_LOGIT = 6;
const MIN_UNLISTED_USES = 12;
/** An adjective of opinion often follows "is" or "very", as "Japanese" and "monthly" seldom do. */
const MIN_GRADED_SHARE = 0.17;
/** From this many uses on, the stars around a word can overrule a lexicon. */
const MIN_TELLING_USES = 30;
/** How far the verdicts of a word's reviews must lie from the mean. Most reviews are good, so praise moves them less. */
const MIN_LEAN = { listed: [0.03, -0.005], other: [0.1, 0.04] } as const;

/** The model's mean sign logit for a noun when a word is said of it. */
function prober(language: Language, weights: PolarityWeights): (word: string, frames: readonly string[]) => number {
  const reader = new Reader(language);
  const model = new PolarityModel(weights);
  const score = model.bindLogits(reader.vocabulary);
  const probe = (word: string, frame: string): number => {
    const passage = reader.split(frame.replace('_', () => word).replace('*', ''));
    const noun = passage.from + frame.split(' ').findIndex((part) => part.startsWith('*'));
    return score(passage, noun, noun + 1)?.[0] ?? 0;
  };
  return (word, frames) => mean(frames.map((frame) => probe(word, frame)));
}

/**
 * The language's opinion words, with their strengths: the words of the lexicons that the model and the stars bear
 * out, and the adjectives that they add. Negators, intensifiers, function words and aspects stay out.
 */
export function opinionWords(
  language: Language,
  recipe: LexiconRecipe,
  material: Material,
  weights: PolarityWeights,
): Map<string, number> {
  const { list, corpora, lexicons } = material;
  const texts = corpora.flatMap(({ kind, texts }) => (kind === 'invented' ? [] : texts));
  const size = list.words.length;
  const shareOf = (holds: (text: Text, position: number) => boolean): Float64Array =>
    meanOverUses(texts, size, (text, position) => +holds(text, position), 0.1);
  const [adjective, verb, adverb, noun] = [Tag.ADJ, Tag.VERB, Tag.ADV, Tag.NOUN].map((tag) =>
    shareOf(({ tags }, position) => tags[position] === tag),
  );
  const modifying = shareOf(
    ({ tags }, at) =>
      tags[at] !== Tag.NOUN && tags[at] !== Tag.VERB && (tags[at + 1] === Tag.ADJ || tags[at + 1] === Tag.ADV),
  );
  const rated = texts.filter(({ verdict }) => verdict !== undefined);
  const { negators = [], clauseBreaks = [] } = language.grammar ?? {};
  const negating = new Set(negators.map((word) => rowOf(list.index, word)));
  const isNegated = ({ words }: Text, at: number): boolean =>
    negating.has(words[at - 1]) || negating.has(words[at - 2]);
  const lean = meanOverUses(rated, size, (text, at) => (isNegated(text, at) ? 0 : text.lean), 3);
  const graded = shareOf(({ tags }, at) => tags[at - 1] === Tag.ADV || tags[at - 1] === Tag.AUX);
  const uses = new Int32Array(size);
  for (const { words } of rated) for (const word of words) uses[word]++;
  const asAspect = new Int32Array(size);
  for (const { words, targets } of corpora.flatMap(({ texts }) => texts)) {
    for (const { to } of targets.filter(isLabelled)) asAspect[words[to - 1]]++;
  }
  const barred = new Set([...negators, ...clauseBreaks, ...recipe.notOpinions.split(' ')]);
  const probe = prober(language, weights);

  const strengths = new Map(decodeWordTable(recipe.moreOpinions));
  list.words.forEach((word, row) => {
    const isContent = uses[row] === 0 || adjective[row] + verb[row] + adverb[row] + noun[row] > 0.5;
    const isAspect = noun[row] > 0.5 && asAspect[row] > 10 + uses[row] / 50;
    if (!/^\p{L}[\p{L}-]+$/u.test(word) || !isContent || isAspect || modifying[row] > 0.35) return;
    const values = lexicons.flatMap((lexicon) => lexicon.get(word) ?? []);
    const listed = values.length > 0 ? mean(values) : 0;
    const isListed = Math.abs(listed) >= 0.25;
    const isQuality = adjective[row] + verb[row] > 0.6 && adjective[row] > 0.25 && graded[row] > MIN_GRADED_SHARE;
    if (!isListed && (!isQuality || uses[row] < MIN_UNLISTED_USES)) return;
    const logit = probe(word, recipe.probes[noun[row] > 0.5 ? 'noun' : verb[row] > 0.5 ? 'verb' : 'adjective']);
    const side = Math.sign(logit);
    if (side * listed < 0 || Math.abs(logit) < (isListed ? LISTED_LOGIT : UNLISTED_LOGIT)) return;
    const least = MIN_LEAN[isListed && noun[row] < 0.5 ? 'listed' : 'other'][+(side > 0)];
    if ((!isListed || uses[row] >= MIN_TELLING_USES) && side * lean[row] < least) return;
    const size = Math.min(1, Math.abs(logit) / FULL_LOGIT);
    const strength = Math.round(10 * side * (isListed ? (size + Math.abs(listed)) / 2 : 0.7 * size)) / 10;
    for (const form of list.forms.get(word) ?? [word]) if (!barred.has(form)) strengths.set(form, strength);
  });
  return strengths;
}
