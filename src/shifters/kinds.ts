import type { Effect } from './effects.js';
import type { ShifterKind, ShifterScores } from './types.js';

/** A smaller change to a word's polarity is not worth a name. */
const LEAST_CHANGE = 0.05;
/** Grammatical words follow the style of a review, which goes with its rating, so they must do more. */
const LEAST_GRAMMATICAL_CHANGE = 0.4;
/** Between this strength and 0, ratings alone cannot tell a word that is inverted from one that is emptied. */
const CLEARLY_INVERTED = -0.35;

/** Shares of uses apart from the polar word: a degree word stays by it, and a clause's word is hardly ever there. */
const GRADES_UNDER = 0.2;
const ROAMS_FROM = 0.35;
const SPANS_CLAUSE_FROM = 0.85;

/** The pull toward middling reviews that counts, in standard errors. */
const SURE_PULL = 2;
/** The same as a share of the shift: plain negation pulls about as much as the first, and less than the second. */
const SOME_PULL = 0.25;
const STRONG_PULL = 0.5;

/** What is known of a pattern whose effect is significant. */
export interface Traits {
  readonly relation: string;
  readonly effect: Pick<Effect, 'strength' | 'shift' | 'error' | 'middling'>;
  readonly scores: ShifterScores;
  /** The share of its uses in which it is not next to the polar word. */
  readonly apartShare: number;
}

/** How much of a pattern's shift is a pull toward middling reviews, as against a push to the other end. */
function pullOf({ effect: { shift, error, middling } }: Traits): number {
  return Math.max(0, (middling * error) / Math.abs(shift));
}

function pulls(traits: Traits, share: number): boolean {
  return traits.effect.middling >= SURE_PULL && pullOf(traits) >= share;
}

/** An adverb that stays by its word grades it; one that roams negates it, or concedes its clause. */
function weakeningModifier(traits: Traits): ShifterKind {
  const { relation, effect, apartShare } = traits;
  const mayConcede = relation === 'advmod' && apartShare > ROAMS_FROM;
  if (mayConcede && pulls(traits, apartShare > SPANS_CLAUSE_FROM ? SOME_PULL : STRONG_PULL)) return 'concessive';
  const grades = relation === 'amod' || apartShare < GRADES_UNDER;
  const invertsUnder = grades ? CLEARLY_INVERTED - pullOf(traits) : -pullOf(traits) / 2;
  return effect.strength < invertsUnder ? 'inverser' : 'attenuator';
}

/** A conjunction or preposition cannot grade. If it spans a clause it concedes, and otherwise it may negate. */
function weakeningLink(traits: Traits): ShifterKind | null {
  const { relation, effect, scores, apartShare } = traits;
  const isMiddling = pulls(traits, SOME_PULL) || scores.concessive > scores.inverser;
  if (apartShare > SPANS_CLAUSE_FROM) return isMiddling || effect.strength < 0 ? 'concessive' : null;
  if (effect.strength < CLEARLY_INVERTED) return 'inverser';
  if (relation === 'cc') return isMiddling ? 'concessive' : null;
  return effect.strength < 0 ? 'inverser' : null;
}

/** A pattern's kind, or `null` if its relation cannot have its effect: an article that seems to intensify is style. */
export function kindOf(traits: Traits): ShifterKind | null {
  const { relation, effect } = traits;
  const isModifier = relation === 'advmod' || relation === 'amod';
  if (Math.abs(effect.strength - 1) < (isModifier ? LEAST_CHANGE : LEAST_GRAMMATICAL_CHANGE)) return null;
  if (effect.strength > 1) return isModifier ? 'intensifier' : null;
  if (isModifier) return weakeningModifier(traits);
  if (relation === 'det' || relation === 'nsubj' || relation === 'head') return effect.strength < 0 ? 'inverser' : null;
  if (relation === 'aux') return effect.strength < CLEARLY_INVERTED - pullOf(traits) ? 'inverser' : 'attenuator';
  return weakeningLink(traits);
}

/**
 * The multiplier for a shifter of a known kind. Ratings overstate a hedge, since people who write "somewhat clean"
 * have other complaints, so a weakening is read on a log scale: it starts alike, but never reaches 0.
 */
export function multiplierOf(kind: ShifterKind, strength: number): number {
  return kind === 'attenuator' || kind === 'concessive' ? Math.exp(Math.min(strength, 1) - 1) : strength;
}
