import type { Language } from '../languages/language.js';
import { nounLemma } from '../text/lemmas.js';
import { keyOf } from './keys.js';
import { knowledgeOf } from './knowledge.js';
import {
  AS_NAME,
  AS_NOUN,
  EVIDENCE,
  type Form,
  OPINIONS,
  POINTED,
  type ResourceCounts,
  REVIEWS,
  type Tally,
} from './tally.js';

/** What all tallies saw of one term. The counts are those of a tally's columns. */
export interface TermCounts {
  readonly key: string;
  forms: readonly Form[];
  /** For a compound, the keys of its main noun and of the other word; otherwise empty. */
  head: string;
  modifier: string;
  reviews: number;
  opinions: number;
  evidence: number;
  /** The part of `evidence` that its main noun was also given. */
  pairEvidence: number;
  pointed: number;
  asName: number;
  asNoun: number;
}

/** The sum of several tallies. */
export interface Census {
  readonly reviews: number;
  /** By key. */
  readonly terms: ReadonlyMap<string, TermCounts>;
  readonly resources: readonly ResourceCounts[];
}

/** A noun with a modifier, in one tally. */
interface Compound {
  readonly key: string;
  readonly head: string;
  readonly modifier: string;
  readonly counts: Int32Array;
  readonly row: number;
}

export function usesOf({ forms }: TermCounts): number {
  return forms.reduce((total, { uses }) => total + uses, 0);
}

function commonestSpelling(forms: readonly Form[]): string {
  return forms.reduce((best, form) =>
    form.uses > best.uses || (form.uses === best.uses && form.spelling < best.spelling) ? form : best,
  ).spelling;
}

/** The key of a noun with its modifier, as {@link Tally.pairs} gives them. */
export function pairKey(language: Language, head: string, modifier: string): string {
  return knowledgeOf(language).headFirst ? head + keyOf(language, modifier) : keyOf(language, modifier) + head;
}

function mergeForms(first: readonly Form[], second: readonly Form[]): Form[] {
  const uses = new Map<string, number>();
  for (const form of [...first, ...second]) uses.set(form.spelling, (uses.get(form.spelling) ?? 0) + form.uses);
  return Array.from(uses, ([spelling, count]) => ({ spelling, uses: count }));
}

function add(
  terms: Map<string, TermCounts>,
  key: string,
  forms: readonly Form[],
  counts: Int32Array,
  row: number,
): TermCounts {
  let term = terms.get(key);
  if (term) term.forms = mergeForms(term.forms, forms);
  else {
    term = {
      key,
      forms,
      head: '',
      modifier: '',
      reviews: 0,
      opinions: 0,
      evidence: 0,
      pairEvidence: 0,
      pointed: 0,
      asName: 0,
      asNoun: 0,
    };
    terms.set(key, term);
  }
  term.reviews += counts[row + REVIEWS];
  term.opinions += counts[row + OPINIONS];
  term.evidence += counts[row + EVIDENCE];
  term.pointed += counts[row + POINTED];
  term.asName += counts[row + AS_NAME];
  term.asNoun += counts[row + AS_NOUN];
  return term;
}

function formsOf({ terms, forms }: Tally, term: number): Form[] {
  const found: Form[] = [];
  for (let form = terms.latestForms[term]; form >= 0; form = forms.earlier[form]) {
    found.push({ spelling: forms.spellings[form], uses: forms.uses[form] });
  }
  return found;
}

/** For each tally, the numbers of its terms or pairs that at least `least` reviews name. */
function namedBy(least: number, tallies: readonly Tally[], kind: 'terms' | 'pairs'): number[][] {
  return tallies.map((tally) =>
    tally[kind].rows.flatMap((row, number) => (tally.counts[row + REVIEWS] >= least ? number : [])),
  );
}

/** The pairs that two reviews or more have. One review makes no compound. */
function compoundsOf(tallies: readonly Tally[], language: Language): Compound[] {
  const repeated = namedBy(2, tallies, 'pairs');
  return tallies.flatMap(({ terms, pairs, counts }, tally) =>
    repeated[tally].map((pair) => {
      const head = terms.keys[pairs.heads[pair]];
      const modifier = pairs.modifiers[pair];
      return { key: pairKey(language, head, modifier), head, modifier, counts, row: pairs.rows[pair] };
    }),
  );
}

/** Adds up the tallies of surveys that share no resource, leaving out the terms that fewer than `leastReviews` name. */
export function takeCensus(tallies: readonly Tally[], language: Language, leastReviews = 0): Census {
  const { headFirst, facts } = knowledgeOf(language);
  const compounds = compoundsOf(tallies, language);
  const compoundKeys = new Set(compounds.map(({ key }) => key));
  const common = namedBy(leastReviews, tallies, 'terms');
  const terms = new Map<string, TermCounts>();
  tallies.forEach((tally, number) => {
    const { keys, rows } = tally.terms;
    for (let term = 0, next = 0; term < keys.length; term++) {
      // A rare "touchscreen" still adds to "touch screen".
      if (common[number][next] === term) next++;
      else if (!compoundKeys.has(keys[term])) continue;
      add(terms, keys[term], formsOf(tally, term), tally.counts, rows[term]);
    }
  });

  const headSpellings = new Map<string, string>();
  const spell = (head: string): string => {
    const spelling = commonestSpelling((terms.get(head) as TermCounts).forms);
    const known = facts.get(head);
    return known?.prior === undefined || known.isPlural ? spelling : nounLemma(language, spelling);
  };
  for (const { head } of compounds) if (!headSpellings.has(head)) headSpellings.set(head, spell(head));
  for (const { key, head, modifier, counts, row } of compounds) {
    const spelling = headFirst ? `${headSpellings.get(head)} ${modifier}` : `${modifier} ${headSpellings.get(head)}`;
    const term = add(terms, key, [{ spelling, uses: counts[row + REVIEWS] }], counts, row);
    term.pairEvidence += counts[row + EVIDENCE];
    // Two splits of one key are settled by their spelling, not by which came first.
    if (head <= term.head) continue;
    term.head = head;
    term.modifier = keyOf(language, headFirst ? modifier.replace(/^.*[ ']/, '') : modifier);
  }
  return {
    reviews: tallies.reduce((total, { reviews }) => total + reviews, 0),
    terms,
    resources: tallies.flatMap(({ resources }) => resources),
  };
}
