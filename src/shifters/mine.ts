import { ContradictionError, show } from '../core/error.js';
import { compareStrings } from '../core/strings.js';
import type { Language } from '../languages/language.js';
import { PARSERS } from '../languages/parsers.js';
import { FIVE_STARS } from '../reviews/rating.js';
import type { RatingScale } from '../reviews/review.js';
import { readerFor } from '../text/corpus.js';
import { type Lexicon, lexiconOf, readLexicon } from '../text/lexicon.js';
import { baselineOf } from './baseline.js';
import { Collector } from './collector.js';
import { findByEffect } from './effect-method.js';
import { examplesOf } from './examples.js';
import type { Finding, Observations } from './findings.js';
import { addLevels, inPoints } from './levels.js';
import { ModifierPatterns } from './modifier-patterns.js';
import { observe } from './observe.js';
import { type MiningOptions, type MiningSettings, settingsOf } from './options.js';
import { findByResiduals } from './paper-method.js';
import type { ParsedReview } from './parsed-reviews.js';
import type { Pattern, PatternFinder } from './patterns.js';
import { RelationPatterns } from './relation-patterns.js';
import { Tally } from './tally.js';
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

/** The ids of the patterns to test, in an order that does not depend on that of the reviews. */
function frequentPatterns(patterns: readonly Pattern[], tally: Tally, minCount: number, reviews: number): number[] {
  const frequent = [...patterns.keys()].filter((pattern) => tally.counts[pattern] >= minCount);
  if (frequent.length === 0) {
    throw new ContradictionError(
      'not-enough-data',
      `Too few reviews to test anything: in these ${reviews}, no word is linked to polar words ${minCount} times. ` +
        'Pass more rated reviews; the commonest shifters need about a thousand.',
    );
  }
  return frequent.sort(
    (a, b) => compareStrings(patterns[a].name, patterns[b].name) || tally.afterCounts[a] - tally.afterCounts[b],
  );
}

function candidateOf(pattern: number, { patterns, tally }: Observations): ShifterCandidate {
  return {
    word: patterns[pattern].words.join(' '),
    forms: [...patterns[pattern].forms].sort(compareStrings),
    pattern: patterns[pattern].name,
    position: tally.afterCounts[pattern] > tally.counts[pattern] / 2 ? 'after' : 'before',
    count: tally.counts[pattern],
    positive: tally.profile(pattern, true),
    negative: tally.profile(pattern, false),
  };
}

function bestFirst(findings: readonly Finding[], observations: Observations, scale: RatingScale): Shifter[] {
  const chiSquareOf = ({ profiles }: Finding): number => profiles.positive.chiSquare + profiles.negative.chiSquare;
  const ranked = [...findings].sort((a, b) => b.merit - a.merit || chiSquareOf(b) - chiSquareOf(a));
  const examples = examplesOf(
    findings.map(({ pattern }) => pattern),
    observations,
  );
  return ranked.map(({ pattern, kind, strength, effect: { shift, qValue }, profiles: { scores } }) => {
    const { word, ...candidate } = candidateOf(pattern, observations);
    const effect = inPoints(shift, scale);
    return { word, kind, strength, effect, qValue, scores, examples: examples.get(pattern) ?? [], ...candidate };
  });
}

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

  const mine = <Found extends Pattern>(
    finder: PatternFinder<Found>,
    find: (observations: Observations<Found>, settings: MiningSettings) => Finding[],
  ): MinedShifters => {
    const collector = new Collector(reader.vocabulary, lexicon, finder);
    const reading = { reader, scale, isLanguageAssumed: options.language === undefined };
    const { bandLevels, skipped } = observe(reviews, reading, collector);
    const bands = [...bandLevels.keys()].filter((band) => bandLevels[band].count > 0);
    const used = addLevels(bandLevels).count;

    const { patterns } = finder;
    const { polarWords, wordLevels } = collector;
    const tally = new Tally(polarWords, patterns.length, bands);
    const frequent = frequentPatterns(patterns, tally, settings.minCount, used);
    const observations = { patterns, frequent, polarWords, wordLevels, tally, baseline: baselineOf(polarWords) };
    return {
      format: 1,
      language: reader.language.code,
      method: settings.method,
      ratingScale: [scale[0], scale[1]],
      ratings: bands.map((band) => scale[0] + inPoints(bandLevels[band].sum / bandLevels[band].count, scale)),
      reviews: used,
      patterns: frequent.length,
      shifters: bestFirst(find(observations, settings), observations, scale),
      ...(options.candidates && { candidates: frequent.map((pattern) => candidateOf(pattern, observations)) }),
      skipped,
    };
  };

  return settings.method === 'paper'
    ? mine(new RelationPatterns(reader), findByResiduals)
    : mine(new ModifierPatterns(reader), findByEffect);
}
