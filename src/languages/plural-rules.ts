/** Makes a function from a noun to its singular, which applies the first rule that fits. */
export function byFirstRule(rules: readonly (readonly [RegExp, string])[]): (noun: string) => string {
  return (noun) => {
    const rule = rules.find(([pattern]) => pattern.test(noun));
    return rule ? noun.replace(...rule) : noun;
  };
}
