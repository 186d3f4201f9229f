import { ContradictionError, show } from '../../core/error.js';
import { isSameName, LIST_KEY } from './names.js';
import { dependsOn, overlap, type Profile, profileColumns } from './profile.js';
import { type Chosen, isNamedFor, mayBeAttribute, namesResource, type Role, ROLES, scoreOf } from './roles.js';
import type { FileContext, Row, Table } from './table.js';
import type { Columns } from './types.js';

/** The places in a row of each role's columns. */
export type Layout = Record<Role, number[]>;

const LISTED_COLUMNS = 30;
/** Scores closer than this leave a role unsettled. */
const TIE = 0.45;
/** What a column of prose scores at least, if it is named as a review or a question. */
const NAMED_PROSE = 1.5;

/** A file's columns while they are given their roles. */
interface Choice {
  readonly columns: readonly Profile[];
  readonly chosen: Chosen;
  readonly context: FileContext;
}

function freeColumns({ columns, chosen }: Choice): Profile[] {
  const taken = Object.values(chosen).flat();
  return columns.filter((column) => !taken.includes(column));
}

/** The free columns that fit a role, best first. */
function candidates(choice: Choice, role: Role, known = choice.chosen): (Profile & { score: number })[] {
  return freeColumns(choice)
    .map((column) => Object.assign(column, { score: scoreOf(column, role, known) }))
    .filter(({ score }) => score > 0)
    .sort((first, second) => second.score - first.score);
}

function warn({ context }: Choice, fact: string, field: keyof Columns, value: string | string[] | null): void {
  context.warnings.add(`${fact} ${context.formatOption(`columns.${field}`, value)}.`);
}

function cannotTell({ columns, context }: Choice, field: keyof Columns, fault: string, example = 'NAME'): Error {
  const names = columns.flatMap(({ name }) => (name ? [show(name)] : []));
  const list = names.slice(0, LISTED_COLUMNS).join(', ') + (names.length > LISTED_COLUMNS ? ', …' : '');
  const remedy = `Name the one that holds the ${field}, as in ${context.formatOption(`columns.${field}`, example)}`;
  return new ContradictionError('ambiguous-file', `${context.name} ${fault}. Its columns are ${list}. ${remedy}.`);
}

function takeGiven(choice: Choice, labels: readonly string[]): void {
  const { columns, chosen, context } = choice;
  for (const [field, names] of Object.entries(context.options.columns ?? {}) as [keyof Columns, Columns['text']][]) {
    if (names === undefined) continue;
    chosen[field] = [names ?? []].flat().map((typed) => {
      const column =
        columns.find(({ name }) => name === typed) ??
        columns.find(({ name, index }) => isSameName(typed, name) || isSameName(typed, labels[index]));
      if (!column) throw cannotTell(choice, field, `has no column ${show(typed)}`);
      return column;
    });
  }
  if (chosen.resource) chosen.resourceId = [];
  const { text } = chosen;
  for (const side of text ? (['pros', 'cons'] as const) : []) {
    chosen[side] ??= text && text.length > 1 ? text.filter(({ cues }) => cues.has(side)) : [];
    chosen.text = chosen.text?.filter((column) => !chosen[side]?.includes(column));
  }
}

function isReply({ cues, share }: Profile): boolean {
  return cues.has('reply') || (share.reply >= 0.6 && !cues.has('review'));
}

/** Whether a column is prose, and neither a reply nor a long name or address. */
function mayBeReviewers(column: Profile): boolean {
  const { cues, share, isProse, meanLength } = column;
  const isLabel =
    (['contact', 'picture', 'name', 'attribute'] as const).some((cue) => cues.has(cue)) && meanLength < 60;
  return isProse && !isReply(column) && !cues.has('outer') && share.contact < 0.5 && (!isLabel || cues.has('question'));
}

/** The best column of prose, and every other that has as good a name and is no copy. */
function chooseTexts(choice: Choice): Profile[] {
  const { pros = [], cons = [] } = choice.chosen;
  const found = candidates(choice, 'text');
  const isNamed = ({ cues }: Profile): boolean => cues.has('review') || cues.has('text') || cues.has('question');
  const mayLead = (column: Profile): boolean =>
    pros.length + cons.length === 0 || isNamed(column) || (column.cues.has('note') && column.isProse);
  const best = found.find(mayLead);
  if (!best) return [];
  // Columns named for their topics, such as Food and Service, have equal claims.
  const isTopic = (column: Profile): boolean => !isNamed(column) && !column.cues.has('note') && mayBeReviewers(column);
  const isFurther = (column: (typeof found)[number]): boolean =>
    (isNamed(column)
      ? column.score >= best.score || (column.isProse && column.score >= NAMED_PROSE)
      : isTopic(best) && isTopic(column)) &&
    column.share.reply < 0.6 &&
    !(column.cues.has('response') || column.cues.has('derived')) &&
    Math.max(overlap(column, best), overlap(best, column)) < 0.8;
  return found.filter((column) => column === best || isFurther(column)).sort((a, b) => a.index - b.index);
}

/** The wordiest prose, though its name speaks against it. A file that has none needs at least titles. */
function anyProse(choice: Choice): Profile[] {
  const likely = freeColumns(choice).filter((column) => column.share.words >= 0.3 && !isReply(column));
  const [wordiest] = likely.sort((first, second) => second.meanLength - first.meanLength);
  if (wordiest && mayBeReviewers(wordiest)) {
    warn(choice, `Column ${show(wordiest.name)} was taken for the text. To confirm that, pass`, 'text', wordiest.name);
    return [wordiest];
  }
  if (choice.chosen.title?.length) return [];
  throw cannotTell(choice, 'text', 'has no column that reads as reviews', wordiest?.name);
}

function chooseResource(choice: Choice): void {
  const { chosen } = choice;
  const [id] = candidates(choice, 'resourceId');
  const known = { ...chosen, rating: chosen.rating ?? candidates(choice, 'rating'), resourceId: id ? [id] : [] };
  const [name, ...others] = candidates(choice, 'resource', known);
  const isThing = ({ cues }: Profile): boolean => cues.has('thing') || cues.has('code');
  const isGuess = name && (!namesResource(name) || name.name === LIST_KEY);
  // A product's id is finer than its brand or its link. Its name is better than a code for each size, or a shop's id.
  const idWins =
    name && id && isThing(id) && !isGuess && (!isThing(name) || name.share.link >= 0.5) && !name.cues.has('outer');
  const nameWins = name?.values.length > 0 && id && !isGuess && (id.cues.has('code') || !dependsOn(name, id));
  chosen.resource = name && !idWins ? [name] : [];
  chosen.resourceId = id && (idWins || !nameWins) ? [id] : [];
  if (!name || chosen.resourceId.length > 0) return;
  const rival = others.find((other) => other.score > name.score - TIE && !dependsOn(other, name));
  const fact = `Column ${show(name.name)} was taken for the resource.`;
  if (rival) warn(choice, `${fact} If that is ${show(rival.name)}, pass`, 'resource', rival.name);
  else if (isGuess && name.distinct > 1) warn(choice, `${fact} If it is not, pass`, 'resource', null);
}

function chooseRating(choice: Choice): Profile[] {
  const [best, ...others] = candidates(choice, 'rating');
  const isPartial = best?.cues.has('unknown') && !best.cues.has('overall');
  const rivals = others.filter(
    (other) => isPartial && other.score > best.score - TIE && other.cells.join() !== best.cells.join(),
  );
  if (best && rivals.length === 0) return [best];
  const mayBeRating = ({ cues, values, distinct }: Profile): boolean =>
    (cues.has('rating') || !(cues.has('count') || cues.has('id') || cues.has('attribute'))) &&
    distinct > 2 &&
    distinct < values.length &&
    values.every((value) => /^(?:\d|10)(?:[.,][05])?$/.test(value));
  const names = (best ? [best, ...rivals] : freeColumns(choice).filter(mayBeRating)).map(({ name }) => name);
  if (names.length > 0) {
    const subject = `${names.length > 1 ? 'Any of' : 'Column'} ${names.map(show).join(', ')}`;
    warn(choice, `${subject} may be the rating, and none was used. Name it, as in`, 'rating', names[0]);
  }
  return [];
}

/** Names each column that was left out though it holds prose or groups, or is named for a role that no column took. */
function reportUnused(choice: Choice): void {
  const { chosen, context } = choice;
  const texts = [chosen.text, chosen.pros, chosen.cons].flatMap((columns = []) => columns.map(({ name }) => name));
  const groups = freeColumns(choice)
    .filter(mayBeAttribute)
    .map(({ name }) => name);
  if (groups.length > 0 && context.options.columns?.attributes === undefined) {
    const fact = `Left out of the attributes, in case they are personal: ${groups.map(show).join(', ')}.`;
    const taken = chosen.attributes?.map(({ name }) => name) ?? [];
    warn(choice, `${fact} To compare such groups, name every attribute, as in`, 'attributes', [...taken, groups[0]]);
  }
  for (const column of freeColumns(choice)) {
    const { name, share, values } = column;
    if (mayBeReviewers(column)) {
      warn(choice, `Column ${show(name)} was not read. If reviewers wrote it, name every text, as in`, 'text', [
        ...texts,
        name,
      ]);
    }
    for (const role of ['rating', 'date'] as const) {
      if (chosen[role]?.length || context.options.columns?.[role] === null || !isNamedFor(column, role)) continue;
      if (values.length === 0 || scoreOf(column, role, chosen) > -Infinity) continue;
      const fault = share[role] < 0.5 ? `values such as ${show(values[0])} are not ${role}s` : 'it holds an average';
      warn(choice, `Column ${show(name)} was not used: ${fault}. If another holds the ${role}, pass`, role, 'NAME');
    }
  }
}

/** Gives each column the role that its values and its name speak for, apart from those that the user has settled. */
export function chooseColumns(table: Table, sample: readonly Row[], context: FileContext): Layout {
  const chosen: Chosen = {};
  const choice = { columns: profileColumns(table, sample), chosen, context };
  if (sample.length > 0) {
    takeGiven(choice, table.labels ?? table.header);
    chosen.pros ??= candidates(choice, 'pros');
    chosen.cons ??= candidates(choice, 'cons');
    chosen.text ??= chooseTexts(choice);
    if (!chosen.resource) chooseResource(choice);
    chosen.title ??= candidates(choice, 'title').slice(0, 1);
    if ([chosen.text, chosen.pros, chosen.cons].flat().length === 0) chosen.text = anyProse(choice);
    chosen.rating ??= chooseRating(choice);
    for (const role of ['date', 'id', 'reviewer'] as const) chosen[role] ??= candidates(choice, role).slice(0, 1);
    chosen.attributes ??= candidates(choice, 'attributes').sort((first, second) => first.index - second.index);
    reportUnused(choice);
  }
  return Object.fromEntries(ROLES.map((role) => [role, chosen[role]?.map(({ index }) => index) ?? []])) as Layout;
}
