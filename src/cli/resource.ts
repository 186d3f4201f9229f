import { ContradictionError, show } from '../core/error.js';
import { counted } from '../core/wording.js';
import type { OpinionTable } from '../ranking/rank.js';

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
export function onlyResource(table: OpinionTable, wanted: string): OpinionTable {
  const name = findResource([...new Set(table.reviews.map(({ resource }) => resource))], wanted);
  const reviews = table.reviews.filter(({ resource }) => resource === name);
  const discussed = new Set(reviews.flatMap(({ opinions }) => opinions.map(({ aspect }) => aspect)));
  return {
    ...table,
    reviews,
    aspects: table.aspects.filter((aspect) => discussed.has(aspect.name)),
    skipped: table.skipped.filter(({ resource }) => resource === name),
  };
}
