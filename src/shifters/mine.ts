import { ContradictionError, show } from '../core/error.js';
import { compareStrings } from '../core/strings.js';
import type { Language } from '../languages/language.js';
import { PARSERS } from '../languages/parsers.js';
import { FIVE_STARS } from '../reviews/rating.js';
import { inInputOrder, type RatingScale } from '../reviews/review.js';
import { readerFor } from '../text/corpus.js';
import { type Lexicon, lexiconOf, readLexicon } from '../text/lexicon.js';
import { baselineOf } from './baseline.js';
import { type Candidate, candidatesAmong, type FoundShifter } from './candidates.js';
import { countUses, type UseCounts } from './counts.js';
import { findByEffect } from './effect-method.js';
import { examplesOf } from './examples.js';
import { addLevels, inPoints } from './levels.js';
import { modifierFinder } from './modifier-patterns.js';
import { type MiningOptions, settingsOf } from './options.js';
import { findByResiduals } from './paper-method.js';
import type { ParsedReview } from './parsed-reviews.js';
import { PatternTable } from './patterns.js';
import { readRated } from './rated-reviews.js';
import { relationFinder } from './relation-patterns.js';
import type { MinedShifters, Shifter, ShifterCandidate } from './types.js';

function polarWordsOf(language: Language, lexicon?: Lexicon): ReadonlyMap<string, number> {
  const polarities = lexicon === undefined ? lexiconOf(language) : readLexicon(lexicon);
  if (polarities.size > 0) return polarities;
  const found = lexicon === undefined ? `${show(language.name)} has no lexicon` : 'The lexicon has no polar words';
  const parses = Object.hasOwn(PARSERS, language.code)
    ? ''
    : ' The language has no parser either, so give each review its parse as conllu.';
  throw new ContradictionError(
    'invalid-option',
    `${found}. Pass one such as { lexicon: { good: 1, bad: -1 } }.${parses}`,
  );
}

function requireCandidates(candidates: readonly Candidate[], minCount: number, reviews: number): void {
  if (candidates.length > 0) return;
  throw new ContradictionError(
    'not-enough-data',
    `Too few reviews to test anything: in these ${reviews}, no word is linked to polar words ${minCount} times. ` +
      'Pass more rated reviews; the commonest shifters need about a thousand.',
  );
}

function describe({ pattern, positive, negative }: Candidate): ShifterCandidate {
  return {
    word: pattern.words.join(' '),
    forms: [...pattern.forms].sort(compareStrings),
    pattern: pattern.name,
    position: pattern.afterCount > pattern.count / 2 ? 'after' : 'before',
    count: pattern.count,
    positive,
    negative,
  };
}

function bestFirst(found: readonly FoundShifter[], { polarWords }: UseCounts, scale: RatingScale): Shifter[] {
  const chiSquareOf = ({ positive, negative }: Candidate): number => positive.chiSquare + negative.chiSquare;
  const ranked = [...found].sort((a, b) => b.merit - a.merit || chiSquareOf(b) - chiSquareOf(a));
  const patterns = ranked.map(({ pattern }) => pattern);
  const examples = examplesOf(patterns, polarWords);
  return ranked.map((shifter, index) => {
    const { kind, strength, qValue, scores } = shifter;
    const { word, ...candidate } = describe(shifter);
    const effect = inPoints(shifter.effect.shift, scale);
    return { word, kind, strength, effect, qValue, scores, examples: examples[index], ...candidate };
  });
}

const METHODS = {
  effect: { linkFinder: modifierFinder, findShifters: findByEffect },
  paper: { linkFinder: relationFinder, findShifters: findByResiduals },
};

/**
 * Learns from rated reviews which words strengthen, weaken, invert or concede the polar words that they are linked to.
 *
 * @example
 * const { shifters } = mineShifters(reviews);
 * shifters.find(({ word }) => word === 'not').kind; // 'inverser'
 */
export function mineShifters(reviews: Iterable<ParsedReview>, options: MiningOptions = {}): MinedShifters {
  const settings = settingsOf(options);
  const scale = options.ratingScale ?? FIVE_STARS;
  const reader = readerFor(options);
  const lexicon = polarWordsOf(reader.language, options.lexicon);

  const { linkFinder, findShifters } = METHODS[settings.method];

  const { sentences, bandLevels, skipped } = readRated(reviews, reader, options);
  const patterns = new PatternTable();
  const uses = countUses(sentences, reader.vocabulary, lexicon, patterns, linkFinder(reader, patterns));
  const bands = [...bandLevels.keys()].filter((band) => bandLevels[band].count > 0);
  const used = addLevels(bandLevels).count;
  const candidates = candidatesAmong(patterns.all, bands, settings);
  requireCandidates(candidates, settings.minCount, used);
  const found = findShifters({ ...uses, candidates, bands, baseline: baselineOf(uses.polarWords) }, settings);

  return {
    format: 1,
    language: reader.language.code,
    method: settings.method,
    ratingScale: [scale[0], scale[1]],
    ratings: bands.map((band) => scale[0] + inPoints(bandLevels[band].sum / bandLevels[band].count, scale)),
    reviews: used,
    patterns: candidates.length,
    shifters: bestFirst(found, uses, scale),
    ...(options.candidates && { candidates: candidates.map(describe) }),
    skipped: inInputOrder(skipped),
  };
}
