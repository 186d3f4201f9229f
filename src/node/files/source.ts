import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type ContradictionError, show } from '../../core/error.js';
import { groupBy } from '../../core/groups.js';
import { counted } from '../../core/wording.js';
import { FIVE_STARS } from '../../reviews/rating.js';
import type { RatingScale, Review } from '../../reviews/review.js';
import { checkIds, equalRows, findRepeats, overlapGroups, renumbered } from './repeats.js';
import { Resources } from './resources.js';
import { reviewReader, reviewsOf } from './reviews.js';
import { rowSampler } from './sample.js';
import { type Scan, scanFile, type Totals } from './scan.js';
import { type FormatOption, unreadable, Warnings } from './table.js';
import type { FileInput, FileSummary, OpenedReviews, ReadOptions } from './types.js';

/** How many characters of rows stay in memory between passes. */
export const ROOM = 100_000_000;

/** A source, with what the command also needs to know. */
export interface Source extends OpenedReviews {
  readonly isInMemory: boolean;
  readonly hasRatings: boolean;
  readonly hasDates: boolean;
}

function nameOf(input: FileInput): string {
  if (input instanceof URL) return fileURLToPath(input);
  return typeof input === 'string' ? input : 'input';
}

/** Each file's name without folder or extension, or each sheet's in a workbook of several, unless two would be alike. */
function shortNames(scans: readonly Scan[]): string[] {
  const full = scans.map(({ context }) => context.name);
  const names = scans.map(({ path, about }, index) =>
    full[index] === path ? basename(path).replace(/(\.[a-z]\w*)?(\.gz)?$/i, '') : String(about.sheet),
  );
  return new Set(names).size === new Set(full).size ? names : full;
}

/** Settles each file's scale and order of dates, with the help of the files that have its header. */
function settleColumns(scans: readonly Scan[]): void {
  for (const alike of groupBy(scans, ({ header }) => header.join()).values()) {
    const [ratings, dates] = [alike.flatMap((scan) => scan.ratings ?? []), alike.flatMap((scan) => scan.dates ?? [])];
    for (const column of ratings) column.settle(ratings);
    for (const column of dates) column.settle(dates);
  }
}

/** The resource that each file stands for if it names none, or `''`. Files that overlap stand for one. */
function nameResources(scans: readonly Scan[], names: readonly string[], groups: readonly number[]): string[] {
  return scans.map(({ count, hasResource, context: { options, formatOption, warnings } }, file) => {
    if (scans.length === 1 || count === 0 || hasResource || options.columns?.resource === null) return '';
    if (groups.every((group) => group === 0)) {
      warnings.add('No column names a resource, and the files overlap, so they were pooled.');
      return '';
    }
    const name = names[groups[file]];
    const fact = groups[file] === file ? 'so it is one' : 'and it overlaps another, so they are one';
    warnings.add(
      `No column names a resource, ${fact}: ${show(name)}. To pool all, pass ${formatOption('columns.resource', null)}.`,
    );
    return name;
  });
}

/** The widest of the files' scales, onto which the others are stretched. */
function commonScale(scans: readonly Scan[]): RatingScale {
  const scales = scans.flatMap(({ ratings }) => (ratings?.scale ? [ratings.scale] : []));
  const [widest = FIVE_STARS] = scales.sort((first, second) => second[1] - first[1] || first[0] - second[0]);
  for (const { ratings, context } of scans) {
    if (!ratings?.scale || ratings.scale[1] === widest[1]) continue;
    context.warnings.add(
      `Its ratings were read as ${ratings.scale.join(' to ')} and stretched to the ${widest.join(' to ')} of another ` +
        `file. If all files share one scale, pass ${context.formatOption('ratingScale', widest)}.`,
    );
  }
  return widest;
}

function summaryOf({ path, context, about, header, layout, count }: Scan, repeats = 0): FileSummary {
  const { text, pros, cons, title, rating, resource, resourceId, date, id, attributes } = layout;
  const fields = { text, pros, cons, title, rating, resource: [...resource, ...resourceId], date, id, attributes };
  const taken = Object.entries(fields).filter(([, columns]) => columns.length > 0);
  const columns = Object.fromEntries(taken.map(([field, places]) => [field, places.map((place) => header[place])]));
  return { name: path, ...about, reviews: count - repeats, columns, warnings: context.warnings.list() };
}

function nothingToRead(scan: Scan): ContradictionError {
  const { context } = scan;
  const { columns, warnings } = summaryOf(scan);
  const [name] = columns.text ?? columns.pros ?? columns.cons ?? columns.title ?? [];
  const remedy = `If another column holds the reviews, pass ${context.formatOption('columns.text', 'NAME')}`;
  if (name !== undefined) return unreadable(context, `has no text in any row of ${show(name)}. ${remedy}.`);
  const facts = ['holds no reviews.', ...warnings.slice(0, -1), 'It needs a header, and a row for each review.'];
  return unreadable(context, facts.join(' '));
}

/**
 * Scans the files, and settles what they must agree on: the scale, the resources, the ids and the repeated rows.
 * `onText` is shown each review's longest text during the scan.
 */
export async function openSource(
  inputs: readonly FileInput[],
  options: ReadOptions,
  formatOption: FormatOption,
  room: number,
  onText?: Totals['onText'],
): Promise<Source> {
  const totals = { resources: new Resources(), sampler: rowSampler(), onText, room };
  const scans: Scan[] = [];
  for (const input of inputs) {
    scans.push(
      ...(await scanFile(input, { name: nameOf(input), options, formatOption, warnings: new Warnings() }, totals)),
    );
  }
  if (!scans.some(({ hasText }) => hasText)) throw nothingToRead(scans[0]);
  settleColumns(scans);
  const ratingScale = options.ratingScale ?? commonScale(scans);
  const labelOf = totals.resources.labeller();
  const names = shortNames(scans);
  const equal = equalRows(scans.map(({ keys }) => keys.rows));
  const groups = overlapGroups(scans, equal);
  const ownResources = nameResources(scans, names, groups);
  const repeats = findRepeats(scans, equal, groups, ownResources);
  scans.forEach(checkIds);
  const prefixed = renumbered(scans, ownResources);

  const parts = scans.map((scan, index) => {
    const { layout, count, kept, batches, context } = scan;
    const idPrefix = prefixed.includes(scan) ? `${names[index]}:` : '';
    const { size } = repeats[index];
    if (idPrefix)
      context.warnings.add(
        `Its ids stand for other reviews in another file, so each now begins with ${show(idPrefix)}.`,
      );
    if (size > 0)
      context.warnings.add(
        `Skipped ${counted(size, 'repeat')} of earlier rows, alike in all but row numbers and votes.`,
      );
    const read = reviewReader(scan, { ratingScale, labelOf, ownResource: ownResources[index], idPrefix });
    return { layout, count, kept, batches, repeats: repeats[index], read };
  });
  return {
    reviews: reviewsOf(parts, totals.sampler.take()),
    ratingScale,
    files: scans.map((scan, index) => summaryOf(scan, repeats[index].size)),
    isInMemory: scans.every(({ kept }) => kept),
    hasRatings: scans.some(({ ratings }) => ratings?.scale !== undefined),
    hasDates: scans.some(({ dates }) => dates?.isUsable),
  };
}

export async function collect({ reviews }: OpenedReviews): Promise<Review[]> {
  const batches: Review[][] = [];
  for await (const batch of reviews()) batches.push(batch);
  return batches.flat();
}
