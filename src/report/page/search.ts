import { total } from '../../dispersion/counts.js';
import { highestFirst } from './data/counts.js';
import type { Aspect, Dataset, Finding, Item, Pair, Row } from './data/model.js';
import { coreOf, fold, hasWordStart, isInNames, spellsOut, type Term, termsOf } from './query.js';
import { periodInWords } from './words.js';

/** In a query, this picks the findings with a shift in time. */
const CHANGED = 'changed over time';

/** What a query names, best first. */
export interface Matches {
  readonly items: readonly Item[];
  readonly aspects: readonly Aspect[];
  /** Those that take more than an item's name or an aspect's to match. */
  readonly findings: readonly Finding[];
  /** The one item, aspect or finding that was asked for, if that is clear. */
  readonly best?: Item | Aspect | Finding;
  /** Where no name matches, the sentences that do. */
  readonly rows: readonly Row[];
}

/** A typed word may be this many letters longer than an aspect's term, as a plural is. */
const LONGEST_ENDING = 3;
const SHORTEST_STEM = 4;

/** The entries in which every term matches, with those that are spelled out first; and the one meant, if any is. */
function ranked<Entry>(found: readonly Entry[], isSpelledOut: (entry: Entry) => boolean): [Entry[], Entry | undefined] {
  const exact = found.filter(isSpelledOut);
  const leading = exact.length > 0 ? exact : found;
  return [[...new Set([...exact, ...found])], leading.length === 1 ? leading[0] : undefined];
}

/** Rows whose sentence or item has every term. */
function rowsWith(terms: readonly Term[], data: Dataset): Row[] {
  const itemNames = new Map(data.items.map((item) => [item, [fold(item.name)]]));
  const namesAnItem = (term: Term): boolean => [...itemNames.values()].some((names) => isInNames(term, names));
  // A long word is likely a rare one, which leaves few sentences to read.
  const [spoken] = highestFirst(terms, (term) => (namesAnItem(term) ? 0 : term.text.length));
  const [longest = ''] = highestFirst(coreOf(spoken).match(/[\p{L}\p{N}]+/gu) ?? [], ({ length }) => length);
  const rows = data.rowsSaying(
    (word) => fold(word).includes(longest),
    (sentence) => hasWordStart(fold(sentence), coreOf(spoken)),
  );
  return rows.filter((row) =>
    terms.every(
      (term) =>
        term === spoken ||
        isInNames(term, itemNames.get(row.pair.item) ?? []) ||
        hasWordStart(fold(data.sentenceOf(row).join('')), coreOf(term)),
    ),
  );
}

function withoutEnding(term: Term, aspectNames: readonly string[], allNames: readonly string[]): Term {
  if (term.isQuoted || isInNames(term, allNames)) return term;
  const core = coreOf(term);
  const shortest = Math.max(SHORTEST_STEM, core.length - LONGEST_ENDING);
  const stems = aspectNames.filter((name) => name.length >= shortest && core.startsWith(name));
  return { ...term, text: highestFirst(stems, ({ length }) => length).at(0) ?? term.text };
}

/** Searches the names of items, aspects and periods and the aspects' terms, and failing those the sentences. */
export function search(query: string, data: Dataset): Matches {
  const names = new Map<Item | Aspect, string[]>([
    ...data.items.map((item): [Item, string[]] => [item, [fold(item.name)]]),
    ...data.aspects.map((aspect): [Aspect, string[]] => [aspect, [aspect.name, ...aspect.terms].map(fold)]),
  ]);
  const namesOf = (subject: Item | Aspect): string[] => names.get(subject) ?? [];
  const rest = query.replace(new RegExp(`["“]?${CHANGED}["”]?`, 'i'), '');
  const typed = termsOf(rest);
  const terms = typed.map((term) => withoutEnding(term, data.aspects.flatMap(namesOf), [...names.values()].flat()));

  const named = terms.map((term) => new Set([...names.keys()].filter((each) => isInNames(term, namesOf(each)))));
  const isInPair = ({ item, aspect }: Pair, index: number): boolean =>
    named[index].has(item) || named[index].has(aspect);
  const periods = [...new Set(data.findings.flatMap(({ period }) => period ?? []))];
  const periodNames = new Map(periods.map((period) => [period, [period.label, periodInWords(period)].map(fold)]));
  const isInFinding = ({ pair, period }: Finding): boolean =>
    terms.every((term, index) => isInPair(pair, index) || (period && isInNames(term, periodNames.get(period) ?? [])));

  const none = { items: [], aspects: [], findings: [], rows: [] };
  if (rest !== query) return { ...none, findings: data.findings.filter((each) => each.change && isInFinding(each)) };
  if (terms.length === 0) return none;

  const isCalled = (subject: Item | Aspect): boolean => namesOf(subject).some((name) => spellsOut(terms, name));
  const hasAll = (subject: Item | Aspect): boolean => named.every((each) => each.has(subject)) || isCalled(subject);
  const items = ranked(data.items.filter(hasAll), isCalled)[0];
  const aspects = ranked(data.aspects.filter(hasAll), isCalled)[0];
  if (items.length + aspects.length > 0) {
    const subjects = [...items, ...aspects];
    const [, byName] = ranked(subjects, (subject) => spellsOut(terms, namesOf(subject)[0]));
    return { ...none, items, aspects, best: byName ?? ranked(subjects, isCalled)[1] };
  }

  const pairs = data.pairs.filter((pair) => terms.every((_, index) => isInPair(pair, index)));
  const overall = highestFirst(
    pairs.map((pair) => pair.overall),
    ({ counts }) => total(counts),
  );
  const [findings, best] = ranked(pairs.length > 0 ? overall : data.findings.filter(isInFinding), ({ pair }) => {
    const [item] = namesOf(pair.item);
    return namesOf(pair.aspect).some((aspect) => spellsOut(terms, item, aspect) || spellsOut(terms, aspect, item));
  });
  return findings.length > 0 ? { ...none, findings, best } : { ...none, rows: rowsWith(typed, data) };
}
