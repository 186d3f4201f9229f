import { ContradictionError, show } from '../core/error.js';
import { counted } from '../core/wording.js';
import type { Extracted } from '../ranking/rank.js';

const MOST_SUGGESTIONS = 5;

function folded(name: string): string {
  return name.normalize().trim().toLowerCase();
}

/** The resource of this name, or the only one that has it in another case. */
function findResource(names: readonly string[], wanted: string): string {
  if (names.includes(wanted)) return wanted;
  const same = names.filter((name) => folded(name) === folded(wanted));
  if (same.length === 1) return same[0];
  const near = names.filter((name) => folded(name).includes(folded(wanted)));
  const offered = (near.length > 0 ? near : names).filter((name) => name !== '').sort();
  const remedy =
    offered.length === 0
      ? 'The reviews name none: give their column with --resource-column'
      : `Pass a whole name, such as ${offered.slice(0, MOST_SUGGESTIONS).map(show).join(', ')}`;
  const message = `--resource ${show(wanted)} matches none of the ${counted(names.length, 'resource')}. ${remedy}.`;
  throw new ContradictionError('invalid-option', message);
}

/** One resource's part of the table. Its aspects were found among all the reviews, so its findings stay the same. */
export function onlyResource(all: Extracted, wanted: string | undefined): Extracted {
  if (wanted === undefined) return all;
  const { table } = all;
  const resourceOf = (review: number): string => table.resourceOf(review);
  const name = findResource([...new Set(all.reviews.map(resourceOf))], wanted);
  const reviews = all.reviews.filter((review) => resourceOf(review) === name);
  const discussed = new Set(table.rowsOf(reviews).map((row) => table.aspects.values[table.aspectOf(row)]));
  return {
    ...all,
    reviews,
    aspects: all.aspects.filter((aspect) => discussed.has(aspect.name)),
    skipped: all.skipped.filter(({ resource }) => resource === name),
  };
}
