/** How a language's plurals differ from what natural's inflector assumes. */
export interface PluralRules {
  /** Matches every word that may be a regular plural. Others are returned at once, since the inflector is slow. */
  readonly ending: RegExp;
  /** Matches the plurals that only add one letter, which is dropped without asking the inflector. */
  readonly plain?: RegExp;
  /** Patterns and their replacements, tried before natural's own. */
  readonly corrections: readonly (readonly [RegExp, string])[];
}

interface NounInflector {
  addSingular(pattern: RegExp, replacement: string): void;
  singularize(noun: string): string;
}

/** Turns one of natural's noun inflectors into a function from a noun to its singular. */
export function singularizer(createInflector: () => NounInflector, rules: PluralRules): (noun: string) => string {
  const inflector = createInflector();
  for (const [pattern, replacement] of rules.corrections) inflector.addSingular(pattern, replacement);
  return (noun) => {
    if (noun.length <= 2 || !rules.ending.test(noun)) return noun;
    return rules.plain?.test(noun) ? noun.slice(0, -1) : inflector.singularize(noun);
  };
}
