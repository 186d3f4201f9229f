import { printable } from '../printable.js';
import { UNNAMED } from '../wording.js';

/** A user's text as the page shows it, and as an address can hold it. */
export function shown(text: string): string {
  return printable(text)
    .replace(/\p{Surrogate}/gu, '\ufffd')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Names as they are shown. Those that would look alike are numbered, since an address must tell them apart. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const plain = shown(name) || UNNAMED;
    let distinct = plain;
    for (let copy = 2; taken.has(distinct); copy++) distinct = `${plain} (${copy})`;
    taken.add(distinct);
    return distinct;
  });
}

/** Has `JSON.stringify` write every string as it is shown. */
export function asShown(_: string, value: unknown): unknown {
  return typeof value === 'string' ? shown(value) : value;
}
