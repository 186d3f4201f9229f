/**
 * Qualities that have a better and a worse end, in that order. These names are the `reason` of a row in every
 * language, so that "too expensive" and "trop cher" are counted together.
 */
export const QUALITIES = [
  ['clean', 'dirty'],
  ['comfortable', 'uncomfortable'],
  ['friendly', 'rude'],
  ['helpful', 'unhelpful'],
  ['caring', 'uncaring'],
  ['professional', 'unprofessional'],
  ['competent', 'incompetent'],
  ['responsive', 'unresponsive'],
  ['honest', 'dishonest'],
  ['fair', 'unfair'],
  ['flexible', 'inflexible'],
  ['organised', 'disorganised'],
  ['affordable', 'expensive'],
  ['good value', 'poor value'],
  ['free', 'extra charges'],
  ['work', 'not work'],
  ['stable', 'crashes'],
  ['no faults', 'faults'],
  ['reliable', 'unreliable'],
  ['connects', 'does not connect'],
  ['stays connected', 'disconnects'],
  ['accurate', 'inaccurate'],
  ['useful', 'useless'],
  ['convenient', 'inconvenient'],
  ['well made', 'poorly made'],
  ['intact', 'broken'],
  ['watertight', 'leaks'],
  ['lasts', 'runs out'],
  ['as described', 'not as described'],
  ['beautiful', 'ugly'],
  ['flattering', 'unflattering'],
  ['fits', 'does not fit'],
  ['opaque', 'sheer'],
  ['smooth', 'rough'],
  ['modern', 'dated'],
  ['tasty', 'bad taste'],
  ['fresh', 'stale'],
  ['fragrant', 'smelly'],
  ['clear', 'confusing'],
  ['interesting', 'boring'],
  ['thorough', 'superficial'],
  ['varied', 'limited'],
  ['safe', 'unsafe'],
  ['painless', 'painful'],
  ['relaxing', 'stressful'],
  ['uncrowded', 'crowded'],
  ['near', 'far'],
  ['punctual', 'late'],
] as const;

/** Scales of which either end is as readily a complaint as the other. */
export const TWO_WAY_SCALES = [
  ['small', 'large'],
  ['short', 'long'],
  ['cold', 'hot'],
  ['thin', 'thick'],
  ['narrow', 'wide'],
  ['dry', 'greasy'],
  ['undercooked', 'overcooked'],
] as const;

/** Scales whose second end is usually wanted, and a complaint only in excess: "slow", but "too fast". */
export const ONE_WAY_SCALES = [
  ['slow', 'fast'],
  ['hard', 'easy'],
  ['hard', 'soft'],
  ['loud', 'quiet'],
  ['heavy', 'light'],
  ['dark', 'bright'],
  ['weak', 'strong'],
  ['bland', 'spicy'],
  ['bland', 'salty'],
  ['bland', 'sweet'],
  ['basic', 'advanced'],
] as const;

/** Scales whose ends often describe different things, as in "low pay" and "high turnover". They clash only in excess. */
export const LOOSE_SCALES = [['low', 'high']] as const;

/** What an opinion can say, in any language. */
export type Meaning = (
  typeof QUALITIES | typeof TWO_WAY_SCALES | typeof ONE_WAY_SCALES | typeof LOOSE_SCALES
)[number][number];

/**
 * The words by which a language gives reasons. Each string lists lower-case terms separated by white space, with `_`
 * between the tokens of a phrase. Accents are ignored. A word that is listed nowhere is a reason of its own.
 */
export interface ReasonWords {
  /** A global pattern for the tokens of a lower-case phrase in a user's own row, which no tokeniser has read. */
  readonly token: RegExp;
  /** Matches the ending that is cut from a word with no accents, so that its forms have one stem. */
  readonly ending: RegExp;
  /** Matches a listed word that stands for no other form: "dated" says nothing of "dates". */
  readonly derived?: RegExp;
  /** The terms for each meaning. Their other forms count too, and a term with two meanings takes that of its side. */
  readonly meanings: Readonly<Partial<Record<Meaning, string>>>;
  /** Bare praise, in any form: "great". */
  readonly praise: string;
  /** Bare blame, in any form: "terrible". */
  readonly blame: string;
  /** Terms that deny what follows: "not", "hardly". */
  readonly negators: string;
  /** Terms that also deny what comes just before them. */
  readonly trailingNegators?: string;
  /** Terms by which a complaint names what is lacking: "wish", "could be". */
  readonly wishes: string;
  /** Terms that say there is too much of what follows: "too", "a bit". */
  readonly excess: string;
  /** Words of `meanings` that only strengthen a word after them: "pretty" in "pretty slow". */
  readonly intensifiers: string;
  /** Phrases that are one word of substance: "work life". */
  readonly compounds?: string;
  /** Words that join clauses, and that no phrase begins or ends with. */
  readonly conjunctions: string;
  /** Terms that give no reason: articles, pronouns, light verbs and words of degree. */
  readonly fillers: string;
}
