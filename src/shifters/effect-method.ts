import { sumSimple } from 'simple-statistics';
import { baselineOf } from './baseline.js';
import {
  type Candidate,
  type FoundShifter,
  type Observations,
  type TestedCandidate,
  testEffects,
} from './candidates.js';
import type { UseCounts } from './counts.js';
import type { Interference } from './effects.js';
import { kindOf, multiplierOf } from './kinds.js';
import { addLevels } from './levels.js';
import { apartShareOf, type Pattern } from './patterns.js';
import { MOSTLY_APART, settlePrecedence, withoutIdlePhrases } from './precedence.js';

/** A pattern that goes with fewer polar words is an idiom. */
const LEAST_BREADTH = 3;
/** In standard errors, the distance that settles whether the two sides agree. */
const CLEAR_BY = 2;
/** An adverb with a larger share of its uses beside known polar words spends the rest beside unknown ones. */
const MODIFIER_FROM = 0.2;

export interface EffectSettings {
  readonly falseDiscoveryRate: number;

  readonly minCount: number;
}

/**
 * A shifter moves positive and negative words in opposite directions, and a polar word moves both its own way. Where
 * a pattern goes with one side only, the ratings of its word's other uses show which it is.
 */
function isPolarItself({ pattern, effect }: TestedCandidate, { wordLevels }: UseCounts, meanLevel: number): boolean {
  const { positive, negative } = effect;
  const direction = Math.sign(effect.shift);
  const isLedByPraise = (direction * positive.shift) / positive.error > (direction * negative.shift) / negative.error;
  const [lead, other] = isLedByPraise ? [positive, negative] : [negative, positive];
  if (direction * other.shift < -CLEAR_BY * other.error) return true;
  if (direction * other.shift > other.error) return false;
  // Most adjectives that move ratings are opinions, and most adverbs that do are not.
  if (pattern.relation !== 'amod') {
    const isUnlikePolar = direction * (other.shift + lead.shift) > CLEAR_BY * other.error;
    if (isUnlikePolar || shareOfUses(pattern, wordLevels) > MODIFIER_FROM) return false;
  }

  const { count, sum } = addLevels([...pattern.forms].flatMap((form) => wordLevels.get(form) ?? []));
  if (count <= pattern.count) return false;
  const elsewhere = (sum - pattern.levelSum) / (count - pattern.count) - meanLevel;
  const here = isLedByPraise ? lead.shift : -lead.shift;
  return elsewhere / here > 0.5;
}

/** The share of a word's uses that are in this pattern: high for "extremely", low for "to". */
function shareOfUses(pattern: Pattern, wordLevels: UseCounts['wordLevels']): number {
  const usesOf = (form: string): number => Math.min(...form.split(' ').map((word) => wordLevels.get(word)?.count ?? 0));
  return pattern.count / Math.max(pattern.count, sumSimple([...pattern.forms].map(usesOf)));
}

/** How likely a pattern is to shift, before any rating is seen. It weights both its test and its rank. */
function priorOf({ pattern }: Candidate, { wordLevels }: UseCounts): number {
  return Math.sqrt(shareOfUses(pattern, wordLevels));
}

/** Of the patterns that move ratings, those that shift and those that are polar words. */
function findWith(
  observations: Observations,
  settings: EffectSettings,
  interference?: Interference,
): { shifters: FoundShifter[]; polar: Pattern[] } {
  const allWords = addLevels(observations.wordLevels.values());
  const priors = observations.candidates.map((candidate) => priorOf(candidate, observations));
  const polar: Pattern[] = [];
  const shifters = testEffects(observations, priors, interference).flatMap((candidate, index) => {
    const { pattern, effect, qValue, scores } = candidate;
    const isSupported = effect.uses >= settings.minCount / 2 && effect.breadth >= LEAST_BREADTH;
    if (!isSupported || qValue > settings.falseDiscoveryRate) return [];
    // A form of "be" marks tense or voice, where a modal weakens.
    if (pattern.copulaCount > pattern.count) return [];
    if (isPolarItself(candidate, observations, allWords.sum / allWords.count)) {
      polar.push(pattern);
      return [];
    }
    const kind = kindOf({ relation: pattern.relation, effect, scores, apartShare: apartShareOf(pattern) });
    if (kind === null) return [];
    return {
      ...candidate,
      kind,
      strength: multiplierOf(kind, effect.strength),
      merit: effect.evidence * priors[index],
    };
  });
  return { shifters, polar };
}

function isNearAdverb({ pattern, effect }: FoundShifter): boolean {
  return effect.strength < 1 && pattern.relation === 'advmod' && apartShareOf(pattern) < MOSTLY_APART;
}

/** The default method: finds likely shifters, then measures every pattern again where none of them interferes. */
export function findByEffect(observations: Observations, settings: EffectSettings): FoundShifter[] {
  const { shifters: likely, polar } = findWith(observations, settings);
  const { precedence, redundant } = settlePrecedence(likely, polar, observations.polarWords);
  const nearOnly = new Set(likely.filter(isNearAdverb).map(({ pattern }) => pattern));
  const inversers = new Set(likely.filter(({ kind }) => kind === 'inverser').map(({ pattern }) => pattern));
  const baseline = baselineOf(observations.polarWords, inversers);
  const { shifters } = findWith({ ...observations, baseline }, settings, { precedence, nearOnly });
  // Some phrases show only now that negated uses no longer count as plain.
  const distinct = new Set(withoutIdlePhrases(shifters));
  return shifters.filter(
    (found) => !redundant.has(found.pattern) && (precedence.get(found.pattern) || distinct.has(found)),
  );
}
