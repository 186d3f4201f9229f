import { countEach } from '../../core/counts.js';
import { compareStrings, detach } from '../../core/strings.js';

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
    const rarestFirst = (counts: Map<string, number> = new Map()): string[] =>
      [...counts].sort((a, b) => a[1] - b[1] || compareStrings(b[0], a[0])).map(([name]) => name);
    const byId = new Map([...this.names].map(([id, counts]) => [id, id && (rarestFirst(counts).at(-1) as string)]));
    const uses = countEach(byId.values());
    const labels = new Map([...byId].map(([id, name]) => [id, uses.get(name) === 1 ? name : `${name} (${id})`]));
    const names = [...rarestFirst(this.names.get('')), ...labels.values()];
    const spellings = new Map(names.map((name) => [name.toLowerCase(), name]));
    return (id, name) => (id ? (labels.get(id) ?? id) : (spellings.get(name.toLowerCase()) ?? name));
  }
}
