import { commonestFirst, countEach } from '../../core/counts.js';
import { show } from '../../core/error.js';
import { detach } from '../../core/strings.js';
import { cellAt, nameIn } from './cells.js';
import type { Layout } from './columns.js';
import type { Cell, Row, Table } from './table.js';

/** The resources of some files, each under one name however its rows spell it. */
export class Resources {
  /** How often each name is given, by the resource's id, or under `''` if it has none. */
  private readonly names = new Map<string, Map<string, number>>();

  count(id: string, name: string): void {
    if (name === '') return;
    let counts = this.names.get(id);
    if (!counts) this.names.set(detach(id), (counts = new Map()));
    const count = counts.get(name);
    counts.set(count ? name : detach(name), (count ?? 0) + 1);
  }

  /** Returns each resource's label: its commonest name, with its id where two resources share a name. */
  labeller(): (id: string, name: string) => string {
    const namesIn = (counts: Map<string, number> = new Map()): string[] => commonestFirst(counts).map(([name]) => name);
    const byId = new Map([...this.names].map(([id, counts]) => [id, id && namesIn(counts)[0]]));
    const uses = countEach(byId.values());
    const labels = new Map([...byId].map(([id, name]) => [id, uses.get(name) === 1 ? name : `${name} (${id})`]));
    const names = [...namesIn(this.names.get('')).reverse(), ...labels.values()];
    const spellings = new Map(names.map((name) => [name.toLowerCase(), name]));
    return (id, name) => (id ? (labels.get(id) ?? id) : (spellings.get(name.toLowerCase()) ?? name));
  }
}

/** The resource's columns, if each name stands once above blank cells, as when merged cells are saved as CSV. */
export function columnsToCarry({ header, context }: Table, rows: readonly Row[], layout: Layout): number[] {
  const columns = [...layout.resource, ...layout.resourceId];
  const cells = rows.map((row) => nameIn(cellAt(row.cells, columns)));
  const names = cells.filter(Boolean);
  if (!cells[0] || 2 * names.length > cells.length || new Set(names).size < names.length) return [];
  const fact = `Each name in ${show(header[columns[0]])} was carried down to the blank cells under it`;
  context.warnings.add(`${fact}. If those reviews have no resource, write a name such as "other" there.`);
  return columns;
}

/** Returns a function that fills the blank cells of some columns from the row above. */
export function carrier(columns: readonly number[]): (rows: Row[]) => Row[] {
  let above: Cell[] = [];
  return (rows) => {
    for (const { cells } of columns.length > 0 ? rows : []) {
      if (nameIn(cellAt(cells, columns))) above = cells;
      else for (const column of columns) cells[column] = above[column];
    }
    return rows;
  };
}
