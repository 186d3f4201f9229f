import { ContradictionError, show } from '../core/error.js';
import type { Language } from '../languages/language.js';
import { keyOf, wordsOf } from './keys.js';
import type { Aspect, AspectDefinition, AspectOptions, GivenAspects } from './options.js';

function definitionsOf(aspects: GivenAspects): readonly AspectDefinition[] {
  if (!Array.isArray(aspects))
    return Object.entries(aspects).map(([name, terms]) => ({ name, terms: terms as string[] }));
  return aspects.map((aspect: string | AspectDefinition) => (typeof aspect === 'string' ? { name: aspect } : aspect));
}

/** The aspects that the user named, each with all its terms. */
export function givenAspects({ aspects = [], exclude = [] }: AspectOptions, language: Language): Aspect[] {
  const excluded = new Set(exclude.map((term) => keyOf(language, term)));
  const isKept = (term: string): boolean => excluded.size === 0 || !excluded.has(keyOf(language, term));
  const owners = new Map<string, string>();
  const byName = new Map<string, Aspect>();
  for (const { name, terms, nounsOnly, implied } of definitionsOf(aspects)) {
    if (!isKept(name)) continue;
    const own = byName.get(name) ?? {
      name,
      terms: [],
      ...(nounsOnly && { nounsOnly }),
      ...(implied === false && { implied }),
    };
    byName.set(name, own);
    for (const term of [name, ...(terms ?? [])].filter(isKept)) {
      const spelling = wordsOf(term).join(' ');
      const owner = owners.get(spelling);
      if (owner !== undefined && owner !== name) {
        throw new ContradictionError(
          'invalid-option',
          `Option aspects has the term ${show(term)} under both ${show(owner)} and ${show(name)}, ` +
            "and a mention counts for one aspect. Keep it under one; an aspect's name is one of its terms.",
        );
      }
      if (owner === undefined) own.terms.push(term);
      owners.set(spelling, name);
    }
  }
  return [...byName.values()];
}
