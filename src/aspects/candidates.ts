import { type Census, type TermCounts, usesOf } from './census.js';
import { type Knowledge, NO_FACTS, type TermFacts } from './knowledge.js';
import { brandsOf, pointingOf, runnerUpReviews, spreadWholes, WHOLE_FROM } from './wholes.js';

/** A term that may be an aspect, or may name the resource. */
export interface Candidate {
  readonly counts: TermCounts;
  readonly facts: TermFacts;
  /** Whether it is mostly written as two nouns. */
  readonly isCompound: boolean;
  /** Less that of the compounds that stand apart from it. */
  evidence: number;
  /** How much likelier than other nouns it is to be the target of an opinion. */
  readonly prior: number;
  /** From `WHOLE_FROM` up, it names the resource itself. */
  pointing: number;
}

/** A corpus this small may have an aspect that one review names. */
const FEW_REVIEWS = 5;
/** Below this, a noun is named only in passing, as "course" is in "of course". */
const LEAST_MEAN_EVIDENCE = 1.25;
/** Below this, a noun that is not listed with synonyms is a bystander: "it prints well from my phone". */
const BYSTANDER_MEAN_EVIDENCE = 2.25;
/** A vague noun has this much once a fifth of its reviews describe it, or two fifths put an opinion before it. */
const VAGUE_MEAN_EVIDENCE = 4;
/** Any other empty noun needs this much for each use, which it has once a third of them describe it. */
const EMPTY_MEAN_EVIDENCE = 5;
/** The share of a noun's reviews that a compound needs in order to stand apart from it. */
export const COMPOUND_SHARE = 0.5;
/** The share of its owner's reviews that a property needs: "water pressure" beside "water". */
const PROPERTY_SHARE = 0.3;
/** The share of a noun's evidence from which a name that holds it is worth hiding. */
const NAME_SHARE = 0.05;

/** How many reviews of a corpus of this size must name an aspect. */
export function leastReviewsAmong(reviews: number): number {
  return reviews <= FEW_REVIEWS ? 1 : 2;
}

/** Whether a noun is listed as empty, and the corpus does not show otherwise. */
function staysEmpty({ counts, facts }: Candidate): boolean {
  if (!facts.isEmpty || facts.isFiller) return facts.isEmpty;
  if (facts.isVague) return counts.evidence < VAGUE_MEAN_EVIDENCE * counts.reviews;
  return counts.reviews < 2 || counts.evidence < EMPTY_MEAN_EVIDENCE * usesOf(counts);
}

/** Whether a noun mostly stands by while something else is judged. */
export function standsBy({ counts }: Candidate): boolean {
  return counts.evidence < BYSTANDER_MEAN_EVIDENCE * counts.reviews;
}

function isName({ counts: { asName, asNoun }, facts, isCompound }: Candidate): boolean {
  if (facts.isCompound || facts.synonyms) return false;
  // A known noun is capitalised by some writers, so it takes more to make it a name.
  if (facts.prior !== undefined && !isCompound) return asName > Math.min(2 * asNoun + 3, asNoun + 10);
  return asName > asNoun || asName > asNoun / 2 + 10;
}

/** Whether a term is written as one word about as often as two: "touchscreen", but also "product" for "pro duct". */
function isMostlyClosed({ forms }: TermCounts): boolean {
  return forms.reduce((lead, { spelling, uses }) => lead + (spelling.includes(' ') ? -uses : 2 * uses), 0) > 0;
}

/** Whether a compound says more than its main noun does alone. */
function standsApart({ counts, facts }: Candidate, all: ReadonlyMap<string, Candidate>, knowledge: Knowledge): boolean {
  const head = all.get(counts.head);
  const modifier = knowledge.facts.get(counts.modifier) ?? NO_FACTS;
  if (facts.isCompound || facts.synonyms) return true;
  if (!head || head.facts.isNonAspect || modifier.isNonAspect || modifier.isEmpty || counts.reviews < 2) return false;
  if (head.pointing >= WHOLE_FROM || (all.get(counts.modifier)?.pointing ?? 0) >= WHOLE_FROM) return false;
  if (head.facts.isProperty) return counts.reviews >= PROPERTY_SHARE * (all.get(counts.modifier)?.counts.reviews ?? 0);
  return !staysEmpty(head) && counts.reviews >= COMPOUND_SHARE * head.counts.reviews;
}

/** The terms that could be aspects, and the names of two words whose nouns must not be taken for aspects. */
export function candidatesOf(
  { reviews, terms, resources }: Census,
  knowledge: Knowledge,
): { candidates: Candidate[]; names: TermCounts[] } {
  const leastReviews = leastReviewsAmong(reviews);
  const runnerUp = runnerUpReviews(terms.values());
  const all = new Map<string, Candidate>();
  for (const counts of terms.values()) {
    if (counts.reviews < leastReviews || counts.opinions === 0) continue;
    const facts = knowledge.facts.get(counts.key) ?? NO_FACTS;
    if (counts.evidence < LEAST_MEAN_EVIDENCE * counts.reviews && !facts.isProperty) continue;
    const isCompound = counts.head !== '' && !isMostlyClosed(counts);
    const head = isCompound ? knowledge.facts.get(counts.head) : undefined;
    const prior = facts.prior ?? (head?.isEmpty ? 1 : head?.prior) ?? 1;
    const pointing = pointingOf(counts, facts, runnerUp);
    all.set(counts.key, { counts, facts, isCompound, evidence: counts.evidence, prior, pointing });
  }
  spreadWholes([...all.values()]);

  const brands = brandsOf(resources, all);
  const candidates: Candidate[] = [];
  const names: TermCounts[] = [];
  for (const candidate of all.values()) {
    const { counts, facts, isCompound } = candidate;
    const isBystander = !facts.synonyms && standsBy(candidate);
    if (staysEmpty(candidate) || !/^\p{L}./u.test(counts.key)) continue;
    const head = all.get(counts.head);
    if (facts.isNonAspect || brands.has(counts.key) || isName(candidate)) {
      if (!head || counts.pairEvidence < NAME_SHARE * head.counts.evidence || counts.reviews < FEW_REVIEWS) continue;
      names.push(counts);
    } else if (!isBystander && (!isCompound || standsApart(candidate, all, knowledge))) candidates.push(candidate);
    else continue;
    if (!head) continue;
    head.evidence -= counts.pairEvidence;
    const modifier = head.facts.isTransparent ? all.get(counts.modifier) : undefined;
    if (modifier) modifier.evidence -= counts.pairEvidence;
  }
  return { candidates, names };
}
