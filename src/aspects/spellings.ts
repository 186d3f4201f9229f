import { commonestFirst } from '../core/counts.js';
import { groupBy } from '../core/groups.js';
import { nounLemma } from '../text/lemmas.js';
import type { Reader } from '../text/reader.js';

/** A form that is rarer than this is a slip, or another word: "graphic" beside "graphics". */
const LEAST_SHARE = 0.05;

/** From this many uses on, a plural that has no singular among them is the name. */
const USES_TO_TRUST_A_PLURAL = 20;

/** How often each way of writing a term was used. */
export type FormCounts = ReadonlyMap<string, number>;

function usesOf(forms: Iterable<readonly [string, number]>): number {
  return [...forms].reduce((sum, [, uses]) => sum + uses, 0);
}

/** A term's spellings with their plurals folded, commonest first: `['wifi', 'wi-fi']`. */
export function spellingsOf(forms: FormCounts, { language, vocabulary }: Reader): string[] {
  const singularOf = (form: string): string => form.replace(/[^ ']+/g, (word) => nounLemma(language, word));
  return [...groupBy(commonestFirst(forms), ([form]) => singularOf(form))]
    .sort(([, first], [, second]) => usesOf(second) - usesOf(first))
    .filter(([, own], rank) => rank === 0 || usesOf(own) >= LEAST_SHARE * usesOf(forms))
    .map(([singular, own]) => {
      if ((forms.get(singular) ?? 0) >= LEAST_SHARE * usesOf(own)) return singular;
      // The inflector would make "kubernete" of a word that it does not know.
      const isKnown = singular.split(' ').every((word) => vocabulary.familiar.classes.has(word));
      return isKnown && usesOf(own) < USES_TO_TRUST_A_PLURAL ? singular : own[0][0];
    });
}
